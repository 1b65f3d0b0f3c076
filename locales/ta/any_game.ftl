undone_move = { $name } ஆடிய "{ $answer }" வாபஸ் ஆனது.
