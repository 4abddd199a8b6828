## Questions marked by hand

question-manual = Marked by the teacher
exam-manual-has-cases = a manual question is marked by you alone, so it has no criterion and no case. Remove them, or change its kind.
manual-pending = To be marked by the teacher.
manual-given = Marked by the teacher.
manual-provisional = This total is not final: {$questions}, out of {$points}, {$count ->
    [one] is
    *[other] are
    } still to be marked by the teacher.
manual-class-provisional = {$count ->
    [one] One total is
    *[other] {$count} totals are
    } not final: {$questions} must be marked by hand.
manual-not-final = not final
manual-moodle-blank = The grade is left blank for {$count ->
    [one] one pupil
    *[other] {$count} pupils
    }, until {$questions} is marked by hand.
