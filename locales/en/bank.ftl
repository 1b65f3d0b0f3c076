### Keeping the bank for a table with its own board and dice.

bank_put_token = Put { $name }'s token on { $square } (square { $number }).
bank_deal_is_agreed = Both agree

## Corrections.

bank_transfer = Move cash
bank_transfer_advice = For money that changed hands at the table, or was entered wrongly.
bank_from = From
bank_to = To
bank_sum = Sum
bank_the_bank = the bank
bank_place = Move a token
bank_place_advice = The token is only put there: no rent, salary, card or missed turn follows.
bank_whose = Whose token
bank_square = Square
bank_deed = Hand a deed over
bank_deed_advice = No cash moves. Buildings and any mortgage go with it; the bank takes it back bare.
bank_site = Site
bank_meaning =
    { $word ->
        [transfer] put right what someone has, by a payment
        [deed] hand a site to a player or the bank, for nothing
        [result] end the auction as it ended aloud
       *[place] put a token on any square, which takes no effect
    }
bank_cue_square = a name, or 0 to { $last }
bank_cue_sum = an amount
bank_keys = ↑↓ choose a row. ←→ or digits change it.
bank_placed = A correction: { $name }'s token is now on { $square } (square { $number }).
bank_handed_over =
    { $to_bank ->
        [yes] A correction: { $site } goes back to the bank.
       *[no] A correction: { $site } now belongs to { $owner }.
    }
bank_corrections_made =
    { $count ->
        [one] The table made 1 correction.
       *[other] The table made { $count } corrections.
    }

## Why one is not made.

bank_not_now =
    { $real ->
        [yes] No correction is made while an offer is open. Answer it first, or undo.
       *[no] Corrections are for games with real dice. Here, undo takes back a slip.
    }
bank_not_clear = { $typed } is no clear answer. Type { $answers }.
bank_malformed = Type "{ $word }" alone to be asked, or write it as: { $example }
bank_in_question = The open question depends on that. Answer it first, or undo if the throw or a bid was wrong.
bank_no_such_site = That square has no deed. Name a city or a service.
bank_not_playing = That player is not in the game. Name one who is.
bank_same_party = It must go from one to another. Choose someone else to get it.
bank_out_of_range = Give a sum from { $least } to { $most }.
bank_short_of_cash = { $name } has only { $cash }. Give a smaller sum.
bank_no_such_square = There is no such square. They run from 0 to { $last }.

## An auction that was held aloud.

bank_result = Enter the result
bank_result_advice = Bid for { $site } aloud, from { $least }. Then say who won.
bank_winner = Sold to
bank_no_one = no one
bank_winning_bid = Winning bid
bank_winner_is_short = { $name } is { $short } short. Enter a lower bid, or pass for the others until { $name } is asked, and raise it from their sites.
