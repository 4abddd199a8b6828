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
