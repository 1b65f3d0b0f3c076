### The review of a game. A $chance, a $gain and a $cost arrive as percentages, such as 12%. It is kind to everyone.

review_invitation = Was it luck, or choices? See the review:
review_chart = Chance of winning, turn by turn
review_note =
    { $is_exact ->
        [yes] These chances are exact.
       *[no] These chances come from imagined games in which all play alike, and are good to a few points.
    }
review_swings = What decided it
review_swing = Round { $round }: { $name }'s chance rose from { $from } to { $to }.
review_players =
    { $has_choices ->
        [yes] Luck and choices
       *[no] It was all luck
    }
review_luck =
    { $way ->
        [good] The dice were kind to { $name }.
        [bad] The dice were hard on { $name }.
       *[even] The dice neither helped nor hurt { $name } much.
    }
# It follows the sentence above, and is about the same player.
review_choices =
    { $way ->
        [good] Good choices helped.
        [bad] Other choices could have done better.
       *[even] Choices made little difference.
    }
# Short labels for what raised or lowered a player's chance.
review_share =
    { $kind ->
        [luck] Luck
        [choices] Own choices
       *[others] Others' choices
    }
# $answer is what a button said.
review_best_move = Best move, in round { $round }: "{ $answer }". It added { $gain } to the chance of winning.
# $what is whole sentences.
review_stroke =
    { $is_best ->
        [yes] Best luck, in round { $round }: { $what }
       *[no] Worst luck, in round { $round }: { $what }
    }
review_peak = The chance of winning was at its best in round { $round }, at { $chance }.
review_moments =
    { $count ->
        [0] No choice was clearly a mistake
       *[other] Choices to think about again
    }
review_moment = Round { $round }: { $name } chose "{ $answer }".
review_better = "{ $answer }" would have added { $cost } to the chance of winning.
review_try = Try from here: { $command }
review_is_a_copy = This is a second try, with new dice. The first game stays as it was.
review_no_such_move = { $file } has no such move: its moves number { $moves }. To see which are worth another try, run: { $command }
review_dice = Are the dice fair?
review_fairness =
    { $fairness ->
        [too_few] There were too few throws to tell.
        [rare] These throws are very uneven. Fair dice do that in fewer than one game in 1,000.
       *[ordinary] Yes. Fair dice can give throws as uneven as these.
    }

## The family's record. $gap is a sum, or a number of squares.

record_title = The family's record
record_wins = { $wins } won, of { $games }
record_comeback = Best comeback: { $name } was { $gap } behind after round { $round } of { $title }, and won.
record_invitation = { $name } has beaten the { $beaten } 3 times in a row. Try the { $next } next!
record_empty = No game has been finished yet.
