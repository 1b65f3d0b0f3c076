### Auctions, and deals between players.

## An auction.

auction_ask = { $site }, priced at { $price }, is at auction. The least bid is { $least }.
auction_leads = { $name } leads with { $bid }
auction_bidder =
    { $is_out ->
        [yes] { $name } is out
       *[no] { $name } is in
    }
auction_bid = Bid { $bid }
auction_bid_meaning = make the least bid; with a sum, or as the sum alone, bid that
auction_other_bid = Other sum
auction_how_much = { $name } can bid from { $least } to { $most }. How much?
auction_pass = Pass
auction_pass_meaning = leave this auction for good
auction_too_low = The least bid is { $least }. Bid that or more, or pass.
auction_too_high = { $name } is { $short } short of that. The cash covers a bid of up to { $cash }.
auction_undone_bid = Took back { $name }'s bid of { $bid }.
auction_opens = { $site } goes to auction, from { $least }.
auction_bids = { $name } bids { $bid }.
auction_passes =
    { $was_asked ->
        [yes] { $name } passes.
       *[no] { $name } cannot raise the bid, and is out.
    }
auction_won = { $payer } wins { $square } at auction for { $amount }, and has { $cash }.
auction_unsold = No one bids, and { $site } stays unsold.

## An offer, as it is put. $lot, $give and $take are lists of sites and cash.

offer_ask = { $from } offers { $name } a deal.
offer_gives =
    { $is_empty ->
        [yes] { $name } gives nothing yet.
       *[no] { $name } gives { $lot }.
    }
offer_site =
    { $is_mortgaged ->
        [yes] { $site } ({ $price }, mortgaged)
       *[no] { $site } ({ $price })
    }
offer_changes_set =
    { $is_made ->
        [yes] { $name } gains a { $colour } set.
       *[no] { $name } loses the { $colour } set.
    }
offer_changes_pair =
    { $is_made ->
        [yes] { $name } gains a pair of services.
       *[no] { $name } loses a pair of services.
    }
offer_cash_then = { $name } would have { $cash }.
offer_accept = Accept
offer_accept_meaning = make this deal
offer_refuse = Refuse
offer_refuse_meaning = turn this offer down
offer_label = Offer { $name } { $give } for { $take }

## Composing one. $pay, $ask, $to, $send and $back are typed as they are.

offer_open =
    { $is_answer ->
        [yes] Answer back
       *[no] Offer a deal
    }
offer_meaning = put together a deal with another player
offer_title =
    { $is_answer ->
        [yes] Answer back to { $name }
       *[no] A deal with { $name }
    }
offer_side = { $name } gives
offer_cash = Cash, of { $cash }
offer_send = Offer it to { $name }
offer_how_to_type =
    { $has_choice ->
        [yes] A site's number or name puts it in or takes it out. Add cash with "{ $pay } 500" or "{ $ask } 500", and change the player with "{ $to }" and a name.
       *[no] A site's number or name puts it in or takes it out. Add cash with "{ $pay } 500" or "{ $ask } 500".
    }
offer_cue = a site, { $pay }, { $ask }, { $send } or { $back }
offer_send_or_back = Type "{ $send }" to make this offer, or "{ $back }" to drop it.
offer_which_partner = Name one of the other players: { $names }.
offer_which_site = { $typed } is not one site of these. Type its number.

## Why an offer cannot be made.

offer_no_trades = This game has no deals between players.
offer_not_now = An offer can be made before your throw, in debt, or in answer to another.
offer_comes_first = The offer comes first: accept it, refuse it, or answer back.
offer_nothing_to_trade = No one owns a site yet, so there is nothing to deal in.
offer_too_many = You have made { $most } offers in this turn, which is the most.
offer_no_partner = An offer goes to another player who is still in the game.
offer_not_an_answer = An offer back goes to { $name }, who made this one.
offer_gives_nothing = Each side has to give something. Add a site or cash from { $name }.
offer_no_site = At least one site has to change hands. Pick one.
offer_cash_both_ways = Cash can go only one way. Take it off one side.
offer_not_owned = { $name } does not own { $site }.
offer_built = { $site } cannot change hands until its buildings are sold.
offer_short_of_cash = { $name } has only { $cash }.
offer_leaves_debt = { $name } would still be { $short } short of the debt. A deal has to make it payable.
offer_site_twice = { $typed } is in the offer twice. Name each site once.
offer_no_such_site = This board has no site called { $typed }.

## The story.

offer_made =
    { $is_answer ->
        [yes] { $from } answers back, and offers { $name } { $give } for { $take }.
       *[no] { $from } offers { $name } { $give } for { $take }.
    }
offer_refused = { $name } refuses { $from }'s offer.
offer_taken = It is a deal: { $from } gives { $give }, and { $name } gives { $take }.
offer_objection =
    { $why ->
        [never_deals] { $name }: "I never make deals."
        [below_price] { $name }: "I take only what adds up to more than I give."
        [breaks_own_set] { $name }: "That would break my set."
        [gives_away_set] { $name }: "That hands you a set too cheaply."
        [needs_the_cash] { $name }: "I need that cash."
       *[too_little] { $name }: "That is too little for what I give."
    }
