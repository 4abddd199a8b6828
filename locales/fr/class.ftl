## A class and its results folder

review-stale-override = Le travail a changé depuis la modification des points de {$question}.
overridden = Modifié par l’enseignant : {$to} au lieu de {$from}.
override-no-pupil = il n’y a pas d’élève « {$id} » dans cette classe. Écrivez l’identifiant comme dans marks.csv, entre guillemets, ou supprimez cette modification.
override-points = les points se comptent en quarts, de 0 à {$max} pour cette question.
override-twice = {$question} de {$id} est modifiée deux fois. N’en gardez qu’une.
overrides-template = Pour modifier les points d’une question, ajoutez à la fin un bloc comme celui-ci, sans les #,
    puis relancez la correction avec le même --out.
    {"[[override]]"}
    pupil = "104201"
    question = "Q3"
    points = 4.5
    comment = "Bonne démarche."
results-kept = {$why} Les résultats précédents et leurs modifications sont conservés dans {$path}
results-unreadable = Le dossier contenait des résultats que bareme ne peut pas lire.
results-other-exam = Le dossier contenait les résultats d’une autre épreuve.
results-other-class = Le dossier contenait les résultats d’une autre classe.
results-exam-changed = L’épreuve a changé depuis la dernière correction.
results-pupils-dropped = {$count ->
    [one] Un élève de la dernière correction ne figure pas dans celle-ci.
    *[other] {$count} élèves de la dernière correction ne figurent pas dans celle-ci.
    }
results-overrides-left = {$count ->
    [one] Une modification de points y reste, et ne s’applique pas aux nouvelles notes.
    *[other] {$count} modifications de points y restent, et ne s’appliquent pas aux nouvelles notes.
    }
results-waiting = {$problem}
    Les nouvelles notes ne sont pas perdues : elles seront mises en place dès que ce dossier sera rouvert dans bareme, ou à la prochaine correction.
results-behind = Vos modifications sont enregistrées, mais les fichiers du dossier de résultats ne les montrent pas encore. {$problem} Rechargez ensuite cette page.
results-no-moodle = Le formulaire de Moodle n’a pas pu être rempli : {$problem}
results-exam-lost = ces résultats sont ceux de l’épreuve « {$exam} », dont le dossier est introuvable. Lancez bareme avec --exam suivi de ce dossier.
results-exam-kept = Correction avec l’épreuve de ce dossier, « {$exam} ». Pour une autre, utilisez --exam.
results-cannot-join = L’épreuve a changé depuis la correction de cette classe : ces copies ne peuvent pas être ajoutées seules. Déposez toute la classe, avec elles, ou corrigez-la d’abord de nouveau depuis sa page.
results-replaced = Une autre classe ou une autre épreuve a pris la place de celle de cette page : rien n’a été fait. Rouvrez-la depuis les résultats précédents.
results-no-hand-ins = Ces résultats ne gardent pas de copie des travaux. Déposez-y une fois toute la classe, puis réessayez : vos modifications seront conservées.
results-roster-taken = La liste de la classe est en place. Élèves nommés : {$named}. Absents : {$absent}.
results-layout-kept = Les élèves sont repérés comme à la dernière correction de ce dossier. --layout auto les devine de nouveau.
