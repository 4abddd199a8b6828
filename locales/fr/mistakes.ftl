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
