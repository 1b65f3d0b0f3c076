### What is said of a game that has no sentence of its own for it.

undone_move = Took back { $name }'s "{ $answer }".
