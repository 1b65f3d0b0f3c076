### Choosing a game and setting it up.

## The built-in editions: a name, a few words, and the age and the time for two to four people.

setup_offer =
    { $id ->
        [race_snakes] Snakes and Ladders
        [race_classic] Race
        [business_family] Business for families
        [business_classic] Business
        [business_evening] Business in an evening
        [business_metro] Business (Metro)
        [business_metro_boxed] Business from the Metro box
       *[business_boxed] Business from the box
    }
setup_offer_blurb =
    { $id ->
        [race_snakes] up ladders, down snakes, to 100
        [race_classic] a dash to the goal with one die
        [business_family] short, no fines, and buying pays
        [business_classic] buy cities and collect rent
        [business_evening] the full game, in one sitting
        [business_metro] another board, of 40 squares
        [business_metro_boxed] 40 squares, stations and shuffled cards
       *[business_boxed] the full game, to the last player
    }
# From one person against the computer to four people. A test works the minutes out.
setup_offer_fit =
    { $id ->
        [race_snakes] age 4+, 4–7 min
        [race_classic] age 4+, 2–6 min
        [business_family] age 7+, 7–10 min
        [business_classic] age 8+, 9–35 min
        [business_evening] age 10+, 15–55 min
        [business_metro] age 8+, 10–60 min
        [business_metro_boxed] age 10+, 25–55 min
       *[business_boxed] age 10+, 55–120 min
    }

## A game's fields.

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
setup_note_too_large = This game has an amount of { $amount }, which notes down to { $note } cannot pay. Choose a smaller note.
setup_no_sets = Building cannot need a set in a game without sets. Have sets, or let building do without one.
setup_no_jail_turns = A double cannot open the jail in a game with no turns in jail. Have such turns, or do without the doubles.
setup_no_free_square = This board has no free square on which to win a pot. Choose one that has, or do without the pot.
setup_over_limit = This edition takes 2 to { $most } players, not { $found }. The house rule { $rule }={ $found } seats them all.
setup_raised = raised to { $most }, to seat everyone
setup_exact_count = This game takes exactly { $most } players, not { $found }. The house rule "{ $rule }" changes that.
setup_count = This game takes { $least } to { $most } players, not { $found }.
setup_lone_bot = One bot has no one to play with. Add a player or another bot.
setup_no_bots = This game has no bots to choose from. Give names instead.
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
setup_rules_set_aside = Your changes that this edition leaves out
setup_bots = Computer players
setup_bot_if_alone = one, if you are alone
setup_add_bot = Add a computer player
setup_remove_bots = Remove them all
setup_how_many = How many players? (1 to { $most }; alone, you play the computer)
setup_how_many_besides = How many players? (1 to { $most }, besides the computer)
setup_name_of = Name of player { $number }
