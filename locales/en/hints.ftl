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
hint_sell_for_offer = It gives up { $rent } a visit, and raises { $amount } towards this offer.
