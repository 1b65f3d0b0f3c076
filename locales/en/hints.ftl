### Hints. $answer is the move as it is typed, or as its button calls it.

hint_title = Hint
hint_advice = Hint: { $answer }.
hint_chances = { $name }'s estimated chance of winning after each choice:
hint_close_call = It is a close call.
hint_only_move = It is your only move.
hint_only_dice = There is nothing to decide in this game: the dice do it all.
hint_nothing_now = There is nothing to decide now. Chances of winning: { $chances }.

## Why, in Business.

hint_throw = You can still sell at the same price when you need the cash.
hint_buy = It keeps its price in your net worth and earns { $rent } a visit.
hint_buy_beats_fine = Even selling it again loses only { $loss }, and the fine is { $fine }.
hint_buy_saves_fine = It keeps its price in your net worth, earns { $rent } a visit and saves the { $fine } fine.
hint_decline = It ties up { $price } for { $rent } a visit and loses { $loss } if you must sell, while declining is free.
hint_decline_with_fine = It ties up { $price } for { $rent } a visit and loses { $loss } if you must sell, while the fine is { $fine }.
hint_build = For { $cost } the rent goes from { $rent } to { $house_rent }.
hint_skip = The { $cost } is worth more to you in hand than in a house.
hint_sell_early = It gives up { $rent } a visit, raises { $amount } and leaves it unsold in the others' path.
hint_sell_for_debt = It gives up { $rent } a visit, and raises { $amount } towards the debt.
hint_sell_for_offer = It gives up { $rent } a visit, and raises { $amount } towards this choice.
hint_throw_and_keep_cash = Nothing that you could build, redeem or offer now is worth the cash.
hint_completes =
    { $is_city ->
        [yes] With it you have a set, and it earns { $rent } a visit.
       *[no] With it you have a pair, and it earns { $rent } a visit.
    }
hint_decline_for_auction = The auction starts at { $least }, and you can bid there if it stays cheap.
hint_bid =
    { $is_bargain ->
        [yes] It counts as { $price } in your net worth, which is more than you pay, and earns { $rent } a visit.
       *[no] It is worth more than its { $price } for the { $rent } a visit, and for keeping it from the others.
    }
hint_bid_limit = Go up to { $limit }, and no further.
hint_pass = At this price your cash can do more elsewhere.
hint_pay = { $turns ->
        [one] The turn
       *[other] The { $turns } turns
    } that you would miss should bring in more than the bail.
hint_wait = In jail you pay no rent, and still collect it.
hint_use_card = It saves the bail of { $bail }, and gets you moving.
hint_keep_card = The card may save you more on a later visit.
hint_pay_and_move = Moving now should bring in more than waiting for a double would save.
hint_joins_group = With your others of its group, it earns { $rent } a visit.
hint_bankrupt = The bank would not give you enough for this debt. Only a deal could.
hint_redeem = It costs { $interest } in interest, and the site earns { $rent } a visit again.
hint_mortgage_to_build = It gives up { $rent } a visit, and raises { $amount } for a building that earns more.
hint_deal =
    { $why ->
        [breaks_own_set] It would break your set.
        [gives_away_set] It hands over a set too cheaply.
        [too_little] You would give more than you get.
        [makes_set] It gives you a set, which earns more than the deal costs.
        [cash_earns_more] The cash can earn you more than what you give.
       *[gain] You get more than you give.
    }
