## How a run ended

ending-out-of-input = The program asks for more input when all of it has been typed.
ending-died = Python itself stopped abruptly while running this program.
ending-fault = bareme itself failed on a case, so this mark may be too low ({$message}).
ending-syntax = Syntax error on line {$line}: {$message}
limit-steps = This loop does not end (limit: {$limit} steps).
limit-time = The program takes too long (time limit: {$limit} s).
limit-total = This code has used up its share of the time, so the case was not run to its end (limit: {$limit} s for all the cases together).
limit-memory = The program uses too much memory (limit: {$limit} MB).
limit-output = The program prints too much (output limit: {$limit} KB).
limit-file-size = The program writes too large a file (file size limit: {$limit} KB).
limit-recursion = The recursion does not end (limit: {$limit} nested calls).
ending-in-substitute = A right function was put in place of yours, and it cannot work on what this code passes to it.
limit-steps-slow = The program has not finished after {$limit} steps. Its method may be too slow for this input.
internal-error = internal error
