## Exams

exam-unknown-name = “{$name}” is not known here. Did you mean one of: {$known}?
exam-type-needs = a value of type {$kind} needs {$key}. Add it.
exam-bad-symbols = only a matrix can be drawn, with two symbols. Declare it with symbols = ".#".
exam-bad-size = “size” names one value for a vector and two for a matrix. For more dimensions, declare a list of lists.
exam-bad-parts = only a tuple, a list or a sequence has “parts”. Set its type to one of these.
exam-nothing-among = {$name} cannot be drawn from {$holder}, which is empty. Give {$holder} a length of at least 1.
exam-reserved-name = Windows keeps the name “{$name}” for a device, so no file can have it. Choose another.
exam-swept-input = {$name} is typed, so a sweep cannot run over it. Give it in this case, or remove “sweep”.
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
exam-all-dropped = “{$title}”, in {$id}, would have no case left. Keep at least one.
exam-question-kind = say what this question judges: function = "Name(a, b)", or kind = "program", "file" or "manual".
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
exam-reference-must-raise = the case expects {$name}, and the reference does not raise it.
