## Moodle’s grading worksheet

moodle-headers = {$path} is not a Moodle grading worksheet: it needs the columns Identifier and Grade, or Identifiant and Note.
moodle-scale = {$path} is graded on a scale. Set the assignment to points in Moodle, and download the worksheet again.
moodle-maximum = {$path}:{$line}: the maximum grade “{$value}” is not a number. Download the worksheet again.
moodle-no-match = no participant of {$path} matches a hand-in. Download the worksheet and the submissions from the same assignment.
moodle-left-out = Not in the Moodle worksheet: {$ids}
moodle-written = Worksheet to upload to Moodle: {$path}
moodle-doubt = Left blank in the Moodle worksheet: {$participant}. Check whose work this is: {$ids}
