## Slips

slip-pen = Slip of the pen, line {$line}
slip-logic = Slip of logic, line {$line}
slip-colon = a colon is missing or misplaced.
slip-bracket = a bracket is missing or is not the right one.
slip-quote = a quote is missing or is not the right one.
slip-indentation = the line is not indented as its block is.
slip-equals = = assigns, and == compares.
slip-sign = a sign or a word is not written as Python writes it.
slip-character = a typographic character stands for one of Python’s.
slip-name = a name is misspelt.
slip-method = the name of a method is misspelt.
slip-widget = the widget has another name in the interface.
slip-import = an import is missing.
slip-conversion = a conversion between text and number is missing.
slip-operator = this is not the right operation.
slip-bound = a bound is not the right one.
slip-constant = a constant is not the right one.
slip-variable = one variable stands for another.
slip-return = a return is missing or misplaced.
slip-depth = a statement is in the wrong block.
slip-extra = a statement or a term is one too many.
slip-empty = an empty input is not handled.
slips-sum = Once mended: {$points}, less {$cost} for {$count ->
    [one] a slip
    *[other] {$count} slips
    }.
slips-no-gain = The code keeps the {$points} that it earns as handed in, since mending it would not give more.
slips-elsewhere = It earns {$points} once the slips paid for in other questions are mended.
slips-still-lost = What the mended code still loses:
lost-unparsed = Python refuses the whole file, for a syntax error on line {$line}.
exam-bad-slip-cost = the cost of a slip is a share of its question, from 0 to 1. Write for example pen = 0.1.
