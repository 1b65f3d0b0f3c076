### Playing Business. A $total of 12 is the highest throw, so nothing is "12 or more".

## Questions.

business_ask_throw = { $name }'s turn, on { $square } with { $cash }.
business_ask_another_throw = Still { $name }'s turn, on { $square } with { $cash }.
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
business_declining_auctions = Declining puts it up for auction.
business_joins_set = It would join { $name }'s { $colour } set, at double rent.
business_nears_set =
    { $is_made ->
        [yes] It would give { $name } a { $colour } set.
       *[no] It would give { $name } { $count } { $colour } cities.
    }
business_makes_pair = It pairs with { $name }'s { $pair }, for a higher rent.
group_joins = With { $name }'s { $others }, it would earn { $rent }.
group_earns_then = { $site } would then earn { $rent }.
business_ask_build =
    { $is_hotel ->
        [yes] A hotel on { $site } costs { $cost }, and takes its rent from { $rent } to { $house_rent }.
       *[no] A house on { $site } costs { $cost }, and takes its rent from { $rent } to { $house_rent }.
    }
business_ask_bail =
    { $turns ->
        [one] { $name } is in jail, and can pay { $bail } to go on, or wait and miss 1 turn.
        [0] { $name } is in jail, where the bail of { $bail } also costs a turn.
       *[other] { $name } is in jail, and can pay { $bail } to go on, or wait and miss { $turns } turns.
    }
business_only_a_deal = Even with all that the bank would pay, { $short } is missing: only a deal can prevent bankruptcy.
business_has = { $name } has { $cash }.
# $way_out is the answer that costs nothing, as it is typed.
business_has_too_little =
    { $mortgages ->
        [yes] { $name } has { $cash }, which is { $short } short: mortgage first, or { $way_out }.
       *[no] { $name } has { $cash }, which is { $short } short: sell first, or { $way_out }.
    }
business_is_short = { $name } is { $short } short.

## Answers: each has a label, what it costs, and its meaning in a list of answers.

business_throw_meaning = throw the dice
business_buy = Buy { $site }
business_buy_meaning = buy this site
business_decline = Decline
business_decline_meaning =
    { $auctions ->
        [yes] put this site up for auction
       *[no] leave this site unsold
    }
business_build =
    { $is_hotel ->
        [yes] Build a hotel
       *[no] Build a house
    }
business_build_meaning = build here
business_skip = Skip
business_skip_meaning = build nothing
business_sell = Sell
business_sell_meaning = list your sites; with a name or number, sell that one for good
business_pay = Pay the bail
business_pay_meaning = pay the bail, and miss no turn
business_wait = Wait
business_wait_meaning = stay in jail, and pay nothing
business_give_up = Go bankrupt
business_give_up_meaning = hand over everything, and leave the game
business_give_up_warning =
    { $may_offer ->
        [yes] Go bankrupt? A deal with another player could still save { $name }.
       *[no] Go bankrupt? { $name } will be out of the game.
    }
business_give_up_ends_game = It ends the game for everyone.
business_free = free
business_to_auction = to auction
business_miss_turns =
    { $turns ->
        [one] miss 1 turn
       *[other] miss { $turns } turns
    }
business_fine = { $fine } fine

## The list of sites to sell. $sell and $mortgage are the two words that can be typed.

business_sale_cue = { $sell } ({ $mortgage }) for good
business_sale_title = Sell to the bank
business_sale_which =
    { $is_short ->
        [yes] { $name } has { $cash }, and is { $short } short. Which site is to be sold?
       *[no] { $name } has { $cash }. Which site is to be sold?
    }
business_sale_is_final = A sale is final: the site cannot be redeemed, and a house on it is lost.
business_sell_site = Sell { $site }
business_sale_raises =
    { $buildings ->
        [0] raises { $amount }
        [1] raises { $amount }, house lost
       *[other] raises { $amount }, buildings lost
    }
business_column_site = Site
business_column_raises = Raises
business_column_outcome =
    { $is_short ->
        [yes] Still short
       *[no] Cash then
    }
business_sale_covers = covered

## Why a move is not made.

business_nothing_on_offer = Nothing is on offer: that is an answer only when a throw or another player has asked for it.
business_not_this_question = That does not answer this question.
business_debt_comes_first =
    { $mortgages ->
        [yes] The debt comes first: mortgage a site, or sell a building.
       *[no] The debt comes first: pick a site to sell.
    }
business_nothing_to_sell = You have no site that can be sold now.
business_short_of_cash =
    { $mortgages ->
        [yes] You are { $short } short. Mortgage something first, or { $way_out }.
       *[no] You are { $short } short. Sell something first, or { $way_out }.
    }
business_raise_first = You are { $short } short. Raise the cash first.
business_under_offer = { $site } cannot raise cash while a house is offered on it.
business_not_owned = { $site } is not yours.
business_not_in_notes = { $amount } cannot be paid: the smallest note is { $note }.
business_try_sum = Try { $sum }.
business_any_multiple = Give a multiple of { $note }.
business_no_building_sales = In this game a building is sold only together with its site.
business_can_pay = You are not bankrupt: the bank would give you enough for this debt. Raise the cash, or make an offer.

## What an undo takes back.

business_undone =
    { $answer ->
        [buy] Took back { $name }'s purchase.
        [decline] Took back { $name }'s choice not to buy.
        [build]
            { $has_site ->
                [yes] Took back { $name }'s building on { $site }.
               *[no] Took back { $name }'s house.
            }
        [skip] Took back { $name }'s choice not to build.
        [pass] Took back { $name }'s pass.
        [pay] Took back { $name }'s bail.
        [wait] Took back { $name }'s choice to wait in jail.
        [offer] Took back { $name }'s offer.
        [accept] Took back the deal that { $name } accepted.
        [refuse] Took back { $name }'s refusal.
        [bankrupt] Took back { $name }'s bankruptcy.
        [mortgage] Took back { $name }'s mortgage of { $site }.
        [redeem] Took back { $name }'s redemption of { $site }.
        [sell_house] Took back { $name }'s sale of a house on { $site }.
        [sell_hotel] Took back { $name }'s sale of the hotel on { $site }.
        [transfer] Took back the correction of cash.
        [place] Took back the correction of a token.
        [deed] Took back the correction of a title card.
        [result] Took back the result of the auction.
        [use_card] Took back { $name }'s use of the card.
        [card] Took back { $name }'s card.
       *[sell] Took back { $name }'s sale of { $site }.
    }

## The story.

business_starts = { $name } starts with { $cash }: { $notes }.
business_misses_turn = { $name } misses this turn, but still collects rent.
business_throws = { $name } throws { $first } + { $second } = { $total }.
business_throws_again = That was a double, so { $name } throws again.
business_third_double = That is { $name }'s third double in a row, and is not moved.
business_stays =
    { $total ->
        [12] { $name } cannot move: leaving { $start } takes a throw of 12.
       *[other] { $name } cannot move: leaving { $start } takes a throw of { $total } or more.
    }
business_moves = { $name } moves to { $square } (square { $number }).
    .page = { $name } moves to { $square }.
business_is_sent = { $name } goes straight to { $square } (square { $number }).
    .page = { $name } goes straight to { $square }.
business_draws = { $name } draws the { $deck } card for { $total }: { $card }
business_draws_caption = { $name } draws a { $deck } card.
business_card_total = for a throw of { $total }
business_declines = { $name } does not buy { $site }.
business_cannot_afford = { $name } cannot raise { $price } for { $site }.
business_no_house_service = { $name } owns { $site }. Services take no houses.
business_at_home = { $name } owns { $site }, and pays nothing.
business_no_rent = { $site } is mortgaged, so { $name } pays no rent.
business_no_house_built =
    { $buildings ->
        [one] { $name } owns { $site }, which has its one house already.
       *[other] { $name } owns { $site }, which has no room for another building.
    }
business_no_house_mortgaged = { $name } owns { $site }, but cannot build while it is mortgaged.
business_no_house_set = { $name } owns { $site }, but building takes a set of its colour.
even_no_house = { $name } owns { $site }, but another city of its colour has to be built on first.
business_set_changed =
    { $is_made ->
        [yes]
            { $builds ->
                [yes] { $name } now has a { $colour } set: its rents are doubled, and it can be built on.
               *[no] { $name } now has a { $colour } set: its rents are doubled.
            }
       *[no] { $name } no longer has a { $colour } set.
    }
business_no_house_crossings =
    { $needed ->
        [one] { $name } owns { $site }, but a house takes 1 crossing of { $start }, and { $name } has { $crossings }.
       *[other] { $name } owns { $site }, but a house takes { $needed } crossings of { $start }, and { $name } has { $crossings }.
    }
business_no_house_cash = { $name } owns { $site }, but cannot raise { $cost } for a house.
business_no_house_skipped = { $name } builds no house on { $site }.
business_tax =
    { $once ->
        [yes] The tax is { $percent }% of the { $rent_earned } in rent that { $name } has earned since last here: { $sum }.
       *[no] The tax is { $percent }% of the { $rent_earned } in rent that { $name } has earned: { $sum }.
    }
business_repairs =
    { $houses ->
        [one] { $name } has 1 house at { $each } each: { $sum }.
       *[other] { $name } has { $houses } houses at { $each } each: { $sum }.
    }
business_repairs_with_hotels = { $name } pays for houses, { $houses } × { $each }, and hotels, { $hotels } × { $per_hotel }: { $sum }.
business_per_site =
    { $sites ->
        [one] { $name } has 1 site at { $each } each: { $sum }.
       *[other] { $name } has { $sites } sites at { $each } each: { $sum }.
    }
business_capped = The most is { $cap }.
business_rounded = That is rounded down to { $rounded }.
business_sites_left =
    { $count ->
        [0] { $name } has no sites left.
       *[other] { $name } still owns { $sites }.
    }
business_no_bail = { $name } cannot raise the bail of { $bail }.
business_is_detained =
    { $turns ->
        [one] { $name } must stay there, and will miss the next turn.
       *[other] { $name } stays there, and will miss the next { $turns } turns.
    }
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
business_must_sell =
    { $is_ruined ->
        [yes] { $name } has only { $cash }, and cannot raise enough from the bank.
       *[no]
            { $mortgages ->
                [yes] { $name } has only { $cash }, and must raise the rest.
               *[no] { $name } has only { $cash }, and must sell.
            }
    }
business_forfeits =
    { $to_bank ->
        [yes] What { $name } owned is for sale again: { $sites }.
       *[no] What { $name } owned goes to { $heir }: { $sites }.
    }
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
        [prize] The bank pays { $payee } { $amount } at { $square }. { $payee } has { $cash }.
        [mortgage] { $payee } mortgages { $square } for { $amount }, and has { $cash }.
        [house_sale] { $payee } sells a house on { $square } for { $amount }, and has { $cash }.
        [hotel_sale] { $payee } sells the hotel on { $square } for { $amount }, and has { $cash }.
        [correction] A correction: the bank pays { $payee } { $amount }. { $payee } has { $cash }.
        [pot] { $payee } gets the pot of { $amount }, and has { $cash }.
       *[card] The bank pays { $payee } { $amount } for the card. { $payee } has { $cash }.
    }
business_pays_bank =
    { $reason ->
        [house] { $payer } pays the bank { $amount } for a house on { $square }, and has { $cash }.
        [hotel] { $payer } pays the bank { $amount } for a hotel on { $square }, and has { $cash }.
        [redemption] { $payer } pays the bank { $amount } to redeem { $square }, and has { $cash }.
        [fine] { $payer } pays the bank { $amount } as a fine for not buying { $square }, and has { $cash }.
        [bail] { $payer } pays the bank { $amount } in bail, and has { $cash }.
        [income_tax] { $payer } pays the bank { $amount } in income tax, and has { $cash }.
        [fee] { $payer } pays the bank { $amount } at { $square }, and has { $cash }.
        [correction] A correction: { $payer } pays the bank { $amount }, and has { $cash }.
       *[card] { $payer } pays the bank { $amount } for the card, and has { $cash }.
    }
business_pays_player =
    { $reason ->
        [trade] { $payer } pays { $payee } { $amount } for the deal.
        [correction] A correction: { $payer } pays { $payee } { $amount }.
       *[gift] { $payer } pays { $payee } { $amount } as a gift.
    }
business_pays_rent =
    { $basis ->
        [set]
            { $count ->
                [one] { $payer } pays { $payee } { $amount } in rent for { $square }, doubled for the only { $colour } city.
               *[other] { $payer } pays { $payee } { $amount } in rent for { $square }, doubled for { $count } { $colour } cities.
            }
        [pair] { $payer } pays { $payee } { $amount } in rent for { $square }, paired with { $pair }.
        [houses]
            { $count ->
                [one] { $payer } pays { $payee } { $amount } in rent for { $square } with its house.
               *[other] { $payer } pays { $payee } { $amount } in rent for { $square } with its { $count } houses.
            }
        [hotel] { $payer } pays { $payee } { $amount } in rent for { $square } with its hotel.
        [group] { $payer } pays { $payee } { $amount } in rent for { $square }, one of { $count } in its group.
       *[bare] { $payer } pays { $payee } { $amount } in rent for { $square }.
    }
business_times_throw = The rent is { $each } times the throw of { $throw }.
pot_filled = It goes into the pot.
pot_label = In the pot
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
business_will_miss_turn =
    { $turns ->
        [one] misses a turn
       *[other] misses { $turns } turns
    }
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
business_owned =
    { $state ->
        [houses]
            { $houses ->
                [one] Owned by { $name }, with a house
               *[other] Owned by { $name }, with { $houses } houses
            }
        [hotel] Owned by { $name }, with a hotel
        [mortgaged] Owned by { $name }, and mortgaged
        [set] Owned by { $name }, in a set
        [pair] Owned by { $name }, with its pair
        [group] Owned by { $name }, with more of its group
       *[bare] Owned by { $name }
    }
business_unsold = Unsold
business_show = How everyone stands
business_show_cash = Cash
business_show_notes = Notes
business_show_square = Square
business_show_crossings = Crossings of Start
business_show_sites = Sites
business_show_houses = Houses
business_show_hotels = Hotels
business_show_mortgaged = Mortgaged
business_show_sets = Sets
business_show_rent = Rent earned
business_show_paid = Paid to the bank
business_show_received = Received from bank
business_show_worth = Net worth
