## Reasons for review

review-no-code = The file holds no code.
review-syntax = Syntax error on line {$line}: the blocks around it were judged without it.
review-newer-python = Line {$line} seems to need Python {$version}, which is newer than the one in use. Mark again with --python.
review-inline = There is no function {$name}, and its work may be done inline.
review-after-result = The result is printed, and then the program fails. {$problem}
review-right-as-a-whole = The whole program is right on every case, yet {$questions} fails when called alone.
review-wording = {$question} prints the right values, in other words or another layout than the reference’s.
review-module = The program uses the module {$module}, which cannot be imported here.
