## Exams

exam-unknown-name = « {$name} » est inconnu ici. Vouliez-vous dire : {$known} ?
exam-type-needs = une valeur de type {$kind} demande {$key}. Ajoutez-le.
exam-bad-symbols = seule une matrice se dessine, avec deux symboles. Déclarez-la avec symbols = ".#".
exam-bad-size = « size » nomme une valeur pour un vecteur et deux pour une matrice. Au-delà, déclarez une liste de listes.
exam-bad-parts = seuls les types tuple, list et sequence ont des « parts ». Choisissez l’un d’eux.
exam-nothing-among = {$name} ne peut pas être tiré de {$holder}, qui est vide. Donnez à {$holder} une longueur d’au moins 1.
exam-reserved-name = Windows réserve le nom « {$name} » à un périphérique : aucun fichier ne peut le porter. Choisissez-en un autre.
exam-swept-input = {$name} est saisi : un balayage ne peut pas le parcourir. Donnez-le dans ce cas, ou retirez « sweep ».
exam-bad-range = cet intervalle est vide ou trop large. Donnez min et max (nombres ou noms) dans l’ordre, et {$limit} éléments au plus.
exam-wrong-value = {$value} n’est pas du type {$kind} déclaré dans [values]. Modifiez l’un ou l’autre.
exam-condition-too-rare = aucune valeur de {$name} n’a rempli sa condition en {$attempts} tirages. Réduisez son intervalle, ou listez ses valeurs dans choices.
exam-condition-fails = la condition « {$condition} » ne peut pas être évaluée. {$problem}
exam-cannot-draw = {$name} ne peut pas être tiré au hasard sans {$key}. Déclarez-le dans [values], ou donnez {$name} dans chaque cas et mettez random = 0.
exam-bad-name = « {$name} » ne peut pas servir de nom. N’utilisez que des lettres, des chiffres, « - », « _ » et « . ».
exam-size-differs = {$name} n’a pas la taille donnée par {$size}. Omettez {$size} : sa valeur sera déduite de {$name}.
exam-out-of-range = {$name} = {$value} sort de l’intervalle déclaré par le sujet. Choisissez une valeur dans cet intervalle.
exam-refused-is-valid = {$name} = {$value} est valide : aucun programme juste ne le refuse. Choisissez une valeur hors de l’intervalle.
exam-no-cases = le critère « {$id} » n’a aucun cas. Indiquez des cas ou des étiquettes dans sa clé « cases ».
exam-all-dropped = « {$title} », dans {$id}, n’aurait plus aucun cas. Gardez-en au moins un.
exam-question-kind = indiquez ce que juge cette question : function = "Nom(a, b)", ou kind = "program", "file" ou "manual".
exam-too-many-random = une question tire au plus {$limit} cas au hasard. Diminuez ce nombre.
exam-criteria-sum = les critères de {$id} totalisent {$sum}, et non {$points}. Modifiez leurs points ou ceux de la question.
exam-questions-sum = les questions totalisent {$sum}, et non {$points}. Modifiez leurs points ou ce total.
exam-duplicate = « {$name} » est utilisé deux fois. Renommez l’un des deux.
exam-view-does-not-fit = la vue de « {$id} » ne convient pas à sa question : « header » demande une fonction, « control » et « order » demandent « reads ».
exam-bad-header = écrivez la fonction comme dans l’énoncé, par exemple "Somme(T, n)".
exam-empty-sign = un signe demande « replace » ou « fails ». Ajoutez l’un des deux.
exam-replace-not-once = ce texte figure {$found} fois dans le corrigé. Citez un texte qui n’y figure qu’une fois.
exam-two-programs = une seule question peut juger le programme entier. Faites de l’autre un de ses critères.
exam-unbounded = la grille d’un programme est finie. Utilisez "bounded" ou "torus".
exam-export-damaged = {$path} est abîmé ou vient d’un bareme plus récent ({$detail}). Demandez une nouvelle copie à votre enseignant.
exam-bad-limit = {$key} doit aller de {$low} à {$high}.
exam-in-case = dans le cas « {$name} », {$problem}
exam-look-outside = « look » désigne une cellule hors du résultat. Lignes et colonnes se comptent à partir de 0.
exam-published-differs = la réponse publiée n’est pas celle qui est calculée. Corrigez le cas. Résultat calculé :
    {$computed}
exam-engine-needs = le moteur du jeu de la vie demande la clé « engine » de la question, une matrice, et ses indices, « fills » ou « repeats ».
exam-reference-fails = le corrigé échoue. {$problem}
with-values = {$problem} ({$values})
exam-undeclared-change = le corrigé modifie {$name}. Ajoutez ce paramètre à « fills » s’il est vide au départ, ou sinon à « changes ».
export-has-no-reference = ceci est la copie du sujet pour les élèves, sans corrigé. Utilisez le dossier de l’enseignant.
criterion-header = L’en-tête demandé
criterion-result = Le bon résultat
criterion-boundary = Le bon résultat aux bornes
criterion-control = Saisie contrôlée
criterion-file = Le nom du fichier
criterion-allowed = Rien d’interdit
question-program = Programme principal
exam-reference-must-raise = le cas attend {$name}, et le corrigé ne lève pas cette exception.
