## What Python’s common exceptions mean

exception-name = Cette ligne utilise le nom {$first}, qui n’a pas de valeur ici. Vérifiez son orthographe, et qu’il est défini avant.
exception-unbound = Cette ligne lit {$first} avant que la fonction lui ait donné une valeur.
exception-pop = Cette ligne retire un élément d’une liste vide.
exception-index = Cette ligne demande une position qui n’existe pas. Avec n éléments, les positions vont de 0 à n − 1.
exception-key = Cette ligne demande la clé {$first}, qui n’existe pas.
exception-zero = Cette ligne divise par zéro.
exception-int = Cette ligne veut convertir en entier {$first}, qui n’en est pas un.
exception-float = Cette ligne veut convertir en nombre {$first}, qui n’en est pas un.
exception-empty = Cette ligne appelle {$first} sur une séquence vide.
exception-absent = Cette ligne cherche une valeur qui est absente.
exception-none = Cette ligne utilise None comme un résultat. Une fonction sans return donne None, tout comme les méthodes sort et append.
exception-attribute = Cette ligne demande {$second} à une valeur de type {$first}, qui n’a rien de tel.
exception-operands = Cette ligne combine une valeur de type {$first} et une de type {$second}, ce que Python ne sait pas faire.
exception-not-callable = Cette ligne met des parenthèses après une valeur de type {$first}, qui n’est pas une fonction.
exception-no-items = Cette ligne cherche des éléments dans une valeur de type {$first}, qui n’en a pas.
exception-immutable = Cette ligne modifie un élément d’une valeur de type {$first}, qui n’est pas modifiable. Construisez-en une nouvelle.
exception-arguments = Cette ligne appelle {$first} avec trop ou trop peu d’arguments.
exception-file = Cette ligne ouvre le fichier {$first}, qui n’existe pas.
