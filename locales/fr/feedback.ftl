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
header-global = {$name} laisse son résultat dans la variable globale {$place}, alors que l’énoncé demande de le renvoyer.
header-in-place = {$name} laisse son résultat dans {$place}, alors que l’énoncé demande de le renvoyer.
form-container = Les valeurs sont justes, mais dans un autre type : {$actual} au lieu de {$expected}.
form-spacing = Le texte est juste, aux espaces finales près : {$actual} au lieu de {$expected}.
form-spelling = Le sens est juste, mais c’est écrit autrement : {$actual} au lieu de {$expected}.
remark-form = {$question}, sans effet sur la note. {$what}
lost-share = Cas réussis : {$passed} sur {$count}.
lost-gate-case = Ce critère ne compte que si un cas comme celui-ci réussit.
must-raise = Ici, la bonne réponse est de lever {$name}.
case-smaller = {$name}, réduit
common-empty = L’échec ne survient que si {$name} est vide.
common-single = L’échec ne survient que si {$name} n’a qu’un élément.
common-zero = L’échec ne survient que si {$name} vaut 0.
common-last = L’échec ne survient que si la valeur en jeu est le dernier élément de {$name}.
common-first = L’échec ne survient que si la valeur en jeu est le premier élément de {$name}.
common-equal = L’échec ne survient que si un élément de {$name} est égal à une autre valeur.
common-negative = L’échec ne survient qu’avec un nombre négatif dans {$name}.
stepper-step = Étape
