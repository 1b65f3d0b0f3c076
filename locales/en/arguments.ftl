### A wrong command line. In English the parser words its own errors; other languages use these.

arguments_bad_value = { $value } will not do for { $flag }.
arguments_no_value = { $flag } needs a value.
arguments_unknown = { $typed } is not a command or a flag here.
arguments_missing = This also needs { $flags }.
arguments_conflict = { $flag } cannot be given together with { $others }.
arguments_twice = { $flag } can be given only once.
arguments_wrong = This command line cannot be used.
arguments_see_help = { $flag } lists what can be given.

## What to give instead. These are used in English too.

arguments_choose = Choose { $values }.
arguments_number = Give a whole number from { $least } to { $most }.
arguments_dice = Give faces from 1 to 6, such as 3,4,6,6, or the word { $word }.
arguments_misplaced = Only { $flag } can stand before a command. Put the other flags after it.
