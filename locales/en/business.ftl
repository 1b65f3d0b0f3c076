### Playing Business. A $total of 12 is the highest throw, so nothing is "12 or more".

## Questions.

business_ask_throw = { $name }'s turn, on { $square } with { $cash }.
business_ask_first_throw =
    { $total ->
        [12] { $name }'s turn. It takes 12 to start.
       *[other] { $name }'s turn. It takes { $total } or more to start.
    }
business_ask_buy =
    { $takes_house ->
        [yes] { $site } is for sale at { $price }. Its rent is { $rent }, or { $house_rent } with a house.
       *[no] { $site } is for sale at { $price }. Its rent is { $rent }.
    }
business_declining_costs = Declining costs a { $fine } fine.
business_declining_is_free = Declining is free.
business_ask_build = A house on { $site } costs { $cost }, and takes its rent from { $rent } to { $house_rent }.
business_has = { $name } has { $cash }.
business_has_too_little = { $name } has { $cash }, which is { $short } short: sell first, or say no.
business_is_short = { $name } is { $short } short.

## Answers: each has a label, what it costs, and its meaning in a list of answers.

business_throw_meaning = throw the dice
business_buy = Buy { $site }
business_buy_meaning = buy this site
business_decline = Decline
business_decline_meaning = leave this site unsold
business_build = Build a house
business_build_meaning = build a house here
business_skip = Skip
business_skip_meaning = build nothing
business_sell = Sell
business_sell_meaning = list your sites; with a name or number, sell that one for good
business_free = free
business_fine = { $fine } fine

## The list of sites to sell. $sell and $mortgage are the two words that can be typed.

business_sale_cue = { $sell } ({ $mortgage }) for good
business_sale_title = Sell to the bank
business_sale_which = { $name } has { $cash }. Which site is to be sold?
business_sale_short = { $name } has { $cash }, and is { $short } short. Which site is to be sold?
business_sale_is_final = A sale is final: the site cannot be redeemed, and a house on it is lost.
business_sell_site = Sell { $site }
business_sale_raises =
    { $house ->
        [yes] raises { $amount }, house lost
       *[no] raises { $amount }
    }
business_column_site = Site
business_column_raises = Raises
business_still_short = Still short
business_cash_then = Cash then
business_sale_covers = covered

## Why a move is not made.

business_nothing_on_offer = Nothing is on offer: you buy and build only where a throw has just brought you.
business_not_this_question = That does not answer this question.
business_debt_comes_first = The debt comes first: pick a site to sell.
business_nothing_to_sell = You have no site that can be sold now.
business_short_of_cash = You are { $short } short. Sell something first, or say no.
business_under_offer = { $site } cannot be sold while a house is offered on it.
business_not_owned = { $site } is not yours to sell.
business_can_sell = You can sell { $sites }.

## What an undo takes back.

business_undone_buy = Took back { $name }'s purchase.
business_undone_decline = Took back { $name }'s choice not to buy.
business_undone_build = Took back { $name }'s house.
business_undone_skip = Took back { $name }'s choice not to build.
business_undone_sale = Took back { $name }'s sale of { $site }.

## The story.

business_starts = { $name } starts with { $cash }: { $notes }.
business_misses_turn = { $name } misses this turn, but still collects rent.
business_throws = { $name } throws { $first } + { $second } = { $total }.
business_stays =
    { $total ->
        [12] { $name } cannot move: leaving { $start } takes a throw of 12.
       *[other] { $name } cannot move: leaving { $start } takes a throw of { $total } or more.
    }
business_moves = { $name } moves to { $square } (square { $number }).
business_is_sent = { $name } goes straight to { $square } (square { $number }).
business_draws = { $name } draws the { $deck } card for { $total }: { $card }
business_draws_caption = { $name } draws a { $deck } card.
business_card_total = for a throw of { $total }
business_declines = { $name } does not buy { $site }.
business_cannot_afford = { $name } cannot raise { $price } for { $site }.
business_no_house_service = { $name } owns { $site }. Services take no houses.
business_no_house_built = { $name } owns { $site }, which has its one house already.
business_no_house_crossings =
    { $needed ->
        [one] { $name } owns { $site }, but a house takes 1 crossing of { $start }, and { $name } has { $crossings }.
       *[other] { $name } owns { $site }, but a house takes { $needed } crossings of { $start }, and { $name } has { $crossings }.
    }
business_no_house_cash = { $name } owns { $site }, but cannot raise { $cost } for a house.
business_no_house_skipped = { $name } builds no house on { $site }.
business_tax = The tax is { $percent }% of the { $rent_earned } in rent that { $name } has earned: { $sum }.
business_repairs =
    { $houses ->
        [one] { $name } has 1 house at { $each } each: { $sum }.
       *[other] { $name } has { $houses } houses at { $each } each: { $sum }.
    }
business_rounded = That is rounded down to { $rounded }.
business_sites_left =
    { $count ->
        [0] { $name } has no sites left.
       *[other] { $name } still owns { $sites }.
    }
business_is_detained = { $name } must stay there, and will miss the next turn.
business_owes =
    { $reason ->
        [rent] { $name } owes { $creditor } { $amount } in rent for { $square }.
        [house_rent] { $name } owes { $creditor } { $amount } in rent for { $square } with its house.
        [gift] { $name } owes { $creditor } { $amount } as a gift.
        [fine] { $name } owes the bank { $amount } as a fine for not buying { $square }.
        [bail] { $name } owes the bank { $amount } in bail.
        [income_tax] { $name } owes the bank { $amount } in income tax.
        [fee] { $name } owes the bank { $amount } at { $square }.
       *[card] { $name } owes the bank { $amount } for the card.
    }
business_must_sell = { $name } has only { $cash }, and must sell.
business_is_bankrupt = { $name } can raise only { $could_raise }, and is bankrupt.
business_ends_turn = { $name } ends the turn with { $cash }.

## Payments.

business_buys = { $payer } buys { $square } from the bank for { $amount }, and has { $cash }.
business_sells =
    { $house_lost ->
        [yes] { $payee } sells { $square } to the bank for { $amount }, loses its house, and has { $cash }.
       *[no] { $payee } sells { $square } to the bank for { $amount }, and has { $cash }.
    }
business_is_paid =
    { $reason ->
        [salary] The bank pays { $payee } { $amount } in salary for crossing { $square }. { $payee } has { $cash }.
       *[card] The bank pays { $payee } { $amount } for the card. { $payee } has { $cash }.
    }
business_pays_bank =
    { $reason ->
        [house] { $payer } pays the bank { $amount } for a house on { $square }, and has { $cash }.
        [fine] { $payer } pays the bank { $amount } as a fine for not buying { $square }, and has { $cash }.
        [bail] { $payer } pays the bank { $amount } in bail, and has { $cash }.
        [income_tax] { $payer } pays the bank { $amount } in income tax, and has { $cash }.
        [fee] { $payer } pays the bank { $amount } at { $square }, and has { $cash }.
       *[card] { $payer } pays the bank { $amount } for the card, and has { $cash }.
    }
business_pays_player =
    { $reason ->
        [gift] { $payer } pays { $payee } { $amount } as a gift.
        [house_rent] { $payer } pays { $payee } { $amount } in rent for { $square } with its house.
       *[rent] { $payer } pays { $payee } { $amount } in rent for { $square }.
    }
business_nothing_changes_hands = Nothing changes hands.
business_breaks_note = The bank breaks { $payer }'s { $note } note into { $count }×{ $smaller }.
business_hands_notes =
    { $bank ->
        [pays] Notes from the bank to { $payee }: { $notes }.
        [is_paid] Notes from { $payer } to the bank: { $notes }.
       *[neither] Notes from { $payer } to { $payee }: { $notes }.
    }
business_holds = { $name } has { $cash }: { $notes }.
business_no_notes = no notes

## How things stand.

business_worth = worth { $worth }
business_bankrupt = bankrupt
business_will_miss_turn = misses a turn
# The same, in as few letters as can be.
business_sits_out = sits out
business_not_started = not started
business_site_count =
    { $sites ->
        [one] 1 site
       *[other] { $sites } sites
    }
business_whereabouts =
    { $sites ->
        [one] { $name } is on { $square } with { $cash } and 1 site.
       *[other] { $name } is on { $square } with { $cash } and { $sites } sites.
    }
business_wallet = { $name }'s notes and title cards
business_owned =
    { $has_house ->
        [yes] Owned by { $name }, with a house
       *[no] Owned by { $name }
    }
business_unsold = Unsold
business_show = How everyone stands
business_show_cash = Cash
business_show_notes = Notes
business_show_square = Square
business_show_crossings = Crossings of Start
business_show_sites = Sites
business_show_houses = Houses
business_show_rent = Rent earned
business_show_paid = Paid to the bank
business_show_received = Received from bank
business_show_worth = Net worth
