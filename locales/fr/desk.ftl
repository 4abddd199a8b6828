## The desk

desk-running = Le bureau est à l’adresse ci-dessous. Gardez cette fenêtre ouverte ; Ctrl-C pour arrêter.
desk-no-browser = Aucun navigateur n’a pu être ouvert. Copiez l’adresse dans le vôtre.
desk-cannot-listen = le bureau ne peut pas écouter sur le port {$port} : {$error}. Choisissez-en un autre avec --port.
desk-forbidden = Ouvrez l’adresse exacte affichée par bareme. Elle change à chaque démarrage du bureau.
desk-offline = Le bureau ne répond pas : l’action n’a pas été faite. Relancez bareme, et utilisez la page qu’il ouvre.
desk-busy = Une classe est en cours de correction. Attendez la fin.
desk-one-file = Ne déposez qu’un seul programme Python.
desk-no-class = Aucune classe n’est encore ouverte.
desk-too-large = Cela dépasse la limite de {$limit} Mo ou de {$files} fichiers. Déposez-en une partie, puis ajoutez le reste.
desk-program-too-large = Ce fichier dépasse {$limit} Mo. Déposez le programme Python seul.
desk-cannot-check = Ce programme n’a pas pu être testé sur cet ordinateur. Prévenez votre enseignant : la raison est dans la fenêtre de bareme.
desk-upload-broken = Les fichiers n’ont pas tous pu être lus : rien n’a été fait. Déposez-les de nouveau.
desk-fault = bareme lui-même a échoué : l’action n’a peut-être pas été faite. Rechargez la page.
desk-close = Fermer
desk-classes = Classes
desk-mark = Notes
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
desk-sheets = Télécharger les fiches
desk-reopen = Rouvrir d’autres résultats
desk-folder = Chemin d’un dossier de résultats
desk-open = Ouvrir
desk-points = Points
desk-comment = Commentaire pour l’élève
desk-undo = Annuler
desk-saved = ✓ Enregistré
desk-previous = Précédent
desk-next = Suivant
desk-position = Élève {$position} sur {$count}
desk-keys = ← → élève · 1–9 question · Entrée enregistre, puis marque « vu » · Échap annule
desk-points-invalid = Non enregistré. Saisissez les points, en quarts de 0 à {$max}, ou appuyez sur Échap pour annuler.
desk-no-program = Ce dépôt ne contient aucun programme Python : rien n’a été corrigé ni modifié.
desk-would-replace = {$count ->
    [one] L’ajout remplace le travail d’un élève qui a le même identifiant.
    *[other] L’ajout remplace le travail de {$count} élèves qui ont les mêmes identifiants.
    }
desk-cancel = Annuler
