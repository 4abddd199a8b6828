## What Python’s common exceptions mean

exception-name = This line uses the name {$first}, which has no value here. Check its spelling, and that it is set first.
exception-unbound = This line reads {$first} before the function has given it a value.
exception-pop = This line takes an item out of a list that is empty.
exception-index = This line asks for a position that does not exist. With n items, positions go from 0 to n − 1.
exception-key = This line asks for the key {$first}, which is not there.
exception-zero = This line divides by zero.
exception-int = This line tries to make an integer of {$first}, which is not one.
exception-float = This line tries to make a number of {$first}, which is not one.
exception-empty = This line calls {$first} on something that is empty.
exception-absent = This line looks for a value that is not there.
exception-none = This line uses None as if it were a result. A function without return gives None, and so do methods such as sort and append.
exception-attribute = This line asks for {$second} on a value of type {$first}, which has no such thing.
exception-operands = This line combines a value of type {$first} with one of type {$second}, which Python cannot do.
exception-not-callable = This line puts brackets ( ) after a value of type {$first}, which is not a function.
exception-no-items = This line looks for items in a value of type {$first}, which has none.
exception-immutable = This line changes an item of a value of type {$first}, which cannot be changed. Build a new one.
exception-arguments = This line calls {$first} with too many or too few arguments.
exception-file = This line opens the file {$first}, which does not exist.
