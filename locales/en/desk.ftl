## The desk

desk-running = The desk is at the address below. Keep this window open, and press Ctrl-C to stop.
desk-no-browser = No browser could be opened. Copy the address into one.
desk-cannot-listen = the desk cannot listen on port {$port}: {$error}. Choose another with --port.
desk-forbidden = Open the exact address that bareme printed. It changes each time the desk starts.
desk-offline = The desk does not answer, so this was not done. Start bareme again, and use the page that it opens.
desk-busy = A class is being marked. Wait for it to finish.
desk-one-file = Drop one Python program only.
desk-no-class = No class is open yet.
desk-too-large = This is past the limit of {$limit} MB or {$files} files. Drop a part of it, and then add the rest.
desk-program-too-large = This file is larger than {$limit} MB. Drop the Python program alone.
desk-cannot-check = This program could not be tried on this computer. Tell your teacher: the reason is in bareme’s window.
desk-upload-broken = The files could not all be read, so nothing was done. Drop them again.
desk-fault = bareme itself failed, so this may not have been done. Load the page again.
desk-close = Close
desk-classes = Classes
desk-mark = Marks
desk-review = Review
desk-check = Check
desk-explore = Explore
desk-drop-class = Drop a class here
desk-drop-hint = A zip from Moodle, the exam room’s folder, or a file per pupil. Nothing leaves this computer.
desk-drop-program = Drop your {$file} here
desk-program-hint = You get your points, and a small example of each mistake.
desk-choose-zip = Choose a zip or files
desk-choose-folder = Choose a folder
desk-choose-file = Choose the file
desk-marking = Marking…
desk-saved-in = Results are in
desk-workbook = Download the workbook
desk-sheets = Download the sheets
desk-reopen = Reopen other results
desk-folder = Path of a results folder
desk-open = Open
desk-points = Points
desk-comment = Comment for the pupil
desk-undo = Undo
desk-saved = ✓ Saved
desk-previous = Previous
desk-next = Next
desk-position = Pupil {$position} of {$count}
desk-keys = ← → pupil · 1–9 question · Enter saves, then marks as seen · Esc cancels
desk-points-invalid = Not saved. Type the points, in quarters from 0 to {$max}, or press Esc to cancel.
desk-no-program = There is no Python program in what was dropped, so nothing was marked or changed.
desk-would-replace = {$count ->
    [one] Adding replaces the work of one pupil who has the same id.
    *[other] Adding replaces the work of {$count} pupils who have the same ids.
    }
desk-cancel = Cancel
