## Reasons for review

review-no-code = The file holds no code.
review-syntax = Syntax error on line {$line}: the blocks around it were judged without it.
review-newer-python = Line {$line} seems to need Python {$version}, which is newer than the one in use. Mark again with --python.
review-inline = There is no function {$name}, and its work may be done inline.
review-after-result = The result is printed, and then the program fails. {$problem}
review-right-as-a-whole = The whole program is right on every case, yet {$questions} fails when called alone.
review-wording = {$question} prints the right values, in other words or another layout than the reference’s. If the subject allows that, set free_wording = true.
review-module = The program uses the module {$module}, which cannot be imported here.
review-order = {$question} gives the right items in another order. If the subject allows that, set any_order = true on the question.
review-decimals = {$question} is right but for its last decimals. If the subject allows that, set decimals = {$count} on the question.
review-slow = {$question} fails only by going past a limit, and may be right but slow. To allow that, raise steps or cpu_seconds under [limits].
review-talkative = {$question} is stopped for printing too much, and may otherwise be right. To allow that, raise output_kb under [limits].
review-unfinished = The program used up its time before all the cases of {$question} had run, and the others count as failed.
review-always-crashes = As handed in, the program stops with an error on every case.
review-unmatched = No function answers {$name}, and the program has other code that may do its work.
review-not-marked = bareme could not mark this program ({$problem}). Mark again, or give the points yourself.
note-reference-short = The reference solution earns only {$points} / {$max} on its own exam, so these marks may be unfair. Run “bareme verify”.
note-doubtful-case = {$question}: of the {$all} pupils who pass every other case, {$count} fail {$cases}. Is that within the subject? “bareme check --case” shows a case.
