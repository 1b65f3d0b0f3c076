undone_move = { $name } की चाल "{ $answer }" वापस ली गई।
