### The rules of Business, its squares and its cards.

rulebook_title = Rules
rulebook_heading = The rules of { $title }
rulebook_turn = Everyone starts with { $cash }. On your turn, throw two dice and move by the total.
rulebook_entry =
    { $total ->
        [12] You stay on { $start } until you throw 12.
       *[other] You stay on { $start } until you throw { $total } or more.
    }
rulebook_entry_for_all = Once anyone has left, everyone moves on any throw.
rulebook_doubles =
    { $has_jail ->
        [yes] After a double you throw again. A third double in one turn sends you to jail.
       *[no] After a double you throw again. A third double in one turn is not moved.
    }
rulebook_salary = Landing on { $start } or passing it pays a salary of { $salary }.
rulebook_buying = On an unsold site, which is a city or a service, you may buy it.
rulebook_auctions = If you do not, it is auctioned: everyone bids in turn, you too, and whoever passes is out.
rulebook_no_fine = Not buying is free.
rulebook_fine =
    { $on_services ->
        [yes] Not buying it costs a fine of { $fine }.
       *[no] Not buying a city costs a fine of { $fine }; a service carries no fine.
    }
rulebook_rent = On another player's site you pay { $percent }% of its price in rent, or { $house_percent }% with a house.
rulebook_rent_by_deed = On another player's site you pay the rent on its title card, which rises with each building.
rulebook_pairs = A service earns more when its owner also has its pair.
rulebook_groups = A service earns more, the more of its group its owner has.
rulebook_even_building = Among your cities of one colour, one with the fewest buildings takes the next, and one with the most sells first.
rulebook_pot = What is paid to the bank as a fine, bail, tax or fee, or for a card, goes into the pot.
rulebook_sets =
    { $cities ->
        [one] Any city with a colour is a set, which doubles its rent until it is built on.
       *[other] { $cities } cities of one colour make a set, which doubles the rent on those without a building.
    }
rulebook_building =
    { $anywhere ->
        [yes]
            { $needs_set ->
                [yes] Before your throw you may build on the cities of your sets, as much as you can pay for.
               *[no] Before your throw you may build on your cities, as much as you can pay for.
            }
       *[no]
            { $needs_set ->
                [yes] Landing on a city of one of your sets, you may put up one building there.
               *[no] Landing on your own city, you may put up one building there.
            }
    }
rulebook_building_cost =
    { $has_deeds ->
        [yes] Houses come first, then any hotel, at the cost on the title card.
       *[no] A city takes one house, for { $cost }.
    }
rulebook_building_crossings = That takes { $crossings ->
        [one] 1 crossing
       *[other] { $crossings } crossings
    } of { $start } first.
rulebook_mortgages = For cash, mortgage a site without buildings. It then earns no rent until you redeem it, before a throw, with { $interest }% interest. The bank buys a building back for { $percent }% of its cost.
rulebook_trades = Before your throw, or in debt, you may offer another player a deal in cash and sites without buildings, up to { $most } times a turn. They accept, refuse or answer back.
rulebook_forfeit = Their sites go to the player whom they owed, or else back to the bank.
rulebook_house =
    { $crossings ->
        [0] Landing on your own city, you may build one house there for { $cost }.
        [one] Landing on your own city after 1 crossing of { $start }, you may build one house there for { $cost }.
       *[other] Landing on your own city after { $crossings } crossings of { $start }, you may build one house there for { $cost }.
    }
rulebook_sale = The bank buys a site back for { $percent }% of its price.
rulebook_rounding = Every amount is rounded down to a multiple of { $step }.
rulebook_bankruptcy =
    { $plays_on ->
        [yes] A player who cannot pay, even by selling everything, is bankrupt. They leave the game, and the last player left wins.
       *[no] A player who cannot pay, even by selling everything, is bankrupt. That ends the game, and the highest net worth among the others wins.
    }
rulebook_limit = After round { $round } the highest net worth wins.
rulebook_net_worth =
    { $mortgages ->
        [yes] Net worth is cash, plus the full price of sites and buildings, less mortgages. A tie goes to more title cards.
       *[no] Net worth is cash, plus the full price of sites and houses. A tie goes to more title cards.
    }
rulebook_other_squares = Other squares
rulebook_square =
    { $has_stop ->
        [yes] { $square }: { $blurb }
       *[no] { $square }: { $blurb }.
    }
rulebook_cards =
    { $is_shuffled ->
        [yes] { $deck } cards, shuffled: none comes again until all have
       *[no] { $deck } cards, by the total thrown
    }

## What a square is or does.

square_start = Landing or passing pays { $salary }
square_city =
    { $colour ->
        [red] City (red)
        [orange] City (orange)
        [yellow] City (yellow)
        [green] City (green)
        [cyan] City (cyan)
        [blue] City (blue)
        [pink] City (pink)
        [brown] City (brown)
       *[none] City
    }
square_service = Service
square_fee = Pay { $amount }
square_rest = Pay { $amount } and miss a turn
square_jail =
    { $turns ->
        [0] Pay { $bail } in bail and miss a turn
        [one] Pay { $bail } in bail, or miss a turn
       *[other] Pay { $bail } in bail, or miss { $turns } turns
    }
square_jail_doubles =
    { $turns ->
        [one] Throw a double on your next turn, or pay { $bail } in bail
       *[other] Throw a double within { $turns } turns, or pay { $bail } in bail
    }
square_jail_visits = A visit is free. If sent here: { $inside }
square_income_tax =
    { $once ->
        [yes] Pay { $percent }% of the rent you have earned since you were last here
       *[no] Pay { $percent }% of all the rent you have earned
    }
square_card = The { $deck } card for your throw
square_shuffled = Draw the top { $deck } card
square_pot = Take the pot
square_go_to = Go straight to { $square }
square_free = Nothing happens

## The figures on a title card.

square_price = Price
square_rent = Rent
square_times_throw = { $rent } × throw
square_set_rent = In a set of { $cities }
square_pair_rent = With { $pair }
square_group_rent = With { $count } of its group
square_house_rent =
    { $is_hotel ->
        [yes] With a hotel
       *[no]
            { $houses ->
                [one] With a house
               *[other] With { $houses } houses
            }
    }
square_house_cost = Each building
square_sale_value =
    { $mortgages ->
        [yes] Mortgage
       *[no] Sells for
    }
square_redemption = To redeem
# Labels for two figures each, where there is little room.
square_rent_and_set = Rent, in set
square_price_and_value =
    { $mortgages ->
        [yes] Price, loan
       *[no] Price, sale
    }
square_landing_chance = Landing chance
square_legend = { $houses } is two houses, { $hotel } a hotel, { $mortgaged } a mortgage, and { $set } a set or a pair.

## What a card does.

card_pay = Pay { $amount }.
card_receive = Receive { $amount }.
card_collect_from_each = Collect { $amount } from each other player.
card_pay_each = Pay each other player { $amount }.
card_pay_per_site = Pay { $amount } for each site.
card_pay_per_house = Pay { $amount } for each house.
card_pay_per_building = Pay { $amount } for each house and { $per_hotel } for each hotel.
card_at_most = The most is { $cap }.
card_move =
    { $is_back ->
        [yes]
            { $steps ->
                [one] Go back 1 square.
               *[other] Go back { $steps } squares.
            }
       *[no]
            { $steps ->
                [one] Go on 1 square.
               *[other] Go on { $steps } squares.
            }
    }
card_go_to =
    { $via_start ->
        [yes] Collect the salary, and go on to { $square }.
       *[no] Move straight to { $square }, with no salary.
    }
card_walk_to =
    { $is_start ->
        [yes] Go on to { $square }, and collect the salary.
       *[no] Go on to { $square }, with the salary if you pass the start.
    }
card_walk_to_nearest = Go on to whichever comes first: { $sites }.
card_rent_times = Any rent there is { $times } times the usual.
card_jail_free = Keep this card, to leave jail for nothing.
# The edition's own $text may end in a stop already.
card_in_full =
    { $has_stop ->
        [yes] { $text } { $effect }
       *[no] { $text }. { $effect }
    }
