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
header-global = {$name} leaves its result in the global variable {$place}, where the subject asks for it to be returned.
header-in-place = {$name} leaves its result in {$place}, where the subject asks for it to be returned.
form-container = The values are right, in another type: {$actual} for {$expected}.
form-spacing = The text is right but for spaces at its end: {$actual} for {$expected}.
form-spelling = The meaning is right, but it is written otherwise: {$actual} for {$expected}.
remark-form = {$question}, with no effect on the mark. {$what}
lost-share = Cases passed: {$passed} of {$count}.
lost-gate-case = This counts only once a case like this one passes.
must-raise = The right answer here is to raise {$name}.
case-smaller = {$name}, made smaller
common-empty = It fails only when {$name} is empty.
common-single = It fails only when {$name} has a single item.
common-zero = It fails only when {$name} is 0.
common-last = It fails only when the value that matters is the last item of {$name}.
common-first = It fails only when the value that matters is the first item of {$name}.
common-equal = It fails only when an item of {$name} is equal to another value.
common-negative = It fails only with a negative number in {$name}.
stepper-step = Step
