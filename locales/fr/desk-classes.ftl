## Classes at the desk

revision-before = Avant
revision-after = Après
revision-change = Écart
revision-count = {$moved ->
    [0] Aucune note ne change.
    [one] Une note change. Inchangées : {$unmoved}.
    *[other] {$moved} notes changent. Inchangées : {$unmoved}.
    }
revision-overrides-kept = {$count ->
    [one] Votre modification des points est conservée.
    *[other] Vos {$count} modifications des points sont conservées.
    }
revision-override-lost = {$pupil} : les points que vous avez donnés à {$question} ({$points}) ne conviennent plus à l’épreuve, et restent avec les anciens résultats.
revision-outdated = {$class} a changé entre-temps : ses nouvelles notes n’ont pas été conservées. Ouvrez la classe, et corrigez-la de nouveau depuis sa page.
desk-drop-more = Déposez ici une copie en retard, la liste de la classe ou le formulaire de Moodle
desk-drop-more-hint = Vos modifications des points sont conservées.
desk-drop-window = Déposez ici votre {$file}, avec son fichier .ui
desk-reopen-hint = Indiquez le chemin du dossier pour y travailler. Le déposer sur cette page en ouvre une copie.
desk-earlier = Résultats précédents
desk-moodle = Télécharger le formulaire de Moodle
desk-print = Imprimer les fiches
desk-groups = Groupes
desk-question = À la main
classes-date = Date
classes-pupils = Élèves
again-start = Corriger de nouveau
again-revised = L’épreuve a changé depuis la correction de cette classe. « Corriger de nouveau » montre les notes qui changeraient.
again-title = {$class}, corrigée de nouveau
again-keep = Garder ces notes
again-forgotten = Ces notes ne sont plus disponibles : rien n’a été modifié. Corrigez de nouveau la classe.

## A drop

drop-found = {$count ->
    [one] Une copie a été trouvée
    *[other] {$count} copies ont été trouvées
    }
drop-class = Classe
drop-new-class = Une nouvelle classe
drop-add-to = Ajouter à {$class}
drop-name = Nom de la classe
drop-no-name = Donnez un nom à la classe.
drop-exam = Sujet
drop-layout = Chaque élève a
drop-guessed = Automatique
drop-folders = Un dossier
drop-files = Un fichier
drop-depth = Les élèves sont
drop-level = {$depth ->
    [0] Ce qui a été déposé
    [one] Directement dedans
    *[other] {$depth} niveaux plus bas
    }
drop-doubt-pupil = {$path} a été pris pour un seul élève, mais en contient peut-être plusieurs.
drop-doubt-group = {$path} a été pris pour un groupe d’élèves, mais appartient peut-être à un seul.
drop-other-reading = Le lire autrement
drop-displaces = Ce bureau n’a qu’un dossier de résultats : la nouvelle classe prend la place de {$class}, qui est conservée dans les résultats précédents.
drop-joins = Rejoint la classe.
drop-same = Inchangée.
drop-replaces = Remplace la copie précédente.
drop-mark = Corriger cette classe
drop-add = Ajouter à la classe
drop-list-needs-class = Une liste ou un formulaire de Moodle appartient à une classe. Ouvrez la classe, puis déposez le fichier sur sa page.
drop-results-copied = Ces résultats ont été copiés dans {$path}. Vos modifications y seront enregistrées, et le dossier déposé reste tel quel.

## Review

review-all = Tous les élèves
review-by-hand = {$question} à la main
review-mark-by-hand = Noter {$question} à la main ({$count})
review-see = Marquer comme vu
review-seen = ✓ Vu
review-confirm = Garder ces points
review-files = Fichiers :
review-not-kept = trop gros ou illisible
review-question-keys = Entrée enregistre et descend · ↑ ↓ élève · Tab commentaire · Échap annule
review-groups-hint = Les élèves d’un groupe ont fait la même étourderie, ou donné les mêmes réponses fausses. Regardez une copie, et décidez pour toutes.
review-no-groups = Aucune question n’est ratée de la même façon par deux élèves.
review-group = groupe
review-group-size = {$count} élèves
review-group-title = {$count} élèves échouent de la même façon, pour une note calculée de {$points} / {$max}
review-decide = Attribuer à tout le groupe
review-undecide = Annuler pour le groupe
review-decided = Vous avez attribué {$points} / {$max}.
review-exception = exception
review-exceptions = {$count ->
    [one] Une exception.
    *[other] {$count} exceptions.
    }
review-joined-since = {$count ->
    [one] Un élève est arrivé depuis, et a la note calculée.
    *[other] {$count} élèves sont arrivés depuis, et ont la note calculée.
    }
review-exception-hint = Pour faire une exception, modifiez ci-dessous les points d’un élève.
review-group-gone = La classe a été corrigée de nouveau et ce groupe n’existe plus : rien n’a été fait. Rouvrez les groupes.
review-group-all-exceptions = Chaque élève de ce groupe a déjà ses propres points : rien n’a été modifié. Annulez-les d’abord.
