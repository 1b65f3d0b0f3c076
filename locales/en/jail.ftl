### Jail in Business: visits, throwing for a double, and the card that frees.

jail_ask_throw = { $name }'s turn, in jail with { $cash }.
jail_tries =
    { $turns ->
        [one] A double gets out free. This is the last try: any other throw costs { $bail }, and moves.
       *[other] A double gets out free, with { $turns } tries left.
    }
jail_has_card = { $name } has a card that gets out free.
jail_use_card = Use the card
jail_use_card_meaning = give up your card, and leave jail for nothing
jail_pay_and_miss_meaning = pay the bail, miss a turn, and keep your card

## The story.

jail_visits = { $name } is only visiting, and pays nothing.
jail_held =
    { $turns ->
        [one] { $name } is held in jail, with one turn to throw a double.
       *[other] { $name } is held in jail, with { $turns } turns to throw a double.
    }
jail_try_failed =
    { $turns ->
        [0] That is no double, and was { $name }'s last try, so the bail is due.
        [one] That is no double, so { $name } stays in jail, with one try left.
       *[other] That is no double, so { $name } stays in jail, with { $turns } tries left.
    }
jail_released =
    { $by_card ->
        [yes] { $name } uses the card, and leaves jail for nothing.
       *[no] A double! { $name } leaves jail for nothing.
    }
jail_keeps_card = { $name } keeps the card until it is needed.

## How things stand.

jail_in = in jail
jail_cards_label = Cards against jail
