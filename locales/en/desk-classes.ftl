## Classes at the desk

revision-before = Before
revision-after = After
revision-change = Change
revision-count = {$moved ->
    [0] No mark moves.
    [one] One mark moves. Unchanged: {$unmoved}.
    *[other] {$moved} marks move. Unchanged: {$unmoved}.
    }
revision-overrides-kept = {$count ->
    [one] Your change to the points is kept.
    *[other] Your {$count} changes to the points are kept.
    }
revision-override-lost = {$pupil}: the points that you gave for {$question} ({$points}) no longer fit the exam, and stay with the earlier results.
revision-outdated = {$class} has changed meanwhile, so its new marks were not kept. Open the class, and mark it again from its page.
desk-drop-more = Drop a late hand-in, the class list or the Moodle worksheet here
desk-drop-more-hint = Your changes to the points are kept.
desk-drop-window = Drop your {$file} here, together with its .ui file
desk-reopen-hint = Give the folder’s path to work in it. Dropping it on this page opens a copy.
desk-earlier = Earlier results
desk-moodle = Download the Moodle worksheet
desk-print = Print the sheets
desk-groups = Groups
desk-question = By hand
classes-date = Date
classes-pupils = Pupils
again-start = Mark again
again-revised = The exam has changed since this class was marked. “Mark again” shows whose marks would move.
again-title = {$class}, marked again
again-keep = Keep these marks
again-forgotten = These marks are no longer at hand, so nothing was changed. Mark the class again.

## A drop

drop-found = {$count ->
    [one] One hand-in was found
    *[other] {$count} hand-ins were found
    }
drop-class = Class
drop-new-class = A new class
drop-add-to = Add to {$class}
drop-name = Name of the class
drop-no-name = Give the class a name.
drop-exam = Exam
drop-layout = Each pupil has
drop-guessed = As guessed
drop-folders = A folder
drop-files = A file
drop-depth = Pupils are
drop-level = {$depth ->
    [0] What was dropped
    [one] Directly inside
    *[other] {$depth} levels down
    }
drop-doubt-pupil = {$path} was taken for one pupil, but may hold several.
drop-doubt-group = {$path} was taken for a group of pupils, but may be one pupil’s.
drop-other-reading = Read it the other way
drop-displaces = This desk has one results folder, so the new class takes the place of {$class}, which is kept among the earlier results.
drop-joins = Joins the class.
drop-same = Unchanged.
drop-replaces = Replaces the earlier work.
drop-mark = Mark this class
drop-add = Add to the class
drop-list-needs-class = A class list or a Moodle worksheet belongs to a class. Open the class, and drop it on that page.
drop-results-copied = These results were copied to {$path}. Your changes go there, and the folder that you dropped stays as it is.

## Review

review-all = All pupils
review-by-hand = {$question} by hand
review-mark-by-hand = Mark {$question} by hand ({$count})
review-see = Mark as seen
review-seen = ✓ Seen
review-confirm = Keep these points
review-files = Files:
review-not-kept = too large, or unreadable
review-question-keys = Enter saves and goes down · ↑ ↓ pupil · Tab comment · Esc cancels
review-groups-hint = The pupils of a group made the same slip, or gave the same wrong answers. Look at one, and decide for all.
review-no-groups = No two pupils fail a question in the same way.
review-group = group
review-group-size = {$count} pupils
review-group-title = {$count} pupils fail in the same way, for a computed {$points} / {$max}
review-decide = Give to the whole group
review-undecide = Undo for the group
review-decided = You gave {$points} / {$max}.
review-exception = exception
review-exceptions = {$count ->
    [one] One exception.
    *[other] {$count} exceptions.
    }
review-joined-since = {$count ->
    [one] One pupil has joined since, and has the computed points.
    *[other] {$count} pupils have joined since, and have the computed points.
    }
review-exception-hint = To make an exception, change a pupil’s own points below.
review-group-gone = The class was marked again and this group is no more, so nothing was done. Open the groups again.
review-group-all-exceptions = Every pupil of this group has points of their own, so nothing was changed. Undo those first.
