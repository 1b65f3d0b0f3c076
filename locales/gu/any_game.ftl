undone_move = { $name } ની ચાલ "{ $answer }" પાછી લીધી.
