## How a run ended

ending-out-of-input = Le programme demande encore une saisie alors que tout a été tapé.
ending-died = Python s’est arrêté brutalement pendant l’exécution de ce programme.
ending-fault = bareme a lui-même échoué sur un cas : cette note est peut-être trop basse ({$message}).
ending-syntax = Erreur de syntaxe à la ligne {$line} : {$message}
limit-steps = Cette boucle ne se termine pas (limite : {$limit} étapes).
limit-time = Le programme prend trop de temps (limite : {$limit} s).
limit-total = Ce code a épuisé sa part de temps : le cas n’a pas été mené à son terme (limite : {$limit} s pour l’ensemble des cas).
limit-memory = Le programme utilise trop de mémoire (limite : {$limit} Mo).
limit-output = Le programme affiche trop de texte (limite : {$limit} Ko).
limit-file-size = Le programme écrit un fichier trop gros (limite : {$limit} Ko).
limit-recursion = La récursivité ne se termine pas (limite : {$limit} appels imbriqués).
ending-in-substitute = Une fonction juste a été mise à la place de la vôtre, et elle ne peut pas traiter ce que ce code lui passe.
limit-steps-slow = Le programme n’a pas fini après {$limit} étapes. Sa méthode est peut-être trop lente pour cette entrée.
internal-error = erreur interne
