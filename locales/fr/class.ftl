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
