## The Game of Life

life-bad-rule = “{$rule}” is not a rule that bareme knows. Write it like B3/S23, without B0.
life-bad-size = --size takes ROWSxCOLUMNS, from {$rows}x{$columns} for this pattern up to {$limit}x{$limit}.
life-too-long = the limit for a grid of this size is {$limit} generations.
life-too-wide = The pattern now spans more than {$limit} cells, and is not drawn.
life-still = still life, period 1
life-oscillator = oscillator, period {$period}
life-spaceship = spaceship, period {$period}, displacement: {$down} down, {$right} right
life-dies = dies out at generation {$after}
life-other = unclassified: its first shape does not come back within {$limit} generations
pattern-unknown = {$name} is neither a file nor a known pattern. Known patterns: {$known}.
pattern-header = the header must read like “x = 3, y = 3”.
pattern-board = “:{$board}” is not a grid that bareme knows. Write :T100,80 for a torus or :P100,80 for a bounded grid, large enough for the pattern and up to {$limit} a side.
pattern-too-large = the pattern is past the limit of {$limit} by {$limit} cells.
pattern-outside = a live cell lies outside the {$rows} rows and {$columns} columns of the header.
pattern-symbol = “{$symbol}” is not a cell. Use only: {$allowed}
pattern-unfinished = the pattern does not end with “!”. The file may be cut short.
pattern-empty = the file holds no pattern.
structure-acorn = Acorn
structure-beacon = Beacon (oscillator)
structure-beehive = Beehive (still life)
structure-blinker = Blinker (oscillator)
structure-block = Block (still life)
structure-boat = Boat (still life)
structure-diehard = Diehard
structure-glider = Glider (spaceship)
structure-gosper-gun = Gosper’s glider gun
structure-lightweight-spaceship = Lightweight spaceship
structure-loaf = Loaf (still life)
structure-pentadecathlon = Pentadecathlon (oscillator)
structure-puffer = Puffer train
structure-pulsar = Pulsar (oscillator)
structure-r-pentomino = R-pentomino
structure-toad = Toad (oscillator)
