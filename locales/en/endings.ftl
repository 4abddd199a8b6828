## How a run ended

ending-out-of-input = The program asks for more input when all of it has been typed.
ending-died = Python itself stopped abruptly while running this program.
ending-fault = bareme itself failed on a case, so this mark may be too low ({$message}).
ending-syntax = Syntax error on line {$line}: {$message}
limit-steps = This loop does not end (limit: {$limit} steps).
limit-time = The program takes too long (time limit: {$limit} s).
limit-memory = The program uses too much memory (limit: {$limit} MB).
limit-output = The program prints too much (output limit: {$limit} KB).
limit-file-size = The program writes too large a file (file size limit: {$limit} KB).
limit-recursion = The recursion does not end (limit: {$limit} nested calls).
