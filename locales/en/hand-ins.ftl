## Hand-ins

review-same-id = {$count} hand-ins have the id {$id}.
review-empty = The folder is empty.
review-no-program = No Python program was handed in, only: {$files}
review-several = Several programs were handed in. Marked: {$chosen}. Not marked: {$others}
review-not-listed = This pupil is not on the roster.
no-submission = no submission was found in {$path}. It should hold a folder per pupil with {$file} inside, a .py file per pupil, or an archive of these.
note-names-not-judged = Some files are named after their pupil, so their name cannot be judged: its points are given.
note-ignored = Left aside, as no pupil’s work: {$files}
intake-link = {$name} is a link or a special file, and was not followed.
intake-source-too-large = {$name} is past the limit of {$limit} KB for a program.
intake-not-text = {$name} is not a text file.
intake-damaged = The archive {$name} is damaged or protected ({$detail}). Ask for it again.
intake-rar = {$name} is a RAR archive, which bareme cannot open. Unpack it, and mark again.
intake-too-deep = {$name} is past the limit of {$limit} archives inside one another.
intake-too-many = {$name} is past the limit of {$limit} files.
intake-too-large = {$name} unpacks to more than the limit of {$limit} MB.
roster-no-match = no pupil of {$path} matches a hand-in. It needs a column of ids like the folders’ names, or of the pupils’ names.
roster-twice = {$path} gives the id {$id} to two pupils. Correct one.
