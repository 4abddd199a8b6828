## Moodle’s grading worksheet

moodle-headers = {$path} n’est pas un formulaire d’évaluation Moodle : il faut les colonnes Identifiant et Note, ou Identifier et Grade.
moodle-scale = {$path} est noté selon un barème à niveaux. Réglez le devoir en points dans Moodle, puis téléchargez à nouveau le formulaire.
moodle-maximum = {$path}:{$line}: la note maximale « {$value} » n’est pas un nombre. Téléchargez à nouveau le formulaire.
moodle-no-match = aucun participant de {$path} ne correspond à un travail rendu. Téléchargez le formulaire et les travaux depuis le même devoir.
moodle-left-out = Absents du formulaire Moodle : {$ids}
moodle-written = Formulaire à déposer dans Moodle : {$path}
moodle-doubt = Laissé vide dans le formulaire Moodle : {$participant}. Vérifiez à qui est ce travail : {$ids}
