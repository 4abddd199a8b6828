## Questions marked by hand

question-manual = Notée par l’enseignant
exam-manual-has-cases = une question manuelle est notée par vous seul : elle n’a ni critère ni cas. Retirez-les, ou changez son « kind ».
manual-pending = À noter par l’enseignant.
manual-given = Notée par l’enseignant.
manual-provisional = Ce total est provisoire : il reste à l’enseignant à noter {$count ->
    [one] la question
    *[other] les questions
    } {$questions}, sur {$points}.
manual-class-provisional = {$count ->
    [one] Un total est provisoire
    *[other] {$count} totaux sont provisoires
    } : il reste à noter {$questions} à la main.
manual-not-final = provisoire
manual-moodle-blank = La note reste vide pour {$count ->
    [one] un élève
    *[other] {$count} élèves
    }, tant qu’il reste à noter {$questions} à la main.
