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
