## General

error = error: {$problem}
written = Written to {$path}
at-line = Line {$line}: {$what}
in-question = {$question}: {$what}
file-missing = {$path} does not exist. Check the path.
file-unreadable = {$path} cannot be read: {$error}
file-unwritable = {$path} cannot be written: {$error}. Close it if it is open in another program, and check the free space.
file-too-large = {$path} is past the limit of {$limit} MB.
folder-not-empty = {$path} already holds something. Name a new or empty folder.

## TOML files

toml-typographic = this is not valid TOML ({$detail}). The line has a no-break space or curly quotes: type plain ones, except inside a text.
toml-syntax = this is not valid TOML ({$detail}). Check the quotes, commas and brackets.
toml-unknown-key = unknown key “{$key}”. Remove it, or use one of: {$known}.
toml-unknown-value = unknown value “{$value}”. Use one of: {$known}.
toml-missing-key = the key “{$key}” is missing. Add it here.
toml-wrong-type = this value is of the wrong kind ({$detail}). Text goes between quotes, and numbers do not.
toml-format = this file has format {$found}, and this bareme reads format {$supported}. Use a newer bareme.
toml-no-format = the file does not state its format. Add “format = {$supported}” as its first line.
points-not-quarters = points go in quarters, from 0 to 1000. Write for example 0.25, 0.5 or 2.
grid-ragged = row {$row} of this grid has {$found} cells where the first has {$wanted}. Give every row the same length.

## Exams

exam-unknown-name = “{$name}” is not known here. Did you mean one of: {$known}?
exam-type-needs = a value of type {$kind} needs {$key}. Add it.
exam-bad-symbols = only a matrix can be drawn, with two symbols. Declare it with symbols = ".#".
exam-bad-range = this range is empty or too wide. Give min and max as numbers or names, lowest first, and at most {$limit} items.
exam-wrong-value = {$value} is not a {$kind} as declared in [values]. Change one or the other.
exam-condition-too-rare = no value of {$name} met its condition in {$attempts} draws. Narrow its range, or list its choices.
exam-condition-fails = the condition “{$condition}” cannot be evaluated. {$problem}
exam-cannot-draw = {$name} cannot be drawn at random without {$key}. Declare that in [values], or give {$name} in each case and set random = 0.
exam-bad-name = “{$name}” cannot serve as a name. Use letters, digits, “-”, “_” and “.” only.
exam-size-differs = {$name} does not have the size given by {$size}. Leave {$size} out, and it is taken from {$name}.
exam-out-of-range = {$name} = {$value} is outside the range that the exam declares for it. Choose a value inside it.
exam-refused-is-valid = {$name} = {$value} is valid, so no right program refuses it. Choose a value outside the range.
exam-no-cases = the criterion “{$id}” has no case. Name some cases or tags in its “cases”.
exam-question-kind = say what this question judges: function = "Name(a, b)", or kind = "program", or kind = "file".
exam-too-many-random = a question draws at most {$limit} random cases. Lower this number.
exam-criteria-sum = the criteria of {$id} add up to {$sum}, not {$points}. Change their points or the question’s.
exam-questions-sum = the questions add up to {$sum}, not {$points}. Change their points or this total.
exam-duplicate = “{$name}” is used twice. Rename one.
exam-view-does-not-fit = the view of “{$id}” does not suit its question: “header” needs a function, and “control” and “order” need “reads”.
exam-bad-header = write the function as in the subject, for example "Somme(T, n)".
exam-empty-sign = a sign needs “replace” or “fails”. Add one.
exam-replace-not-once = this text is found {$found} times in the reference. Quote a text that is there exactly once.
exam-two-programs = only one question can judge the whole program. Make the other a criterion of it.
exam-unbounded = a program’s grid is finite. Use "bounded" or "torus".
exam-export-damaged = {$path} is damaged or comes from a newer bareme ({$detail}). Ask your teacher for a new copy.
exam-bad-limit = {$key} must be from {$low} to {$high}.
exam-in-case = in the case “{$name}”, {$problem}
exam-look-outside = “look” names a cell outside the result. Rows and columns count from 0.
exam-published-differs = the published answer is not the one computed. Correct the case. Computed:
    {$computed}
exam-engine-needs = the Life engine needs the question’s “engine” key, a matrix, and its indices, “fills” or “repeats”.
exam-reference-fails = the reference solution fails. {$problem}
with-values = {$problem} ({$values})
exam-undeclared-change = the reference changes {$name}. List it under “fills” if it starts unset, or else under “changes”.
export-has-no-reference = this is the pupils’ copy of the exam, which has no reference solution. Use the teacher’s folder.
criterion-header = The header asked for
criterion-result = The right result
criterion-boundary = The right result at the bounds
criterion-control = Controlled input
criterion-file = The file’s name
criterion-allowed = Nothing that is forbidden
question-program = Main program

## Python and its workers

python-missing = no Python 3.8 or later was found. Install Thonny or Python, or name one with --python PATH.
python-unusable = {$path} is not a Python 3 that runs. Correct --python or BAREME_PYTHON.
python-too-old = {$path} is Python {$version}. Install Python 3.8 or later.
numpy-missing = numpy is needed, and installing it is forbidden (--no-install). Run “{$python} -m pip install numpy”, or name a Python that has it with --python.
numpy-installing = No Python here has numpy. Installing a private copy in {$path}…
numpy-install-failed = numpy could not be installed ({$detail}). Connect to the network and try again, run “{$python} -m pip install numpy”, or name a Python that has it with --python.
worker-failed = {$python} could not run the programs ({$detail}). Nobody was marked. Run “bareme doctor”, or name another Python with --python.
protection-files = files
protection-network = network
protection-processes = processes
protection-memory = memory
protection-file-size = file size
protections-missing = These protections are not enforced by the system here: {$missing}. Accidents are still stopped where Python can see them, but a hostile program is not.
doctor-python = Python {$version}: {$path}
doctor-numpy = numpy {$version}: {$path}
doctor-no-numpy = numpy: none. A private copy will be installed when a program needs it.
doctor-protections = Protections:
doctor-enforced = {"  "}✓ {$what}: enforced by the system
doctor-not-enforced = {"  "}✗ {$what}: not enforced by the system
doctor-ready = Ready to mark.

## How a run ended

ending-out-of-input = The program asks for more input when all of it has been typed.
ending-died = Python itself stopped abruptly while running this program.
ending-fault = bareme itself failed on a case, so this mark may be too low ({$message}).
ending-syntax = Syntax error on line {$line}: {$message}
limit-steps = This loop does not end (limit: {$limit} steps).
limit-time = The program takes too long (time limit: {$limit} s).
limit-memory = The program uses too much memory (limit: {$limit} MB).
limit-output = The program prints too much (output limit: {$limit} KB).
limit-file-size = The program writes too large a file (file size limit: {$limit} KB).
limit-recursion = The recursion does not end (limit: {$limit} nested calls).

## Feedback

total = Total: {$points} / {$max}
function-missing = There is no function {$name}.
file-not-written = The file {$name} is not written.
input-unread = {$count ->
    [one] One line of input is never read.
    *[other] {$count} lines of input are never read.
    }
input-not-refused = To be refused and asked again: {$values}
table-changed = {$name} should only be read, and it was changed.
header-differs = The header is {$written}, where the subject asks for {$asked}.
header-prints = {$name} prints its result instead of returning it.
header-returns = {$name} returns its result, where the subject asks for a procedure.
header-ignores = {$name} never uses the {$table} that it is given.
lost-file-name = The file must be named {$name}.
lost-order = The subject reads, in this order: {$order}.
lost-constant = This counts only once the code gives right results that depend on its data.
lost-gate = This counts only once a case of “{$gate}” passes.
lost-in-use = This case of {$question} fails with this function and passes with a right one.
forbidden = Line {$line}: this exam forbids {$what}.
construct = {$name ->
    [slice] slices
    [comprehension] comprehensions
    *[other] “{$name}”
    }
substituted = {$count ->
    [one] Also judged with a right {$names} in place of yours, so that one mistake is paid for once.
    *[other] Also judged with right versions of {$names} in place of yours, so that one mistake is paid for once.
    }
diagnosis = Mistake: {$title}
case-name = Case {$name}
case-above = See the case {$name}, above.
case-typed = Typed: {$lines}
case-screen = On the screen:
case-passes = This case passes.
case-fails = This case fails.
case-unknown = there is no case “{$name}”. “bareme cases” lists them.
expected-what = Expected: {$what}
diff-legend = Compared: {$what} (- expected, + actual)
compared-returned = value returned
compared-sweep = answer for each cell
compared-filled = {$name} after the call
compared-grid = grid displayed
compared-printed = output
compared-file = file {$name}
remark-label = The subject writes the label as “{$label}”. This costs nothing.
remark-advice = {$question}, advice, with no effect on the mark. A sturdier program also does this: “{$criterion}”.
remark-hidden = {$question}, “{$criterion}”: not checked, since all its cases are hidden.
remark-export = This is the pupils’ copy of the exam. Without the hidden cases, the reference and the known mistakes, it cannot try every case, replace a wrong function by a right one, or name this exam’s own mistakes. Your teacher’s mark may differ.

## Mistakes that any exam can show

mistake-syntax-error = Syntax error
mistake-syntax-error-why = Python cannot read line {$name}, so the block around it cannot run. Look there and just above for a missing colon, bracket or quote, or a wrong indent.
mistake-prints-instead-of-returning = A result is printed, not returned
mistake-prints-instead-of-returning-why = {$name} shows its result on the screen, so the code that calls it receives None.
mistake-no-input-control = An input is not controlled
mistake-no-input-control-why = Any value is accepted for {$name}. A controlled input asks again until the value is valid.
mistake-asks-again-once = An input is asked again only once
mistake-asks-again-once-why = A first bad value for {$name} is refused, but a later one is accepted. The check must be repeated as long as needed.
mistake-stops-on-bad-input = The program stops at a bad value
mistake-stops-on-bad-input-why = A bad value for {$name} ends the program. A controlled input asks again until the value is valid.
mistake-wrong-bounds = A control has wrong bounds
mistake-wrong-bounds-why = The control of {$name} refuses a valid value or accepts an invalid one. Compare both of its limits with the subject.
mistake-compares-text-to-number = Text is compared with a number
mistake-compares-text-to-number-why = input() gives text, and the text "1" is not the number 1.
mistake-endless-loop = A loop never ends
mistake-endless-loop-why = The condition of a loop stays true for ever. Check that every turn changes what the condition tests.
mistake-index-out-of-range = An index goes past the end
mistake-index-out-of-range-why = The program reaches for a place beyond the last one. Check the bounds of the indices, and the size that was declared.
mistake-rows-columns-swapped = Rows and columns are swapped
mistake-rows-columns-swapped-why = The result is right only when the grid is square. Somewhere the number of rows stands for the number of columns, or the reverse.
mistake-aliased-rows = All the rows are one row
mistake-aliased-rows-why = Repeating a list with * does not copy it, so changing a cell changes it in every row.
mistake-aliased-matrices = Two names for one matrix
mistake-aliased-matrices-why = Assigning a matrix does not copy its cells. Both names then share them, and writing in one changes the other.

## Reasons for review

review-no-code = The file holds no code.
review-syntax = Syntax error on line {$line}: the blocks around it were judged without it.
review-newer-python = Line {$line} seems to need Python {$version}, which is newer than the one in use. Mark again with --python.
review-inline = There is no function {$name}, and its work may be done inline.
review-after-result = The result is printed, and then the program fails. {$problem}
review-right-as-a-whole = The whole program is right on every case, yet {$questions} fails when called alone.
review-wording = {$question} prints the right values, in other words or another layout than the reference’s.
review-module = The program uses the module {$module}, which cannot be imported here.
review-same-id = {$count} hand-ins have the id {$id}.
review-empty = The folder is empty.
review-no-program = No Python program was handed in, only: {$files}
review-several = Several programs were handed in. Marked: {$chosen}. Not marked: {$others}
review-not-listed = This pupil is not on the roster.
review-stale-override = The submission has changed since the override of {$question} was written.

## Hand-ins

no-submission = no submission was found in {$path}. It should hold a folder per pupil with {$file} inside, a .py file per pupil, or an archive of these.
note-names-not-judged = Some files are named after their pupil, so their name cannot be judged: its points are given.
note-ignored = Left aside, as no pupil’s work: {$files}
intake-link = {$name} is a link or a special file, and was not followed.
intake-source-too-large = {$name} is past the limit of {$limit} KB for a program.
intake-not-text = {$name} is not a text file.
intake-damaged = The archive {$name} is damaged or protected ({$detail}). Ask for it again.
intake-rar = {$name} is a RAR archive, which bareme cannot open. Unpack it, and mark again.
intake-too-deep = {$name} is past the limit of {$limit} archives inside one another.
intake-too-many = {$name} is past the limit of {$limit} files.
intake-too-large = {$name} unpacks to more than the limit of {$limit} MB.
roster-no-match = no pupil of {$path} matches a hand-in. It needs a column of ids like the folders’ names, or of the pupils’ names.
roster-twice = {$path} gives the id {$id} to two pupils. Correct one.
moodle-headers = {$path} is not a Moodle grading worksheet: it needs the columns Identifier and Grade, or Identifiant and Note.
moodle-scale = {$path} is graded on a scale. Set the assignment to points in Moodle, and download the worksheet again.
moodle-maximum = {$path}:{$line}: the maximum grade “{$value}” is not a number. Download the worksheet again.
moodle-no-match = no participant of {$path} matches a hand-in. Download the worksheet and the submissions from the same assignment.
moodle-left-out = Not in the Moodle worksheet: {$ids}
moodle-written = Worksheet to upload to Moodle: {$path}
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

## Writing an exam

verify-differs = The reference and the engine differ on the case {$name} (- engine, + reference):
verify-engine = The reference matches the engine on {$agreed} of {$count} cases.
verify-reference = The reference earns {$points} / {$max} on {$count} cases.
verify-samples = {$agreed} of {$count} sample submissions earn their declared marks.
verify-sample-differs = The sample {$id} earns {$points}, where {$wanted} is declared.
verify-sample-missing = The sample {$id} has a declared mark and no submission.
verify-sample-undeclared = The sample {$id} earns {$points}, and has no declared mark.
audit-survivor = This mutant still gets full marks:
audit-not-equivalent = This mutant is listed as equivalent (“{$reason}”), but a case tells it from the reference:
audit-add-case = This case would catch it. Add it to the cases of {$question}, in {$file}:
audit-no-case = No drawn case catches it ({$count} tried). Write one, or if it is equivalent, say why in exam.toml:
audit-unused = this entry matches no surviving mutant, and can be removed.
audit-stub = {$question}, “{$criterion}”: a stub (“{$body}”) passes this criterion. Add cases with other results, or a gate.
audit-summary = Mutants: {$count} tried, {$caught} caught, {$equivalent} equivalent, {$survivors} surviving.
cases-no-program = this exam has no question on the whole program.
new-written = The exam is in {$path}. Next: bareme verify --audit --exam {$path}
export-written = The pupils’ copy is in {$path}. They run: bareme check --exam {$path}
draft-needs-input = the solution asks for more input than it was given. Write a sample input in a file, a line per answer, and name it with --input FILE.
draft-skipped = No question was drafted for {$name}: the sample input never calls it with plain values.
draft-empty = no question can be drafted. Cases come from the calls that the solution makes: end it with a few calls of each function. A draft holds up to 80 functions.
draft-header = A draft, from the calls that the solution makes on the sample input. Set the points.
    Then give each value its range (min and max, or length) and remove random = 0,
    so that boundary, refused and random cases are drawn.

## The Game of Life

life-bad-rule = “{$rule}” is not a rule that bareme knows. Write it like B3/S23, without B0.
life-bad-size = --size takes ROWSxCOLUMNS, from {$rows}x{$columns} for this pattern up to {$limit}x{$limit}.
life-too-long = the limit for a grid of this size is {$limit} generations.
life-too-wide = The pattern now spans more than {$limit} cells, and is not drawn.
life-still = still life, period 1
life-oscillator = oscillator, period {$period}
life-spaceship = spaceship, period {$period}, displacement: {$down} down, {$right} right
life-dies = dies out at generation {$after}
life-other = unclassified: its first shape does not come back within {$limit} generations
pattern-unknown = {$name} is neither a file nor a known pattern. Known patterns: {$known}.
pattern-header = the header must read like “x = 3, y = 3”.
pattern-too-large = the pattern is past the limit of {$limit} by {$limit} cells.
pattern-outside = a live cell lies outside the {$rows} rows and {$columns} columns of the header.
pattern-symbol = “{$symbol}” is not a cell. Use only: {$allowed}
pattern-unfinished = the pattern does not end with “!”. The file may be cut short.
pattern-empty = the file holds no pattern.
structure-acorn = Acorn
structure-beacon = Beacon (oscillator)
structure-beehive = Beehive (still life)
structure-blinker = Blinker (oscillator)
structure-block = Block (still life)
structure-boat = Boat (still life)
structure-diehard = Diehard
structure-glider = Glider (spaceship)
structure-gosper-gun = Gosper’s glider gun
structure-lightweight-spaceship = Lightweight spaceship
structure-loaf = Loaf (still life)
structure-pentadecathlon = Pentadecathlon (oscillator)
structure-puffer = Puffer train
structure-pulsar = Pulsar (oscillator)
structure-r-pentomino = R-pentomino
structure-toad = Toad (oscillator)

## The desk

desk-running = The desk is at the address below. Keep this window open, and press Ctrl-C to stop.
desk-no-browser = No browser could be opened. Copy the address into one.
desk-cannot-listen = the desk cannot listen on port {$port}: {$error}. Choose another with --port.
desk-forbidden = Open the exact address that bareme printed. It changes each time the desk starts.
desk-offline = The desk does not answer, so this was not done. Start bareme again, and use the page that it opens.
desk-busy = A class is being marked. Wait for it to finish.
desk-one-file = Drop one file only.
desk-no-class = No class is open yet.
desk-too-large = This is past the limit of {$limit} MB or {$files} files. For more, use “bareme grade”.
desk-mark = Mark
desk-review = Review
desk-check = Check
desk-explore = Explore
desk-drop-class = Drop a class here
desk-drop-hint = A zip from Moodle, the exam room’s folder, or a file per pupil. Nothing leaves this computer.
desk-drop-program = Drop your {$file} here
desk-program-hint = You get your points, and a small example of each mistake.
desk-choose-zip = Choose a zip or files
desk-choose-folder = Choose a folder
desk-choose-file = Choose the file
desk-marking = Marking…
desk-saved-in = Results are in
desk-workbook = Download the workbook
desk-sheets = Pupils’ sheets
desk-reopen = Reopen earlier results
desk-folder = Path of an output folder
desk-open = Open
desk-points = Points
desk-comment = Comment for the pupil
desk-undo = Undo
desk-saved = ✓ Saved
desk-previous = Previous
desk-next = Next
desk-position = Pupil {$position} of {$count}
desk-position-flagged = {$position} of {$count} to review
desk-keys = ← → pupil · 1–9 question · Enter saves
explore-play = Play
explore-pause = Pause
explore-step = Step
explore-population = Population
explore-hint = Click or drag to draw cells.
explore-rows = Rows
explore-columns = Columns
explore-edges = Edges
explore-bounded = Bounded, as in the exam
explore-torus = Torus
explore-unbounded = Unbounded
explore-structure = Known structure
explore-choose = Place one…
explore-random = At random
explore-clear = Clear
explore-speed = Speed
explore-save-title = Make it an exam case
explore-case-name = my-grid
explore-generations = Generations
explore-save = Save as TOML
explore-too-large = The limit is {$side} by {$side} cells shown, and {$cells} live cells.

## Help

help-bareme = Marks pupils’ Python programs as a fair examiner would, and names their mistakes
help-exam = The exam’s folder (default: the built-in Game of Life)
help-lang = The language (default: French on a French or Arabic system)
help-python = The Python to run programs with
help-jobs = How many programs to mark at once (default: one per core)
help-no-install = Never install numpy
help-no-containment = Turn Landlock and seccomp off, for programs that you trust
help-grade = Mark a class
help-check = Test one program before handing it in
help-desk = Do the same jobs in a browser
help-verify = Check the reference solution and the sample submissions
help-audit = Also prove that the cases catch small changes to the reference
help-cases = List the cases
help-write = Write NAME.in and NAME.out for each whole-program case
help-new = Start another exam
help-export = Write the pupils’ copy of an exam
help-new-folder = A new or empty folder
help-doctor = Show the Python and the protections in use
help-life = Run the Game of Life on a pattern
help-completions = Print a completion script for a shell
help-paths = Folders, files, or zip or 7z archives
help-format = The form of the results
help-out = The folder for the workbook, the report and the overrides
help-roster = The class list, in CSV or XLSX
help-moodle = A Moodle grading worksheet, of which a filled copy is written
help-file = The program (default: the file that the exam asks for)
help-case = Show one case in full
help-desk-path = An output folder to reopen, or hand-ins to mark
help-port = The port to listen on (0: any free one)
help-no-open = Do not open a browser
help-from = Copy the built-in exam, or draft one from a solution
help-input = Sample input for the solution (default: standard input)
help-pattern = A known name, or a file in RLE, .cells, or rows of .# or 01
help-generations = How many generations to compute (default: 1)
help-edges = What lies past the grid (default: bounded)
help-size = The size of the grid around the pattern
help-watch = Show every generation
help-classify = Say whether it is a still life, an oscillator or a spaceship
