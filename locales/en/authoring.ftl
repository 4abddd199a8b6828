## Writing an exam

verify-differs = The reference and the engine differ on the case {$name} (- engine, + reference):
verify-engine = The reference matches the engine on {$agreed} of {$count} cases.
verify-reference = The reference earns {$points} / {$max} on {$count} cases.
verify-unused-file = No question uses the cases in {$file}, so they do not count. Move them to a question’s own cases, or name this file in its “cases”.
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
audit-untried = The audit’s budget ({$steps} million steps) ran out. These changes were not tried ({$count}):
audit-summary = Mutants: {$count} tried, {$caught} caught, {$equivalent} equivalent, {$survivors} surviving.
cases-no-program = this exam has no question on the whole program.
new-written = The exam is in {$path}. Next: bareme verify --audit --exam {$path}
export-written = The pupils’ copy is in {$path}. They run: bareme check --exam {$path}
help-functions = The functions that the subject asks for; the others are helpers
draft-needs-input = the solution asks for more input than it was given. Write a sample input in a file, a line per answer, and name it with --input FILE.
draft-skipped = No question was drafted for {$name}: the solution never calls it with plain values.
draft-never-called = the solution never calls {$name} with plain values. End it with a few calls of {$name}.
draft-unknown-function = the solution defines no function {$name} at its top level. Name some of: {$known}.
draft-empty = no question can be drafted. Cases come from the calls that the solution makes: end it with a few calls of each function. A draft holds up to 80 functions.
draft-unreadable = the solution could not be analysed. {$detail}
draft-not-text = {$name} is left out of the exam: only modules, text files and pickles with a plain name come along.
draft-no-result = It returns, prints, changes and writes nothing.
draft-not-full = The solution itself earns only {$points} / {$max} there. Does it depend on chance, on the time or on an earlier call?
draft-methods = A class and its methods are never questions, so a right class alone earns nothing. To judge one, have the subject ask for a function that uses it, and call that function.
draft-other-alone = {$call} gave {$seen} in the solution and gives {$alone} when it is called alone, which is what the exam goes by. If a global variable must be filled first, fill it at top level.
draft-dropped = No question was drafted for {$name}. {$problem}
draft-unsound = no sound question can be drafted for {$name}. {$problem}
draft-summary = {$questions ->
        [one] 1 question
       *[other] {$questions} questions
    }, {$cases ->
        [one] 1 case
       *[other] {$cases} cases
    }. The solution earns full marks.
draft-audit = Audit: {$tried} small changes to the solution tried, {$added ->
        [one] 1 case
       *[other] {$added} cases
    } added, {$survivors ->
        [one] 1 change
       *[other] {$survivors} changes
    } that no case notices.
draft-audit-untried = The audit’s budget left {$count} other changes untried. bareme verify --audit has a larger one.
draft-audit-case = Added by the audit, to test: {$line}
draft-header = Drafted from a solution and its samples, and ready for use. Each comment below is a guess
    about your subject: where one is wrong, change the keys under it.

## The guesses of a draft

guess-range = {$name} is from {$low} to {$high}.
guess-equals = {$name} is always {$value}.
guess-one-length = {$name} has a length of {$length}.
guess-length = {$name} is never empty: its length is from {$shortest} to {$longest}.
guess-may-be-empty = {$name} may be empty, and its length is at most {$longest}.
guess-as-long-as = {$name} is as long as {$other}.
guess-equal-rows = The rows of {$name} all have the same length.
guess-square = {$name} is square.
guess-letters = {$name} is made of these characters: {$letters}
guess-like = {$name} has the form of its samples.
guess-choices = {$name} is one of the choices listed.
guess-optional = {$name} may be None.
guess-among = {$name} is always found in {$other}.
guess-increasing = The values of {$name} come in increasing order.
guess-decreasing = The values of {$name} come in decreasing order.
guess-distinct = The values of {$name} are all different.
guess-condition = {$name}, called x here, is such that {$condition}.
guess-controlled = The program must ask for {$name} again until it is valid.
guess-helper = {$name} is a helper, which pupils need not write. To ask for it, draft again with --functions.
guess-may-change = The solution changes {$name}, but only its result counts.
guess-in-place = The function must change {$name} in place.
guess-any-order = The items of the result may come in any order.
guess-decimals = Only {$count} decimals of the result count.
guess-fixed-wording = The subject fixes the words that are printed. If not, add free_wording = true at the top of this file.
guess-samples-only = No case is drawn here: only those below are played. Give more samples to test more.
guess-slow = The samples take a lot of work, so the limits are raised.
