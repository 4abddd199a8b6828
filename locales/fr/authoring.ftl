## Writing an exam

verify-differs = Le corrigé et le moteur diffèrent sur le cas {$name} (- moteur, + corrigé) :
verify-engine = Le corrigé s’accorde avec le moteur sur {$agreed} cas sur {$count}.
verify-reference = Le corrigé obtient {$points} / {$max} sur {$count} cas.
verify-unused-file = Aucune question n’utilise les cas de {$file}, qui ne comptent donc pas. Déplacez-les parmi ceux d’une question, ou nommez ce fichier dans sa clé « cases ».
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
audit-untried = Le budget de l’audit ({$steps} millions d’étapes) est épuisé. Ces modifications n’ont pas été essayées ({$count}) :
audit-summary = Mutants : {$count} essayés, {$caught} détectés, {$equivalent} équivalents, {$survivors} survivants.
cases-no-program = ce sujet n’a pas de question sur le programme entier.
new-written = Le sujet est dans {$path}. Ensuite : bareme verify --audit --exam {$path}
export-written = La copie pour les élèves est dans {$path}. Ils lancent : bareme check --exam {$path}
help-functions = Les fonctions que le sujet demande ; les autres sont auxiliaires
draft-needs-input = le corrigé demande plus de saisies qu’il n’en a reçu. Écrivez un exemple de saisie dans un fichier, une réponse par ligne, et indiquez-le avec --input FICHIER.
draft-empty = aucune question ne peut être ébauchée. Les cas viennent des appels que fait le corrigé : terminez-le par quelques appels de chaque fonction. Une ébauche compte 80 fonctions au plus.
draft-skipped = Aucune question n’a été ébauchée pour {$name} : le corrigé ne l’appelle jamais avec des valeurs simples.
draft-never-called = le corrigé n’appelle jamais {$name} avec des valeurs simples. Terminez-le par quelques appels de {$name}.
draft-unknown-function = le corrigé ne définit aucune fonction {$name} au premier niveau. Choisissez parmi : {$known}.
draft-unreadable = le corrigé n’a pas pu être analysé. {$detail}
draft-not-text = {$name} n’entre pas dans le sujet : seuls les modules, les fichiers texte et les fichiers pickle au nom simple sont repris.
draft-no-result = Rien n’y est renvoyé, affiché, modifié ni écrit.
draft-not-full = Le corrigé lui-même n’y obtient que {$points} / {$max}. Dépend-il du hasard, de l’heure ou d’un appel précédent ?
draft-methods = Une classe et ses méthodes ne sont jamais des questions : une classe juste ne rapporte rien à elle seule. Pour l’évaluer, demandez dans le sujet une fonction qui l’utilise, et appelez cette fonction.
draft-other-alone = {$call} a donné {$seen} dans le corrigé, mais donne {$alone} lors d’un appel isolé, qui sert de référence au sujet. Si une variable globale doit d’abord être remplie, remplissez-la hors de toute fonction.
draft-dropped = Aucune question n’a été ébauchée pour {$name}. {$problem}
draft-unsound = aucune question fiable ne peut être ébauchée pour {$name}. {$problem}
draft-summary = {$questions ->
        [one] 1 question
       *[other] {$questions} questions
    }, {$cases} cas. Le corrigé obtient tous les points.
draft-audit = Audit : {$tried} petites modifications du corrigé essayées, {$added ->
        [one] {$added} cas ajouté
       *[other] {$added} cas ajoutés
    }, {$survivors ->
        [one] {$survivors} modification
       *[other] {$survivors} modifications
    } qu’aucun cas ne remarque.
draft-audit-untried = Le budget de l’audit a laissé de côté {$count} autres modifications. bareme verify --audit dispose d’un budget plus grand.
draft-audit-case = Ajouté par l’audit, pour éprouver : {$line}
draft-header = Ébauché à partir d’un corrigé et de ses exemples, et prêt à servir. Chaque commentaire ci-dessous est
    une supposition sur votre sujet : si elle est fausse, modifiez les clés qui la suivent.

## Les suppositions d’une ébauche

guess-range = {$name} va de {$low} à {$high}.
guess-equals = {$name} vaut toujours {$value}.
guess-one-length = {$name} a pour longueur {$length}.
guess-length = {$name} n’est jamais vide : sa longueur va de {$shortest} à {$longest}.
guess-may-be-empty = {$name} peut être vide, et sa longueur ne dépasse pas {$longest}.
guess-as-long-as = {$name} a la même longueur que {$other}.
guess-equal-rows = Les lignes de {$name} ont toutes la même longueur.
guess-square = {$name} a autant de lignes que de colonnes.
guess-letters = {$name} se compose de ces caractères : {$letters}
guess-like = {$name} a la forme de ses exemples.
guess-choices = {$name} est l’un des choix indiqués.
guess-optional = {$name} peut valoir None.
guess-among = {$name} se trouve toujours dans {$other}.
guess-increasing = Les valeurs de {$name} sont en ordre croissant.
guess-decreasing = Les valeurs de {$name} sont en ordre décroissant.
guess-distinct = Les valeurs de {$name} sont toutes différentes.
guess-condition = {$name}, noté ici x, vérifie {$condition}.
guess-controlled = Le programme doit redemander {$name} tant que la saisie n’est pas valide.
guess-helper = {$name} est une fonction auxiliaire, que les élèves n’ont pas à écrire. Pour la demander, recommencez avec --functions.
guess-may-change = Le corrigé modifie {$name}, mais seul son résultat compte.
guess-in-place = La fonction doit modifier {$name} en place.
guess-any-order = Les éléments du résultat peuvent venir dans n’importe quel ordre.
guess-decimals = Seules {$count} décimales du résultat comptent.
guess-fixed-wording = Le sujet impose les mots affichés. Sinon, ajoutez free_wording = true en tête de ce fichier.
guess-samples-only = Aucun cas n’est tiré ici : seuls ceux qui suivent sont joués. Donnez d’autres exemples pour tester davantage.
guess-slow = Les exemples demandent beaucoup de calcul : les limites sont relevées.
