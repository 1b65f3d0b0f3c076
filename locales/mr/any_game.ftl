undone_move = { $name } यांची "{ $answer }" ही चाल मागे घेतली.
