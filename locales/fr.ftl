## General

error = erreur : {$problem}
written = Écrit dans {$path}
at-line = Ligne {$line} : {$what}
in-question = {$question} : {$what}
file-missing = {$path} n’existe pas. Vérifiez le chemin.
file-unreadable = {$path} est illisible : {$error}
file-unwritable = Impossible d’écrire {$path} : {$error}. Fermez-le s’il est ouvert dans un autre programme, et vérifiez l’espace libre.
file-too-large = {$path} dépasse la limite de {$limit} Mo.
folder-not-empty = {$path} contient déjà quelque chose. Indiquez un dossier nouveau ou vide.

## TOML files

toml-typographic = ce n’est pas du TOML valide ({$detail}). La ligne contient une espace insécable ou des guillemets courbes : hors d’un texte, tapez une espace simple et des guillemets droits.
toml-syntax = ce n’est pas du TOML valide ({$detail}). Vérifiez les guillemets, les virgules et les crochets.
toml-unknown-key = clé inconnue « {$key} ». Supprimez-la, ou utilisez l’une de celles-ci : {$known}.
toml-unknown-value = valeur inconnue « {$value} ». Utilisez l’une de celles-ci : {$known}.
toml-missing-key = il manque la clé « {$key} ». Ajoutez-la ici.
toml-wrong-type = cette valeur n’est pas du bon type ({$detail}). Un texte s’écrit entre guillemets, un nombre sans guillemets.
toml-format = ce fichier est au format {$found}, et ce bareme lit le format {$supported}. Utilisez un bareme plus récent.
toml-no-format = le fichier n’indique pas son format. Ajoutez « format = {$supported} » en première ligne.
points-not-quarters = les points se comptent en quarts, de 0 à 1000. Écrivez par exemple 0.25, 0.5 ou 2.
grid-ragged = la ligne {$row} de cette grille a {$found} cellules alors que la première en a {$wanted}. Donnez la même longueur à toutes les lignes.

## Exams

exam-unknown-name = « {$name} » est inconnu ici. Vouliez-vous dire : {$known} ?
exam-type-needs = une valeur de type {$kind} demande {$key}. Ajoutez-le.
exam-bad-symbols = seule une matrice se dessine, avec deux symboles. Déclarez-la avec symbols = ".#".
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
exam-question-kind = indiquez ce que juge cette question : function = "Nom(a, b)", ou kind = "program", ou kind = "file".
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

## Python and its workers

python-missing = aucun Python 3.8 ou plus récent n’a été trouvé. Installez Thonny ou Python, ou indiquez-en un avec --python CHEMIN.
python-unusable = {$path} n’est pas un Python 3 utilisable. Corrigez --python ou BAREME_PYTHON.
python-too-old = {$path} est Python {$version}. Installez Python 3.8 ou plus récent.
numpy-missing = numpy est nécessaire, et son installation est interdite (--no-install). Lancez « {$python} -m pip install numpy », ou indiquez un Python qui l’a avec --python.
numpy-installing = Aucun Python de cette machine n’a numpy. Installation d’une copie privée dans {$path}…
numpy-install-failed = numpy n’a pas pu être installé ({$detail}). Connectez-vous au réseau et réessayez, lancez « {$python} -m pip install numpy », ou indiquez un Python qui l’a avec --python.
worker-failed = {$python} n’a pas pu exécuter les programmes ({$detail}). Personne n’a été noté. Lancez « bareme doctor », ou indiquez un autre Python avec --python.
protection-files = fichiers
protection-network = réseau
protection-processes = processus
protection-memory = mémoire
protection-file-size = taille des fichiers
protections-missing = Ces protections ne sont pas imposées ici par le système : {$missing}. Les accidents que Python peut voir restent bloqués, mais pas un programme malveillant.
doctor-python = Python {$version} : {$path}
doctor-numpy = numpy {$version} : {$path}
doctor-no-numpy = numpy : absent. Une copie privée sera installée quand un programme en aura besoin.
doctor-protections = Protections :
doctor-enforced = {"  "}✓ {$what} : imposée par le système
doctor-not-enforced = {"  "}✗ {$what} : non imposée par le système
doctor-ready = Prêt à corriger.

## How a run ended

ending-out-of-input = Le programme demande encore une saisie alors que tout a été tapé.
ending-died = Python s’est arrêté brutalement pendant l’exécution de ce programme.
ending-fault = bareme a lui-même échoué sur un cas : cette note est peut-être trop basse ({$message}).
ending-syntax = Erreur de syntaxe à la ligne {$line} : {$message}
limit-steps = Cette boucle ne se termine pas (limite : {$limit} étapes).
limit-time = Le programme prend trop de temps (limite : {$limit} s).
limit-memory = Le programme utilise trop de mémoire (limite : {$limit} Mo).
limit-output = Le programme affiche trop de texte (limite : {$limit} Ko).
limit-file-size = Le programme écrit un fichier trop gros (limite : {$limit} Ko).
limit-recursion = La récursivité ne se termine pas (limite : {$limit} appels imbriqués).

## Feedback

total = Total : {$points} / {$max}
function-missing = Il n’y a pas de fonction {$name}.
file-not-written = Le fichier {$name} n’est pas écrit.
input-unread = {$count ->
    [one] Une ligne de saisie n’est jamais lue.
    *[other] {$count} lignes de saisie ne sont jamais lues.
    }
input-not-refused = À refuser et à redemander : {$values}
table-changed = Le tableau {$name} devait seulement être lu, et il a été modifié.
header-differs = L’en-tête est {$written}, alors que l’énoncé demande {$asked}.
header-prints = {$name} affiche son résultat au lieu de le retourner.
header-returns = {$name} retourne son résultat, alors que l’énoncé demande une procédure.
header-ignores = {$name} n’utilise jamais le paramètre {$table} qu’elle reçoit.
lost-file-name = Le fichier doit s’appeler {$name}.
lost-order = L’énoncé demande de saisir, dans cet ordre : {$order}.
lost-constant = Ce critère ne compte que si le code donne des résultats justes, qui dépendent de ses données.
lost-gate = Ce critère ne compte que si un cas de « {$gate} » réussit.
lost-in-use = Ce cas de {$question} échoue avec cette fonction et réussit avec une fonction juste.
forbidden = Ligne {$line} : ce sujet interdit {$what}.
construct = {$name ->
    [slice] les tranches
    [comprehension] les compréhensions
    *[other] « {$name} »
    }
substituted = {$count ->
    [one] Évalué aussi en remplaçant votre {$names} par une version juste : une erreur ne se paie qu’une fois.
    *[other] Évalué aussi en remplaçant vos fonctions {$names} par des versions justes : une erreur ne se paie qu’une fois.
    }
diagnosis = Erreur : {$title}
case-name = Cas {$name}
case-above = Voir le cas {$name}, plus haut.
case-typed = Saisie : {$lines}
case-screen = À l’écran :
case-passes = Ce cas réussit.
case-fails = Ce cas échoue.
case-unknown = il n’y a pas de cas « {$name} ». « bareme cases » en donne la liste.
expected-what = Attendu : {$what}
diff-legend = Comparé : {$what} (- attendu, + obtenu)
compared-returned = valeur retournée
compared-sweep = réponse pour chaque cellule
compared-filled = {$name} après l’appel
compared-grid = grille affichée
compared-printed = affichage
compared-file = fichier {$name}
remark-label = L’énoncé écrit le libellé ainsi : « {$label} ». Cela ne coûte rien.
remark-advice = {$question}, conseil sans effet sur la note. Un programme plus robuste fait aussi ceci : « {$criterion} ».
remark-hidden = {$question}, « {$criterion} » : non vérifié, car tous ses cas sont cachés.
remark-export = Ceci est la copie du sujet pour les élèves. Sans les cas cachés, le corrigé et les erreurs connues, elle ne peut ni essayer tous les cas, ni remplacer une fonction fausse par une fonction juste, ni nommer les erreurs propres à ce sujet. La note de votre enseignant peut être différente.

## Mistakes that any exam can show

mistake-syntax-error = Erreur de syntaxe
mistake-syntax-error-why = Python ne peut pas lire la ligne {$name} : le bloc qui la contient ne peut pas s’exécuter. Cherchez, là ou juste au-dessus, un deux-points, une parenthèse ou un guillemet oublié, ou une mauvaise indentation.
mistake-prints-instead-of-returning = Un résultat est affiché au lieu d’être retourné
mistake-prints-instead-of-returning-why = {$name} affiche son résultat à l’écran : le code qui l’appelle reçoit donc None.
mistake-no-input-control = Une saisie n’est pas contrôlée
mistake-no-input-control-why = N’importe quelle valeur est acceptée pour {$name}. Une saisie contrôlée redemande la valeur tant qu’elle n’est pas valide.
mistake-asks-again-once = Une saisie n’est redemandée qu’une fois
mistake-asks-again-once-why = Une première valeur incorrecte pour {$name} est refusée, mais une suivante est acceptée. Le contrôle doit se répéter autant de fois qu’il le faut.
mistake-stops-on-bad-input = Le programme s’arrête sur une valeur invalide
mistake-stops-on-bad-input-why = Une valeur invalide pour {$name} met fin au programme. Une saisie contrôlée redemande la valeur jusqu’à ce qu’elle soit valide.
mistake-wrong-bounds = Un contrôle a de mauvaises bornes
mistake-wrong-bounds-why = Le contrôle de {$name} refuse une valeur valide ou accepte une valeur incorrecte. Comparez ses deux bornes avec l’énoncé.
mistake-compares-text-to-number = Un texte est comparé à un nombre
mistake-compares-text-to-number-why = input() donne un texte, et le texte "1" n’est pas le nombre 1.
mistake-endless-loop = Une boucle ne se termine jamais
mistake-endless-loop-why = La condition d’une boucle reste vraie indéfiniment. Vérifiez que chaque tour modifie ce que teste la condition.
mistake-index-out-of-range = Un indice dépasse la fin
mistake-index-out-of-range-why = Le programme cherche une case au-delà de la dernière. Vérifiez les bornes des indices, et la taille déclarée.
mistake-rows-columns-swapped = Lignes et colonnes sont inversées
mistake-rows-columns-swapped-why = Le résultat n’est juste que si la grille est carrée. Quelque part, le nombre de lignes tient lieu de nombre de colonnes, ou l’inverse.
mistake-aliased-rows = Toutes les lignes sont la même ligne
mistake-aliased-rows-why = Répéter une liste avec * ne la copie pas : modifier une cellule la modifie dans toutes les lignes.
mistake-aliased-matrices = Deux noms pour une seule matrice
mistake-aliased-matrices-why = Affecter une matrice ne copie pas ses cellules. Les deux noms les partagent alors, et écrire dans l’une modifie l’autre.

## Reasons for review

review-no-code = Le fichier ne contient pas de code.
review-syntax = Erreur de syntaxe à la ligne {$line} : les autres blocs ont été évalués sans celui-ci.
review-newer-python = La ligne {$line} semble demander Python {$version}, plus récent que celui utilisé. Relancez la correction avec --python.
review-inline = Il n’y a pas de fonction {$name}, et son travail est peut-être fait directement ailleurs.
review-after-result = Le résultat s’affiche, puis le programme échoue. {$problem}
review-right-as-a-whole = Le programme entier est juste sur tous les cas, mais {$questions} échoue lors d’un appel isolé.
review-wording = {$question} affiche les bonnes valeurs, mais avec d’autres mots ou une autre disposition que le corrigé.
review-module = Le programme utilise le module {$module}, qui ne peut pas être importé ici.
review-same-id = {$count} travaux portent l’identifiant {$id}.
review-empty = Le dossier est vide.
review-no-program = Aucun programme Python n’a été rendu, seulement : {$files}
review-several = Plusieurs programmes ont été rendus. Noté : {$chosen}. Non notés : {$others}
review-not-listed = Cet élève n’est pas sur la liste de la classe.
review-stale-override = Le travail a changé depuis la modification des points de {$question}.

## Hand-ins

no-submission = aucun travail n’a été trouvé dans {$path}. Il doit contenir un dossier par élève avec {$file}, un fichier .py par élève, ou une archive de ceux-ci.
note-names-not-judged = Des fichiers portent le nom de leur élève : le nom du fichier ne peut pas être jugé, et ses points sont accordés.
note-ignored = Laissé de côté, car ce n’est le travail d’aucun élève : {$files}
intake-link = {$name} est un lien ou un fichier spécial, et n’a pas été suivi.
intake-source-too-large = {$name} dépasse la limite de {$limit} Ko pour un programme.
intake-not-text = {$name} n’est pas un fichier texte.
intake-damaged = L’archive {$name} est abîmée ou protégée ({$detail}). Redemandez-la.
intake-rar = {$name} est une archive RAR, que bareme ne sait pas ouvrir. Décompressez-la, puis relancez la correction.
intake-too-deep = {$name} dépasse la limite de {$limit} archives imbriquées.
intake-too-many = {$name} dépasse la limite de {$limit} fichiers.
intake-too-large = Une fois décompressée, l’archive {$name} dépasse la limite de {$limit} Mo.
roster-no-match = aucun élève de {$path} ne correspond à un travail rendu. Il faut une colonne d’identifiants semblables aux noms des dossiers, ou une colonne de noms.
roster-twice = {$path} donne l’identifiant {$id} à deux élèves. Corrigez l’un des deux.
moodle-headers = {$path} n’est pas un formulaire d’évaluation Moodle : il faut les colonnes Identifiant et Note, ou Identifier et Grade.
moodle-scale = {$path} est noté selon un barème à niveaux. Réglez le devoir en points dans Moodle, puis téléchargez à nouveau le formulaire.
moodle-maximum = {$path}:{$line}: la note maximale « {$value} » n’est pas un nombre. Téléchargez à nouveau le formulaire.
moodle-no-match = aucun participant de {$path} ne correspond à un travail rendu. Téléchargez le formulaire et les travaux depuis le même devoir.
moodle-left-out = Absents du formulaire Moodle : {$ids}
moodle-written = Formulaire à déposer dans Moodle : {$path}
overridden = Modifié par l’enseignant : {$to} au lieu de {$from}.
override-no-pupil = il n’y a pas d’élève « {$id} » dans cette classe. Écrivez l’identifiant comme dans marks.csv, entre guillemets, ou supprimez cette modification.
override-points = les points se comptent en quarts, de 0 à {$max} pour cette question.
override-twice = {$question} de {$id} est modifiée deux fois. N’en gardez qu’une.
overrides-template = Pour modifier les points d’une question, ajoutez à la fin un bloc comme celui-ci, sans les #,
    puis relancez la correction avec le même --out.
    {"[[override]]"}
    pupil = "104201"
    question = "Q3"
    points = 4.5
    comment = "Bonne démarche."

## Reports

class-summary = {$count ->
    [one] Un élève
    *[other] {$count} élèves
    }, moyenne {$mean}, médiane {$median}
page-id = Identifiant
page-name = Nom
page-pupil = Élève
page-total = Total
page-marks = Notes
page-marked = Élèves notés
page-mean = Moyenne
page-median = Médiane
page-criteria = Critères
page-mistakes = Erreurs
page-common-mistakes = Erreurs les plus fréquentes
page-review = À revoir
page-teacher-looks = À vérifier par l’enseignant
page-overrides = Modifié par l’enseignant
page-absent = absent
page-absentees = Absents
page-same-text = Même texte, aux espaces près (sans effet sur les notes)
page-histogram = Répartition des notes
page-success = Réussite par critère
page-percent = {$value} %
page-none = Aucune reconnue.
page-remarks = Remarques
page-typed = Saisie :
page-expected = Attendu
page-actual = Obtenu
page-nothing = (rien)
page-step-through = Voir pas à pas
page-generation = Génération

## Writing an exam

verify-differs = Le corrigé et le moteur diffèrent sur le cas {$name} (- moteur, + corrigé) :
verify-engine = Le corrigé s’accorde avec le moteur sur {$agreed} cas sur {$count}.
verify-reference = Le corrigé obtient {$points} / {$max} sur {$count} cas.
verify-samples = Travaux d’exemple qui obtiennent la note déclarée : {$agreed} sur {$count}.
verify-sample-differs = L’exemple {$id} obtient {$points}, alors que {$wanted} est déclaré.
verify-sample-missing = L’exemple {$id} a une note déclarée, mais pas de travail.
verify-sample-undeclared = L’exemple {$id} obtient {$points}, et n’a pas de note déclarée.
audit-survivor = Ce mutant obtient encore tous les points :
audit-not-equivalent = Ce mutant est déclaré équivalent (« {$reason} »), mais un cas le distingue du corrigé :
audit-add-case = Ce cas le détecterait. Ajoutez-le aux cas de {$question}, dans {$file} :
audit-no-case = Aucun cas tiré ne le détecte (essais : {$count}). Écrivez-en un ou, s’il est équivalent, dites pourquoi dans exam.toml :
audit-unused = cette entrée ne correspond à aucun mutant survivant, et peut être supprimée.
audit-stub = {$question}, « {$criterion} » : une fonction vide (« {$body} ») valide ce critère. Ajoutez des cas aux résultats différents, ou une condition dans « gates ».
audit-summary = Mutants : {$count} essayés, {$caught} détectés, {$equivalent} équivalents, {$survivors} survivants.
cases-no-program = ce sujet n’a pas de question sur le programme entier.
new-written = Le sujet est dans {$path}. Ensuite : bareme verify --audit --exam {$path}
export-written = La copie pour les élèves est dans {$path}. Ils lancent : bareme check --exam {$path}
draft-needs-input = le corrigé demande plus de saisies qu’il n’en a reçu. Écrivez un exemple de saisie dans un fichier, une réponse par ligne, et indiquez-le avec --input FICHIER.
draft-skipped = Aucune question n’a été ébauchée pour {$name} : l’exemple de saisie ne l’appelle jamais avec des valeurs simples.
draft-empty = aucune question ne peut être ébauchée. Les cas viennent des appels que fait le corrigé : terminez-le par quelques appels de chaque fonction. Une ébauche compte 80 fonctions au plus.
draft-header = Une ébauche, d’après les appels que fait le corrigé sur l’exemple de saisie. Fixez les points.
    Donnez ensuite à chaque valeur son intervalle (min et max, ou length) et retirez random = 0 :
    des cas aux bornes, refusés et aléatoires seront alors tirés.

## The Game of Life

life-bad-rule = « {$rule} » n’est pas une règle connue de bareme. Écrivez-la comme B3/S23, sans B0.
life-bad-size = --size attend LIGNESxCOLONNES, de {$rows}x{$columns} pour ce motif jusqu’à {$limit}x{$limit}.
life-too-long = la limite pour une grille de cette taille est de {$limit} générations.
life-too-wide = Le motif s’étend maintenant sur plus de {$limit} cellules, et n’est pas dessiné.
life-still = structure stable, période 1
life-oscillator = oscillateur, période {$period}
life-spaceship = vaisseau, période {$period}, déplacement : {$down} vers le bas, {$right} vers la droite
life-dies = disparaît à la génération {$after}
life-other = non classé : sa forme de départ ne revient pas en {$limit} générations
pattern-unknown = {$name} n’est ni un fichier ni un motif connu. Motifs connus : {$known}.
pattern-header = l’en-tête doit ressembler à « x = 3, y = 3 ».
pattern-too-large = le motif dépasse la limite de {$limit} sur {$limit} cellules.
pattern-outside = une cellule vivante sort des {$rows} lignes et {$columns} colonnes de l’en-tête.
pattern-symbol = « {$symbol} » n’est pas une cellule. N’utilisez que : {$allowed}
pattern-unfinished = le motif ne se termine pas par « ! ». Le fichier est peut-être tronqué.
pattern-empty = le fichier ne contient aucun motif.
structure-acorn = Gland
structure-beacon = Balise (oscillateur)
structure-beehive = Ruche (stable)
structure-blinker = Clignotant (oscillateur)
structure-block = Bloc (stable)
structure-boat = Bateau (stable)
structure-diehard = Diehard
structure-glider = Planeur (vaisseau)
structure-gosper-gun = Canon à planeurs de Gosper
structure-lightweight-spaceship = Petit vaisseau (LWSS)
structure-loaf = Pain (stable)
structure-pentadecathlon = Pentadécathlon (oscillateur)
structure-puffer = Locomotive à vapeur (puffeur)
structure-pulsar = Pulsar (oscillateur)
structure-r-pentomino = Pentomino R
structure-toad = Crapaud (oscillateur)

## The desk

desk-running = Le bureau est à l’adresse ci-dessous. Gardez cette fenêtre ouverte ; Ctrl-C pour arrêter.
desk-no-browser = Aucun navigateur n’a pu être ouvert. Copiez l’adresse dans le vôtre.
desk-cannot-listen = le bureau ne peut pas écouter sur le port {$port} : {$error}. Choisissez-en un autre avec --port.
desk-forbidden = Ouvrez l’adresse exacte affichée par bareme. Elle change à chaque démarrage du bureau.
desk-offline = Le bureau ne répond pas : l’action n’a pas été faite. Relancez bareme, et utilisez la page qu’il ouvre.
desk-busy = Une classe est en cours de correction. Attendez la fin.
desk-one-file = Ne déposez qu’un seul fichier.
desk-no-class = Aucune classe n’est encore ouverte.
desk-too-large = Cela dépasse la limite de {$limit} Mo ou de {$files} fichiers. Au-delà, utilisez « bareme grade ».
desk-mark = Corriger
desk-review = Revoir
desk-check = Tester
desk-explore = Explorer
desk-drop-class = Déposez une classe ici
desk-drop-hint = Un zip de Moodle, le dossier de la salle d’examen, ou un fichier par élève. Rien ne quitte cet ordinateur.
desk-drop-program = Déposez votre {$file} ici
desk-program-hint = Vous obtenez vos points, et un petit exemple de chaque erreur.
desk-choose-zip = Choisir un zip ou des fichiers
desk-choose-folder = Choisir un dossier
desk-choose-file = Choisir le fichier
desk-marking = Correction…
desk-saved-in = Les résultats sont dans
desk-workbook = Télécharger le classeur
desk-sheets = Fiches des élèves
desk-reopen = Rouvrir des résultats
desk-folder = Chemin d’un dossier de résultats
desk-open = Ouvrir
desk-points = Points
desk-comment = Commentaire pour l’élève
desk-undo = Annuler
desk-saved = ✓ Enregistré
desk-previous = Précédent
desk-next = Suivant
desk-position = Élève {$position} sur {$count}
desk-position-flagged = {$position} sur {$count} à revoir
desk-keys = ← → élève · 1–9 question · Entrée enregistre
explore-play = Lecture
explore-pause = Pause
explore-step = Un pas
explore-population = Population
explore-hint = Cliquez ou faites glisser pour dessiner des cellules.
explore-rows = Lignes
explore-columns = Colonnes
explore-edges = Bords
explore-bounded = Bornée, comme dans le sujet
explore-torus = Tore
explore-unbounded = Illimitée
explore-structure = Structure connue
explore-choose = En placer une…
explore-random = Au hasard
explore-clear = Effacer
explore-speed = Vitesse
explore-save-title = En faire un cas du sujet
explore-case-name = ma-grille
explore-generations = Générations
explore-save = Enregistrer en TOML
explore-too-large = La limite est de {$side} sur {$side} cellules affichées, et de {$cells} cellules vivantes.

## Help

help-bareme = Note les programmes Python des élèves comme un correcteur équitable, et nomme leurs erreurs
help-exam = Le dossier du sujet (par défaut : le jeu de la vie, intégré)
help-lang = La langue (par défaut : le français sur un système français ou arabe)
help-python = Le Python qui exécute les programmes
help-jobs = Le nombre de programmes corrigés à la fois (par défaut : un par cœur)
help-no-install = Ne jamais installer numpy
help-no-containment = Désactiver Landlock et seccomp, pour des programmes de confiance
help-grade = Corriger une classe
help-check = Tester un programme avant de le rendre
help-desk = Faire les mêmes tâches dans un navigateur
help-verify = Vérifier le corrigé et les travaux d’exemple
help-audit = Prouver aussi que les cas détectent de petites modifications du corrigé
help-cases = Lister les cas
help-write = Écrire NOM.in et NOM.out pour chaque cas du programme entier
help-new = Commencer un autre sujet
help-export = Écrire la copie d’un sujet pour les élèves
help-new-folder = Un dossier nouveau ou vide
help-doctor = Afficher le Python et les protections utilisés
help-life = Faire évoluer un motif du jeu de la vie
help-completions = Afficher un script de complétion pour un shell
help-paths = Des dossiers, des fichiers, ou des archives zip ou 7z
help-format = La forme des résultats
help-out = Le dossier du classeur, du rapport et des points modifiés
help-roster = La liste de la classe, en CSV ou XLSX
help-moodle = Un formulaire d’évaluation Moodle, dont une copie remplie est écrite
help-file = Le programme (par défaut : le fichier demandé par le sujet)
help-case = Afficher un cas en entier
help-desk-path = Un dossier de résultats à rouvrir, ou des travaux à corriger
help-port = Le port d’écoute (0 : n’importe quel port libre)
help-no-open = Ne pas ouvrir de navigateur
help-from = Copier le sujet intégré, ou en ébaucher un à partir d’un corrigé
help-input = Un exemple de saisie pour le corrigé (par défaut : l’entrée standard)
help-pattern = Un nom connu, ou un fichier RLE, .cells, ou de lignes de .# ou de 01
help-generations = Le nombre de générations à calculer (par défaut : 1)
help-edges = Ce qu’il y a au-delà de la grille (par défaut : bounded)
help-size = La taille de la grille autour du motif
help-watch = Afficher chaque génération
help-classify = Dire si c’est une structure stable, un oscillateur ou un vaisseau
