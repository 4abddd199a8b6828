## The desk

desk-running = The desk is at the address below. Keep this window open, and press Ctrl-C to stop.
desk-no-browser = No browser could be opened. Copy the address into one.
desk-cannot-listen = the desk cannot listen on port {$port}: {$error}. Choose another with --port.
desk-forbidden = Open the exact address that bareme printed. It changes each time the desk starts.
desk-offline = The desk does not answer, so this was not done. Start bareme again, and use the page that it opens.
desk-busy = A class is being marked. Wait for it to finish.
desk-one-file = Drop one file only.
desk-no-class = No class is open yet.
desk-too-large = This is past the limit of {$limit} MB or {$files} files. For more, use “bareme grade”.
desk-mark = Mark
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
desk-sheets = Pupils’ sheets
desk-reopen = Reopen earlier results
desk-folder = Path of an output folder
desk-open = Open
desk-points = Points
desk-comment = Comment for the pupil
desk-undo = Undo
desk-saved = ✓ Saved
desk-previous = Previous
desk-next = Next
desk-position = Pupil {$position} of {$count}
desk-position-flagged = {$position} of {$count} to review
desk-keys = ← → pupil · 1–9 question · Enter saves · Esc cancels
desk-points-invalid = Not saved. Type the points, in quarters from 0 to {$max}, or press Esc to cancel.
desk-no-program = There is no Python program in what was dropped, so nothing was marked or changed.
desk-which-class = {$count ->
    [one] One hand-in was found: {$pupils}. Does it
    *[other] {$count} hand-ins were found: {$pupils}. Do they
    } belong to {$class}?
desk-would-replace = {$count ->
    [one] Adding replaces the work of one pupil who has the same id.
    *[other] Adding replaces the work of {$count} pupils who have the same ids.
    }
desk-add = Add to this class
desk-new-class = Mark as another class
desk-cancel = Cancel
explore-play = Play
explore-pause = Pause
explore-step = Step
explore-population = Population
explore-hint = Click or drag to draw cells.
explore-rows = Rows
explore-columns = Columns
explore-edges = Edges
explore-bounded = Bounded, as in the exam
explore-torus = Torus
explore-unbounded = Unbounded
explore-structure = Known structure
explore-choose = Place one…
explore-random = At random
explore-clear = Clear
explore-speed = Speed
explore-save-title = Make it an exam case
explore-case-name = my-grid
explore-generations = Generations
explore-save = Save as TOML
explore-too-large = The limit is {$side} by {$side} cells shown, and {$cells} live cells.
