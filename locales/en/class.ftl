## A class and its results folder

review-stale-override = The submission has changed since the override of {$question} was written.
overridden = Changed by the teacher from {$from} to {$to}.
override-no-pupil = there is no pupil “{$id}” in this class. Write the id as in marks.csv, between quotes, or remove this override.
override-points = points go in quarters, from 0 to {$max} for this question.
override-twice = {$question} of {$id} is changed twice. Keep one.
overrides-template = To change a question’s points, add a block like this one at the end, without the # signs,
    then mark again with the same --out.
    {"[[override]]"}
    pupil = "104201"
    question = "Q3"
    points = 4.5
    comment = "Right method."
results-kept = {$why} The earlier results and their overrides are kept in {$path}
results-unreadable = The folder held results that bareme cannot read.
results-other-exam = The folder held the results of another exam.
results-other-class = The folder held the results of another class.
results-exam-changed = The exam has changed since the last marking.
results-pupils-dropped = {$count ->
    [one] One pupil of the last marking is not in this one.
    *[other] {$count} pupils of the last marking are not in this one.
    }
results-overrides-left = {$count ->
    [one] One override stays there, and does not apply to the new marks.
    *[other] {$count} overrides stay there, and do not apply to the new marks.
    }
results-waiting = {$problem}
    The new marks are not lost: they take their place when this folder is next opened at the desk, or marked into.
results-behind = Your changes are saved, but the files in the results folder do not show them yet. {$problem} Then reload this page.
results-no-moodle = The Moodle worksheet could not be filled: {$problem}
results-exam-lost = these results are for the exam “{$exam}”, whose folder was not found. Start bareme with --exam and that folder.
results-exam-kept = Marking on this folder’s exam, “{$exam}”. Name another with --exam.
results-cannot-join = The exam has changed since this class was marked, so these hand-ins cannot be added alone. Drop the whole class, with them in it, or first mark it again from its page.
results-replaced = Another class or exam has taken the place of the one on this page, so nothing was done. Reopen it from the earlier results.
results-no-hand-ins = These results keep no copy of the hand-ins. Drop the whole class on them once, and try again: your changes will hold.
results-roster-taken = The class list is in place. Pupils named: {$named}. Absent: {$absent}.
results-layout-kept = Pupils are found as in this folder’s last marking. --layout auto guesses again.
