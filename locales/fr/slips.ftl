## Slips

slip-pen = Faute d’écriture, ligne {$line}
slip-logic = Étourderie de logique, ligne {$line}
slip-colon = un deux-points manque ou est mal placé.
slip-bracket = une parenthèse ou un crochet manque, ou n’est pas le bon.
slip-quote = un guillemet manque ou n’est pas le bon.
slip-indentation = la ligne n’est pas indentée comme son bloc.
slip-equals = = affecte, et == compare.
slip-sign = un signe ou un mot n’est pas écrit comme Python l’écrit.
slip-character = un caractère typographique remplace un caractère de Python.
slip-name = un nom est mal orthographié.
slip-method = le nom d’une méthode est mal orthographié.
slip-widget = le composant porte un autre nom dans l’interface.
slip-import = une importation manque.
slip-conversion = une conversion entre texte et nombre manque.
slip-operator = ce n’est pas la bonne opération.
slip-bound = une borne n’est pas la bonne.
slip-constant = une constante n’est pas la bonne.
slip-variable = une variable est mise pour une autre.
slip-return = un return manque ou est mal placé.
slip-depth = une instruction n’est pas dans le bon bloc.
slip-extra = une instruction ou un terme est de trop.
slip-empty = le cas d’une entrée vide n’est pas traité.
slips-sum = Après correction : {$points}, moins {$cost} pour {$count ->
    [one] une étourderie
    *[other] {$count} étourderies
    }.
slips-no-gain = Le code garde la note de {$points} obtenue tel qu’il a été rendu : le corriger ne donnerait pas plus.
slips-elsewhere = Ce code obtient {$points} une fois corrigées les étourderies payées dans d’autres questions.
slips-still-lost = Ce que le code corrigé perd encore :
lost-unparsed = Python refuse le fichier entier, pour une erreur de syntaxe à la ligne {$line}.
exam-bad-slip-cost = le coût d’une étourderie est une part de sa question, de 0 à 1. Écrivez par exemple pen = 0.1.
