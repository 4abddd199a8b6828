## The list of exams, and drafting one at the desk

desk-exams = Exams
exams-summary = {$file} · {$questions ->
        [one] 1 question
       *[other] {$questions} questions
    } · out of {$points}
exams-built-in = built in
exams-broken = This exam has an error. Open it to see where.
exams-new = A new exam, from your solution
exams-again = Draft “{$title}” again, as a new exam
exams-drop = Drop your solution here
exams-drop-hint = The .py file, with its .ui file, its modules and its data files if it has any.
exams-again-hint = {$file} and its files are used again. Drop one only to replace it.
exams-choose = Choose the files
exams-remove-file = Remove
exams-which-hint = Tick the main program, unless it imports the others.
exams-samples = Sample inputs
exams-samples-console = For a program that uses input(): what you would type in one run, an answer to a line. A solution that only calls its functions needs none.
exams-samples-window = For a window: a line for each field, from top to bottom (the text of an option, x or - for a check box, "" for an empty field), then “> Caption” for the button to click. A blank line starts another run. Give one run for each message that it can show.
exams-run = One run
exams-another-run = + Another run
exams-functions = Functions that the subject asks for
exams-functions-hint = Optional. With commas between them; the others are taken for helpers.
exams-title = Title
exams-draft = Draft the exam
exams-drafting = Running the solution, and auditing the draft…
exams-no-solution = Drop the solution first: a file whose name ends in .py.
exams-which = Several programs were dropped. Tick the main one.
exams-too-many-files = More than {$limit} files were dropped. Drop only the solution and the files that it uses.
exams-no-samples = The solution asks for input. Type here what you would answer in one run, an answer to a line.
exams-short-sample = The solution asks for more answers than one of these runs has. Complete it, an answer to a line.
exams-no-window-samples = The solution opens a window. Type here what you would put in its fields, a line for each.

## An exam as a form

form-saved = The exam is saved.
form-saved-in = Saved in
form-built-in = The built-in exam does not change: your changes go into a copy of it.
form-is-pupils-copy = This is the pupils’ copy of an exam. It has no solution, so it cannot be changed.
form-mark-class = Mark a class
form-try = Try a program
form-pupils-copy = Download the pupils’ copy
form-pupils-copy-name = {$title} pupils
form-out-of = Marked out of
form-free-wording = Pupils may word what they print as they like: only the values count.
form-forbidden = Functions that pupils may not use: {$names}
form-question-title = Title of {$id}
form-question-points = Points of {$id}
form-points = pts
form-details = Criteria and options
form-decimals = Decimals of the result that count (all, if empty): {$count}
form-none-drawn = No case is drawn here: only the set ones are played.
form-random = Cases drawn at random: {$count}
form-question-kept = Keep this question in the exam.
form-manual = You mark this question yourself, in Review.
form-add-manual = + A question that you mark yourself
form-manual-title = What it is about
form-manual-cancel = Do not add it
form-cases = {$count ->
        [one] 1 case
       *[other] {$count} cases
    }{$dropped ->
        [0] {""}
       *[other] , and {$dropped} dropped
    }
form-cases-hint = Untick a case that lies outside your subject.
form-case = Case {$number}
form-case-dropped = Dropped case
form-case-written = set
form-case-random = drawn at random
form-case-boundary = at an edge
form-case-refused = input control
form-to-refuse = typed first, and to refuse
form-raises = exception raised
form-values = What the cases suppose
form-values-hint = Cases are drawn inside these limits. Correct or untick what your subject does not say.
form-more = Add a condition
form-length = The length of {$name} is from {$shortest} to {$longest}.
form-choices = {$name} is one of: {$choices}
form-among-samples = {$name} is one of its samples.
form-like = {$name} has the form of: {$samples}
form-condition = {$name} is such that, in Python: {$condition}
form-helper = {$name} is taken for a helper, which pupils need not write. To ask for it, draft again and name it.
form-audit = Audit
form-audit-hint = The audit makes small mistakes in your solution, to see whether the cases catch them.
form-notes = When it was drafted
form-run-audit = Audit the exam as it is now
form-auditing = Auditing…
form-audit-summary = Small changes to the solution: {$tried} tried, {$survivors} that no case notices.
form-audit-untried = {$count} other changes were left untried, for lack of time.
form-audit-stub = {$question}, “{$criterion}”: a function that only does “{$body}” earns these points. Its cases need other results.
form-survivor = With this change, the solution still gets full marks:
form-add-case = Add this case to {$question}, which catches it.
form-no-case = No drawn case tells it from your solution either, so it is probably right.
form-draft-again = Draft again, from other samples
form-remove = Remove this exam
form-remove-confirm = Remove this exam from the list? Its folder is kept, inside “exams/removed”.
form-in-use = This exam cannot be removed here: a class was marked on it, or it is not in bareme’s own folder.
form-sum = Total of the questions
form-unsaved = Not saved
form-save = Save
form-cancel = Undo
form-save-first = Save your changes first, or undo them.
form-working = Checking the exam, and marking its classes…
form-preview = Whose marks move
form-preview-hint = Nothing is saved yet. A class that you untick keeps its marks.
form-keep = Keep
form-go-back = Go back
form-class-stays = It keeps its marks, since it cannot be marked again: {$problem}
form-preview-outdated = Nothing was saved, since another change was made meanwhile. Save again.
form-outdated = Nothing was saved, since the exam has changed elsewhere after this page was opened. Reload the page.
form-needs-title = A title is needed.
form-needs-number = A number is needed.
form-needs-count = A whole number is needed, 0 or more.
form-needs-question = An exam needs at least one question that bareme marks.
form-question-needed = Other parts of the exam rest on this question. Keep it, with 0 points.
form-sum-differs = The questions add up to {$sum}, and the exam is marked out of {$points}. Change one or the other.
form-solution-short = With this change, your own solution would lose points in {$questions}.
form-cases-outside = {$count ->
        [one] One set case would fall outside these limits
       *[other] {$count} set cases would fall outside these limits
    }: {$names}.
form-drop-them = Drop and save
