### The board editor.

editor_copy_name = Our { $name }
editor_own_board = a board of your own
editor_playable = It can be played: { $blurb }.
editor_mistakes =
    { $count ->
        [one] Mend 1 mistake to play it.
       *[other] Mend { $count } mistakes to play it.
    }
editor_squares = Squares
editor_add_square = Add a square
editor_new_city = City { $number }
editor_card = { $deck }, on a throw of { $total }
editor_shuffled_card = { $deck }, card { $number }
editor_add_card =
    { $is_shuffled ->
        [yes] Add a card
       *[no] Type a shuffled deck instead
    }
editor_next_card = Next card
editor_clear_cards = Pick by the throw instead
editor_cleared_cards = The shuffled deck is removed.
editor_add_after = Add one after
editor_jumps = Snakes and ladders
editor_add_jump = Add a snake or a ladder
editor_clear_jumps = Remove all snakes and ladders
editor_cleared_jumps = All { $count } snakes and ladders are removed.
editor_remove = Remove
editor_removed = { $part } is removed.

## A form.

editor_field =
    { $key ->
        [name] Name
        [kind] Kind
        [colour] Colour
        [price] Price
        [rent] Rent
        [house_rent_1] With 1 house
        [house_rent_2] With 2 houses
        [house_rent_3] With 3 houses
        [house_rent_4] With 4 houses
        [hotel_rent] With a hotel
        [house_cost] A building costs
        [mortgage] Mortgage
        [times_dice] Rent times the throw
        [pair] Pairs with
        [pair_rent] Rent with both
        [text] The card says
        [effect] What happens
        [to] Leads to
        [via_start] With salary for passing Start
        [steps] Squares on, or back with a minus
        [per_hotel] For each hotel
        [at_most] At most
        [from] From square
        [leads_to] To square
        [group] Group, such as stations
        [forward] Walks there
        [nearest] Which group
        [rent_times] Rent times
       *[amount] Amount
    }
editor_kind =
    { $kind ->
        [start] Start
        [city] City
        [service] Service
        [fee] Fee
        [rest] Fee and a turn
        [go_to] Go to
        [jail] Jail
        [income_tax] Income tax
        [chance] Chance
        [chest] Chest
        [event] Event
       *[free] Free
    }
editor_colour =
    { $colour ->
        [red] Red
        [orange] Orange
        [yellow] Yellow
        [green] Green
        [cyan] Cyan
        [blue] Blue
        [pink] Pink
       *[brown] Brown
    }
editor_effect =
    { $effect ->
        [pay] Pay the bank
        [receive] The bank pays
        [collect_from_each] Each pays you
        [pay_each] Pay each player
        [pay_per_site] Pay per site
        [pay_per_house] Pay per house
        [go_to] Go to a square
        [go_to_nearest] Go to the next of a group
        [jail_free] Keep, to leave jail
       *[move] Move on or back
    }
editor_none = None

## Mistakes, where the words for a file would not do.

editor_fill_in = Fill this in.
editor_two_jumps = Another snake or ladder begins there. Choose another square.
editor_one_start = The first square is the start, and no other is. Change the kind.
editor_leads_onward = A token cannot be sent to { $name } from here. Choose a square of another kind.
editor_unplayable = That board has a mistake. Mend it under Your boards: { $problem }
editor_too_large = That board is too large: the limit here is { $kilobytes } kB. Shorten its names and cards, or check that this is the right file or link.
editor_bad_copy = A board in that copy is damaged.
editor_bad_link = That link holds no board. It may have been cut short: ask for it again, or for the board as a file.

## Trying a board out.

trial_title = How it plays
trial_heading = { $players } players, in { $games } games by the computer
trial_length = Half the games end within { $median } rounds, and nine in ten within { $most }.
trial_unfinished = { $unfinished } had not ended after { $rounds } rounds.
trial_fair = No seat has a clear edge. In the order of play, they win { $shares }.
trial_unfair = Seat { $seat } has an edge, so draw the order by lot. In the order of play, the seats win { $shares }.
trial_ruin =
    { $count ->
        [0] No one went bankrupt.
        [one] One player went bankrupt, over { $causes }.
       *[other] { $count } players went bankrupt, mostly over { $causes }.
    }
trial_cause =
    { $cause ->
        [rent] rent
        [gift] gifts
        [fine] fines
        [card] cards
        [bail] bail
        [income_tax] income tax
       *[fee] fees
    } ({ $share })
