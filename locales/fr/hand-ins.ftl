## Hand-ins

review-same-id = {$count} travaux portent l’identifiant {$id}.
review-empty = Le dossier est vide.
review-no-program = Aucun programme Python n’a été rendu, seulement : {$files}
review-several = Plusieurs programmes ont été rendus. Noté : {$chosen}. Non notés : {$others}
review-not-listed = Cet élève n’est pas sur la liste de la classe.
no-submission = aucun travail n’a été trouvé dans {$path}. Il doit contenir un dossier par élève avec {$file}, un fichier .py par élève, ou une archive de ceux-ci.
note-names-not-judged = Des fichiers portent le nom de leur élève : le nom du fichier ne peut pas être jugé, et ses points sont accordés.
note-ignored = Laissé de côté, car ce n’est le travail d’aucun élève : {$files}
intake-link = {$name} est un lien ou un fichier spécial, et n’a pas été suivi.
intake-source-too-large = {$name} dépasse la limite de {$limit} Ko pour un programme.
intake-not-text = {$name} n’est pas un fichier texte.
intake-damaged = L’archive {$name} est abîmée ou protégée ({$detail}). Redemandez-la.
intake-rar = {$name} est une archive RAR, que bareme ne sait pas ouvrir. Décompressez-la, puis relancez la correction.
intake-too-deep = {$name} dépasse la limite de {$limit} archives imbriquées.
intake-too-many = {$name} dépasse la limite de {$limit} fichiers.
intake-too-large = Une fois décompressée, l’archive {$name} dépasse la limite de {$limit} Mo.
roster-no-match = aucun élève de {$path} ne correspond à un travail rendu. Il faut une colonne d’identifiants semblables aux noms des dossiers, ou une colonne de noms.
roster-twice = {$path} donne l’identifiant {$id} à deux élèves. Corrigez l’un des deux.
