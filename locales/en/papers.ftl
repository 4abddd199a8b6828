## Questions marked by hand

question-manual = Marked by the teacher
exam-manual-has-cases = a manual question is marked by you alone, so it has no criterion and no case. Remove them, or change its kind.
manual-pending = To be marked by the teacher.
manual-given = Marked by the teacher.
manual-provisional = This total is not final: {$questions}, out of {$points}, {$count ->
    [one] is
    *[other] are
    } still to be marked by the teacher.
manual-class-provisional = {$count ->
    [one] One total is
    *[other] {$count} totals are
    } not final: {$questions} must be marked by hand.
manual-not-final = not final
manual-moodle-blank = The grade is left blank for {$count ->
    [one] one pupil
    *[other] {$count} pupils
    }, until {$questions} is marked by hand.

## Files

exam-file-is-a-list = a value that is kept in a file is a list, and has a name such as file = "Stock.dat". Add the name, or remove its type.
exam-file-is-not-filled = {$name} is a file. Give its mode under “opens”, or name it under “writes”.
exam-file-is-a-value = {$name} holds the value {$value}. Write its content under “given”, as {$value}.
exam-opens-no-file = {$name} is not declared as a file. Add its name in [values], as in file = "Stock.dat".
exam-bad-mode = the mode of {$name} must be one of: {$known}. Use another, or change “pickled” in its declaration.
exam-bad-file = a file holds a text, or an array of records. Write one or the other.
form-record = The values in {$name} are right, in another form: a number is kept as text, or the records are not dictionaries dumped one by one.
draft-bad-pickle = {$name} is damaged, or holds more than numbers, texts, lists and dictionaries. Move it away from the solution, or write it again.
draft-supplied-pickle = {$name} is taken for a file that the subject supplies. If it is only left from a run of your solution, delete it and draft again.

## Required calls, and the allowed functions

exam-calls-misplaced = this question judges no code, so it cannot ask for calls. Remove “calls”.
exam-calls-missing = the view “calls” needs the functions to call. List them in the question’s “calls”.
criterion-calls = The calls asked for
lost-call = The subject asks for a call to {$name}, and this code makes none.
lost-recursion = The subject asks for {$name} to be recursive, and it never calls itself.
function-unlisted = {$name}, which is not among the functions allowed

## Random values

exam-draws-misplaced = “draws” names what a function gives: a parameter in “fills”, a file that it writes, or one value for what it returns. {$name} is none of these.
note-by-chance = {$question} expects the reference’s own random values, so a right program that draws in another way may lose points. Name them in “draws”, on the question of the function that draws them.
review-chance = {$question} expects the reference’s own random values, and this program may only draw others. Name them in “draws” to judge them by their conditions.
remark-draws = {$question} was also run on the values that the solution’s {$name} draws, so that its results could be checked.
lost-not-random = The result is the same on every run, so it is not drawn at random.
lost-never-drawn = {$value} is never drawn, in {$count} runs.
compared-drawn = {$name} drawn at random (any such draw is right)
drawn-count = of length {$count}
drawn-range = from {$low} to {$high}
drawn-letters = made of {$letters}
drawn-distinct = all different
drawn-increasing = in increasing order
drawn-decreasing = in decreasing order

## Several programs, and supplied files

program-missing = The program {$file} was not handed in.
lost-supplied = The files supplied with the subject already earn this, so it counts only as far as your own work earns points.
note-supplied-whole = The supplied files earn all of {$question}, so every pupil who earns anything else gets its points. Give them to another question.
