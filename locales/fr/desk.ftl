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
desk-keys = ← → élève · 1–9 question · Entrée enregistre · Échap annule
desk-points-invalid = Non enregistré. Saisissez les points, en quarts de 0 à {$max}, ou appuyez sur Échap pour annuler.
desk-no-program = Ce dépôt ne contient aucun programme Python : rien n’a été corrigé ni modifié.
desk-which-class = {$count ->
    [one] Une copie a été trouvée : {$pupils}. Fait-elle
    *[other] {$count} copies ont été trouvées : {$pupils}. Font-elles
    } partie de {$class} ?
desk-would-replace = {$count ->
    [one] L’ajout remplace le travail d’un élève qui a le même identifiant.
    *[other] L’ajout remplace le travail de {$count} élèves qui ont les mêmes identifiants.
    }
desk-add = Ajouter à cette classe
desk-new-class = Corriger comme une autre classe
desk-cancel = Annuler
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
