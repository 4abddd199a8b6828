## Questions marked by hand

question-manual = Notée par l’enseignant
exam-manual-has-cases = une question manuelle est notée par vous seul : elle n’a ni critère ni cas. Retirez-les, ou changez son « kind ».
manual-pending = À noter par l’enseignant.
manual-given = Notée par l’enseignant.
manual-provisional = Ce total est provisoire : il reste à l’enseignant à noter {$count ->
    [one] la question
    *[other] les questions
    } {$questions}, sur {$points}.
manual-class-provisional = {$count ->
    [one] Un total est provisoire
    *[other] {$count} totaux sont provisoires
    } : il reste à noter {$questions} à la main.
manual-not-final = provisoire
manual-moodle-blank = La note reste vide pour {$count ->
    [one] un élève
    *[other] {$count} élèves
    }, tant qu’il reste à noter {$questions} à la main.

## Files

exam-file-is-a-list = une valeur rangée dans un fichier est une liste, et porte un nom comme file = "Stock.dat". Ajoutez ce nom, ou retirez son type.
exam-file-is-not-filled = {$name} est un fichier. Donnez son mode sous « opens », ou citez-le sous « writes ».
exam-file-is-a-value = {$name} contient la valeur {$value}. Écrivez son contenu sous « given », au nom de {$value}.
exam-opens-no-file = {$name} n’est pas déclaré comme fichier. Ajoutez son nom dans [values], comme dans file = "Stock.dat".
exam-bad-mode = le mode de {$name} doit être l’un de ceux-ci : {$known}. Changez-le, ou changez « pickled » dans sa déclaration.
exam-bad-file = un fichier contient un texte, ou un tableau d’enregistrements. Écrivez l’un ou l’autre.
form-record = Les valeurs de {$name} sont justes, sous une autre forme : un nombre y est gardé comme texte, ou les enregistrements ne sont pas des dictionnaires écrits un à un.
draft-bad-pickle = {$name} est abîmé, ou contient autre chose que des nombres, des textes, des listes et des dictionnaires. Éloignez-le de la solution, ou écrivez-le de nouveau.
draft-supplied-pickle = {$name} est pris pour un fichier fourni par le sujet. S’il ne reste que d’un essai de votre solution, supprimez-le et recommencez le brouillon.

## Required calls, and the allowed functions

exam-calls-misplaced = cette question ne juge aucun code : elle ne peut pas exiger d’appel. Retirez « calls ».
exam-calls-missing = la vue « calls » a besoin des fonctions à appeler. Citez-les dans le « calls » de la question.
criterion-calls = Les appels demandés
lost-call = L’énoncé demande un appel à {$name}, et ce code n’en fait aucun.
lost-recursion = L’énoncé demande que {$name} soit récursive, et elle ne s’appelle jamais elle-même.
function-unlisted = {$name}, qui ne figure pas parmi les fonctions permises

## Random values

exam-draws-misplaced = « draws » cite ce que donne une fonction : un paramètre de « fills », un fichier qu’elle écrit, ou une seule valeur pour ce qu’elle renvoie. {$name} n’est rien de tout cela.
note-by-chance = {$question} attend les valeurs aléatoires de la solution de référence : un programme juste qui tire autrement peut perdre des points. Citez-les dans « draws », à la question de la fonction qui les tire.
review-chance = {$question} attend les valeurs aléatoires de la solution de référence, et ce programme en tire peut-être simplement d’autres. Citez-les dans « draws » pour les juger sur leurs conditions.
remark-draws = {$question} a aussi été exécutée sur les valeurs que tire la fonction {$name} de la solution, afin de pouvoir vérifier ses résultats.
lost-not-random = Le résultat est le même à chaque exécution : il n’est donc pas tiré au hasard.
lost-never-drawn = {$value} ne sort jamais, en {$count} exécutions.
compared-drawn = tirage de {$name} au hasard (tout tirage de ce genre est juste)
drawn-count = de longueur {$count}
drawn-range = de {$low} à {$high}
drawn-letters = formé de {$letters}
drawn-distinct = sans doublon
drawn-increasing = en ordre croissant
drawn-decreasing = en ordre décroissant

## Several programs, and supplied files

program-missing = Le programme {$file} n’a pas été rendu.
lost-supplied = Les fichiers fournis avec le sujet obtiennent déjà cela : ces points ne comptent qu’à la mesure de votre propre travail.
note-supplied-whole = Les fichiers fournis obtiennent tous les points de {$question} : tout élève qui en gagne d’autres les reçoit donc. Donnez-les à une autre question.
