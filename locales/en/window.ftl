## PyQt5

qt-missing = this exam needs PyQt5, and installing it is not allowed (--no-install). Run "{$python} -m pip install PyQt5", or name a Python that has it with --python.
qt-installing = This exam needs PyQt5. Installing a private copy in {$path}…
qt-install-failed = PyQt5 could not be installed ({$detail}). Connect to the network and try again, run "{$python} -m pip install PyQt5", or name a Python that has it with --python.
qt-lacks-library = PyQt5 needs a system library that this machine lacks ({$detail}). Nobody was marked. On Debian or Ubuntu, run "sudo apt install libgl1 libglib2.0-0 libfontconfig1 libx11-6 libxext6 fonts-dejavu-core".

## The exam

question-interface = The interface
question-start-up = The start-up
criterion-widgets = Widgets
criterion-captions = Captions
criterion-loads = Loads the interface
criterion-shows = Shows the window
criterion-connects = Connects the buttons
criterion-runs = Runs the application
criterion-messages = Shows the right message
criterion-fields = Resets the inputs
criterion-tables = Fills the table
criterion-lists = Fills the list
criterion-files = Writes the file
criterion-refuses = Refuses with "{$message}"
window-file-missing = the solution loads {$name}, which is not beside it.
window-none = the solution opens no window.
window-no-button = the window has no button "{$caption}". Its buttons are: {$known}.
window-which-button = say which button is clicked, with a line such as "> Caption". The window's buttons are: {$known}.
window-too-many-lines = {$count} lines are typed before a click, and the window has only {$inputs ->
        [one] one input
       *[other] {$inputs} inputs
    }. Leave a blank line between two runs.
window-no-option = "{$text}" is none of the options: {$known}.
window-last-click = a scenario of {$name} must end with a click on its button.
window-scenario-misplaced = only a question with "handler" has a "button" and scenarios.
window-needs-samples = this solution opens a window. Give some runs of it with --input FILE: one line for each input, and a blank line between two runs.
window-in-sample = in sample {$number} ({$lines}): {$problem}
window-no-handler = a click on "{$caption}" runs no function of the solution.
window-never-clicked = No sample clicks "{$caption}", so nothing judges what that button does.
window-left-to-handler = {$name} needs the window, or a file that a click writes, so it is judged through the handler that calls it.
window-derived = The next scenarios are not yours. They lie next to a bound, or vary one of yours.
window-never-called = no sample leads to a call of {$name}. Add one that does.
window-unseen-message = No sample shows the message "{$message}", so nothing judges it. Add one that does.

## Sheets

compared-message = the message
compared-fields = the inputs
compared-table = the table
compared-list = the list
page-window-expected = Expected window
page-window-actual = This program's window
interface-no-file = No interface that can be opened was handed in.
interface-empty = The window is empty.
widget-kind = {$kind ->
        [field] input
        [combo] combo box
        [radio] group of radio buttons
        [check] check box
        [button] button
        [list] list
       *[table] table
    }
interface-lacks = One {widget-kind} is missing.
interface-lacks-captioned = The {widget-kind} "{$caption}" is missing.
interface-lacks-result = A label for the result is missing.
interface-lacks-text = No label says "{$caption}".
interface-other-caption = "{$found}" stands in place of "{$caption}".
interface-lacks-columns = Missing headings: {$names}.
interface-lacks-options = Missing options: {$names}.
start-file-missing = The program loads {$name}, which was not handed in.
start-not-loaded = The program loads no interface.
start-no-application = No QApplication is created before the window.
start-not-shown = The window is never shown.
start-no-loop = The program never reaches app.exec_(), so its window would close at once.
start-not-connected = A click on "{$caption}" does not run {$name}.
header-worded = {$name} returns a message, where True or False is expected.
handler-missing = No function answers a click on this button, and there is none named {$name}.
lost-own-words = {$count ->
        [one] One case, where only the wording differs, counts for half.
       *[other] {$count} cases, where only the wording differs, count for half.
    }
lost-message-place = The message is right, but it belongs in {$place ->
        [box] a message box
       *[label] the window
    }.
remark-message = {$question}: "{$actual}" was accepted for "{$expected}".
review-no-interface = No .ui file could be opened. The handlers were tried on a window made from the names in the program.
review-window-not-judged = This program opens a window, and no question of the exam judges it.

mistake-called-in-connect = The handler is called instead of being connected
mistake-called-in-connect-why = With its brackets, {$name}() runs once as the program starts, and connect gets nothing. Write connect({$name}).
mistake-not-connected = A button is not connected
mistake-not-connected-why = A button runs a function only after windows.button.clicked.connect(function).
mistake-not-shown = The window is never shown
mistake-not-shown-why = Call windows.show() before app.exec_().
mistake-widget-name = A widget has another name in the interface
mistake-widget-name-why = No widget of the .ui file is named {$name}. The program must use the objectName given in Qt Designer, with the same capitals.
mistake-widget-method = This widget has no such method
mistake-widget-method-why = Check the spelling and the capitals of {$name}, and that it suits this kind of widget.
mistake-text-of-text-edit = A Text Edit is read like a Line Edit
mistake-text-of-text-edit-why = A QTextEdit has no text(). Use toPlainText(), or a QLineEdit.
mistake-text-of-number = A number is given where a text is needed
mistake-text-of-number-why = {$name} takes only a text. Convert the value with str().
mistake-number-in-cell = A number is put in a table without str()
mistake-number-in-cell-why = The cells that should hold numbers are blank. QTableWidgetItem(12) gives a blank cell, without any error: write QTableWidgetItem(str(12)).
mistake-rows-pile-up = Rows pile up
mistake-rows-pile-up-why = Each click adds its rows to those already there. Empty the table with setRowCount(0), and the list with clear(), before filling them.
mistake-file-overwritten = The file is emptied at each click
mistake-file-overwritten-why = Opening a file with "wb" or "w" erases it. To add to its end, open it with "ab" or "a".
mistake-hidden-by-except = An except hides an error
mistake-hidden-by-except-why = An except catches this error and goes on as if nothing had happened: {$name}. Name the exception that is expected, as in except EOFError.

## --explain

explain-window = Window
explain-widget = {$wanted} is {$name}.
explain-widget-missing = {$wanted} was not found.
explain-clicked = "{$caption}" is clicked through {$name}.
explain-called = "{$caption}" leads nowhere, so {$name} is called in its place.
explain-seen-in-window = The handlers were run on a few scenarios, and seen to call: {$names}.
explain-as-text = {$role} is passed as text.
explain-as-number = {$role} is passed as a number.
