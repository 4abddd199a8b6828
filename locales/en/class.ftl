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
