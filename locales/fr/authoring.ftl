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
