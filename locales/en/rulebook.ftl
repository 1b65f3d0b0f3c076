### The rules of Business, its squares and its cards.

rulebook_title = Rules
rulebook_heading = The rules of { $title }
rulebook_turn = Everyone starts with { $cash }. On your turn, throw two dice and move by the total.
rulebook_entry =
    { $total ->
        [12] You stay on { $start } until you throw 12.
       *[other] You stay on { $start } until you throw { $total } or more.
    }
rulebook_salary = Landing on { $start } or passing it pays a salary of { $salary }.
rulebook_buying = On an unsold site, which is a city or a service, you may buy it.
rulebook_no_fine = Not buying is free.
rulebook_fine =
    { $on_services ->
        [yes] Not buying it costs a fine of { $fine }.
       *[no] Not buying a city costs a fine of { $fine }; a service carries no fine.
    }
rulebook_rent = On another player's site you pay { $percent }% of its price in rent, or { $house_percent }% with a house.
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
rulebook_net_worth = Net worth is cash, plus the full price of sites and houses. A tie goes to more title cards.
rulebook_other_squares = Other squares
rulebook_square = { $square }: { $blurb }.
rulebook_cards = { $deck } cards, by the total thrown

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
square_jail = Pay { $bail } in bail and miss a turn
square_income_tax = Pay { $percent }% of all the rent you have earned
square_card = The { $deck } card for your throw
square_go_to = Go straight to { $square }
square_free = Nothing happens

## The figures on a title card.

square_price = Price
square_rent = Rent
square_house_rent = With a house
square_sale_value = Sells for
square_landing_chance = Landing chance

## What a card does.

card_pay = Pay { $amount }.
card_receive = Receive { $amount }.
card_collect_from_each = Collect { $amount } from each other player.
card_pay_per_house = Pay { $amount } for each house.
card_go_to =
    { $via_start ->
        [yes] Collect the salary, and go on to { $square }.
       *[no] Move straight to { $square }, with no salary.
    }
# The edition's own $text may end in a stop already.
card_in_full =
    { $has_stop ->
        [yes] { $text } { $effect }
       *[no] { $text }. { $effect }
    }
