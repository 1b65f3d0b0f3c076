### Choosing a game and setting it up.

setup_business_blurb = buy cities, collect rent and stay solvent
setup_race_blurb = a dash to the goal with one die
setup_board_blurb = another board, of { $squares } squares
setup_track_blurb = up the ladders and down the snakes to { $goal }
setup_family = Business for families
setup_family_blurb = quicker, no fines, and buying pays

setup_edition = Edition
setup_edition_help = This edition: { $blurb }.
setup_lot = Seats
setup_lot_help = Who throws first, and who follows.
setup_lot_value =
    { $by_lot ->
        [yes] drawn by lot
       *[no] in the order given
    }
setup_dice = Dice
setup_dice_help = With your own dice, you throw them and type what they show.
setup_dice_value =
    { $real ->
        [yes] your own, and pasa keeps the score
       *[no] thrown by pasa
    }

## Why something cannot be set.

setup_not_offered = That is not on offer here. Choose one that is listed.
setup_dead_end = The race could then not be finished: no throws lead from position { $position } to the goal. Choose another goal or finish.
setup_exact_count = This game takes exactly { $most } players, not { $found }. The house rule "{ $rule }" changes that.
setup_count = This game takes { $least } to { $most } players, not { $found }.
setup_lone_bot = One bot has no one to play with. Add a player or another bot.
setup_no_bots = Bots play only Business: Race has nothing to decide. Give names instead.
setup_name_blank = A name cannot be blank. Type at least one letter.
setup_name_too_long = A name has at most { $most } characters. Type a shorter one.
setup_name_control = A name cannot hold the control character { $code }. Type it without.

## A terminal's first menu, and its set-up.

start_welcome = pasa: two board games
start_phones = Play on phones
start_phones_blurb = everyone on your network scans a code and joins
start_continue = Continue
setup_start = start
setup_go_back = go back
setup_no_change = no change
setup_house_rules = House rules
setup_rules_unchanged = as in this edition
setup_bots = Computer players
setup_bot_if_alone = one, if you are alone
setup_add_bot = Add a computer player
setup_remove_bots = Remove them all
setup_how_many = How many players? (1 to { $most }; alone, you play the computer)
setup_how_many_besides = How many players? (1 to { $most }, besides the computer)
setup_name_of = Name of player { $number }
