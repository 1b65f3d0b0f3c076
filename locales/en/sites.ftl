### A player's own sites in Business: sets, building and mortgages.

colour_name =
    { $colour ->
        [red] red
        [orange] orange
        [yellow] yellow
        [green] green
        [cyan] cyan
        [blue] blue
        [pink] pink
       *[brown] brown
    }
# The same, at the start of a heading.
colour_title =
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

## The list.

# A move as it is typed.
sites_typed = { $verb } { $site }
sites_title = My sites
sites_meaning = list your sites, with what you can do with each
sites_can_build = you can build
sites_situation =
    { $is_short ->
        [yes] { $name } has { $cash }, and is { $short } short.
       *[no] { $name } has { $cash }.
    }
sites_set = { $colour }: a set
sites_towards_set = { $colour }: { $missing } more for a set, with { $unsold ->
        [0] none
       *[other] { $unsold }
    } unsold
sites_others = Other sites
sites_column_state = Has
sites_bare_status = rent { $rent }
sites_built_status = { $state }, rent { $rent }
sites_houses =
    { $houses ->
        [one] 1 house
       *[other] { $houses } houses
    }
sites_hotel = hotel
sites_mortgaged = mortgaged

## Each move has a label beside its site's name, one that names the site, and what comes of it.

sites_build =
    { $is_hotel ->
        [yes] Build a hotel
       *[no] Build a house
    }
sites_build_on =
    { $is_hotel ->
        [yes] Build a hotel on { $site }
       *[no] Build a house on { $site }
    }
sites_sell =
    { $is_hotel ->
        [yes] Sell the hotel
       *[no] Sell a house
    }
sites_sell_from =
    { $is_hotel ->
        [yes] Sell the hotel on { $site }
       *[no] Sell a house on { $site }
    }
sites_mortgage = Mortgage
sites_mortgage_site = Mortgage { $site }
sites_redeem = Redeem
sites_redeem_site = Redeem { $site }
sites_costs = −{ $cost }, rent then { $rent }
sites_pledges =
    { $covers ->
        [yes] +{ $amount } (enough), no rent then
       *[no] +{ $amount }, no rent then
    }
sites_refunds =
    { $covers ->
        [yes] +{ $amount } (enough), rent then { $rent }
       *[no] +{ $amount }, rent then { $rent }
    }
sites_build_meaning = with a city's name or number, put its next building there
sites_sell_meaning = with "house" or "hotel" and a city, sell that building
sites_mortgage_meaning = with a site's name or number, borrow on it from the bank
sites_redeem_meaning = with a site's name or number, end its mortgage

## Why a move is not made. $word and $answer are typed as they are.

sites_none = You have no sites yet.
sites_only_before_throw = You can { $word } only on your own turn, before you throw.
sites_no_sales = In this game the bank lends on sites, and buys only buildings.
sites_instead = To raise cash there: { $answer }.
sites_sell_buildings_first = { $site } cannot be mortgaged until its buildings are sold.
sites_not_on_top =
    { $is_hotel ->
        [yes] { $site } has no hotel.
       *[no] { $site } has no house that can be sold now.
    }
sites_already_mortgaged = { $site } is mortgaged already.
sites_not_mortgaged = { $site } is not mortgaged.
sites_service_takes_none = { $site } is a service, and only cities take buildings.
sites_full = { $site } has no room for another building.
sites_redeem_first = { $site } is mortgaged. Redeem it first.
sites_too_few_crossings = Building takes { $needed ->
        [one] 1 crossing
       *[other] { $needed } crossings
    } of { $start }, and you have { $crossings }.
sites_needs_set = Building on { $site } takes a set of { $needed } { $colour } cities, and you have { $held }.
sites_in_no_set = Building takes a set, and { $site } has no colour.
even_build_first = Building is even in this game. Build on { $first } first.
even_sell_first = Building is even in this game. Sell a building on { $first } before one on { $site }.
