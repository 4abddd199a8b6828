## General

error = error: {$problem}
written = Written to {$path}
at-line = Line {$line}: {$what}
in-question = {$question}: {$what}
file-missing = {$path} does not exist. Check the path.
file-unreadable = {$path} cannot be read: {$error}
file-unwritable = {$path} cannot be written: {$error}. Close it if it is open in another program, and check the free space.
file-too-large = {$path} is past the limit of {$limit} MB.
folder-not-empty = {$path} already holds something. Name a new or empty folder.
cause-missing = it was not found
cause-denied = access is denied
cause-full = the disk is full
cause-folder = a folder has this name
cause-file = a file stands in the way
cause-busy = another program is using it
cause-system = system error {$code}
cause-damaged = its content is damaged, or in another format

## TOML files

toml-typographic = this is not valid TOML{$detail}. The line has a no-break space or curly quotes: type plain ones, except inside a text.
toml-syntax = this is not valid TOML{$detail}. Check the quotes, commas and brackets.
toml-unknown-key = unknown key “{$key}”. Remove it, or use one of: {$known}.
toml-unknown-value = unknown value “{$value}”. Use one of: {$known}.
toml-missing-key = the key “{$key}” is missing. Add it here.
toml-wrong-type = this value is of the wrong kind{$detail}. Text goes between quotes, and numbers do not.
toml-format = this file has format {$found}, and this bareme reads format {$supported}. Use a newer bareme.
toml-no-format = the file does not state its format. Add “format = {$supported}” as its first line.
points-not-quarters = points go in quarters, from 0 to 1000. Write for example 0.25, 0.5 or 2.
grid-ragged = row {$row} of this grid has {$found} cells where the first has {$wanted}. Give every row the same length.
