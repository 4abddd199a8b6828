## Reports

class-summary = {$count ->
    [one] One pupil
    *[other] {$count} pupils
    }, mean {$mean}, median {$median}
page-id = Id
page-name = Name
page-pupil = Pupil
page-total = Total
page-marks = Marks
page-marked = Pupils marked
page-mean = Mean
page-median = Median
page-criteria = Criteria
page-mistakes = Mistakes
page-common-mistakes = Most common mistakes
page-review = To review
page-teacher-looks = For the teacher to look at
page-overrides = Changed by the teacher
page-absent = absent
page-absentees = Absent
page-same-text = Same text, spacing aside (no effect on marks)
page-histogram = Spread of marks
page-success = Success per criterion
page-percent = {$value}%
page-none = None recognised.
page-remarks = Remarks
page-typed = Typed:
page-expected = Expected
page-actual = Actual
page-nothing = (nothing)
page-step-through = Step through it
page-generation = Generation
page-seen = Seen
page-no-mark = This work has no mark yet. Your teacher will look at it.
