undone_move = { $name } వేసిన "{ $answer }" ఎత్తు రద్దయింది.
