### The end of a game, and its report.

closing_game_over = Game over
closing_wins = { $name } wins!
closing_draw = It is a draw between { $names }!
closing_shared_win = { $names } share the win!
closing_goal = The goal was reached in round { $round }.
closing_limit =
    { $round ->
        [one] The game reached its limit of 1 round.
       *[other] The game reached its limit of { $round } rounds.
    }
closing_bankrupt =
    { $reason ->
        [rent] { $name } went bankrupt, owing { $creditor } { $amount } in rent for { $square }.
        [house_rent] { $name } went bankrupt, owing { $creditor } { $amount } in rent for { $square } with its house.
        [gift] { $name } went bankrupt, owing { $creditor } { $amount } as a gift.
        [fine] { $name } went bankrupt, owing the bank { $amount } as a fine for not buying { $square }.
        [bail] { $name } went bankrupt, owing the bank { $amount } in bail.
        [income_tax] { $name } went bankrupt, owing the bank { $amount } in income tax.
        [fee] { $name } went bankrupt, owing the bank { $amount } at { $square }.
       *[card] { $name } went bankrupt, owing the bank { $amount } for a card.
    }
closing_card = That came of the { $deck } card "{ $text }".
closing_net_worth = Net worth: { $worths }.
closing_tie_broken = Net worth is level, so the tie-break decides: most title cards, with { $cards }.
closing_tie_stands =
    { $cards ->
        [one] Net worth is level, and so is the tie-break: 1 title card each.
       *[other] Net worth is level, and so is the tie-break: { $cards } title cards each.
    }

## Finishing early. What it leaves undone is said before, as a warning, and when it $is_done, in the report.

closing_who_wins = Whoever is ahead wins.
closing_finished =
    { $by_host ->
        [yes] The host finished the game early, in round { $round }.
       *[no] The game was finished early, in round { $round }.
    }
closing_debt_dropped =
    { $is_done ->
        [yes]
            { $is_bank ->
                [yes] { $name }'s debt of { $amount } to the bank was dropped unpaid, and does not count.
               *[no] { $name }'s debt of { $amount } to { $creditor } was dropped unpaid, and does not count.
            }
       *[no]
            { $is_bank ->
                [yes] { $name }'s debt of { $amount } to the bank is dropped unpaid, which can change the winner.
               *[no] { $name }'s debt of { $amount } to { $creditor } is dropped unpaid, which can change the winner.
            }
    }
closing_offer_dropped =
    { $is_done ->
        [yes] The offer of { $site } was dropped, with no fine.
       *[no] The offer of { $site } is dropped, with no fine.
    }
closing_auction_dropped =
    { $is_done ->
        [yes] The auction of { $site } was dropped, and no one paid.
       *[no] The auction of { $site } is dropped, and no one pays.
    }
closing_deal_dropped =
    { $is_done ->
        [yes] The open offer was dropped.
       *[no] The open offer is dropped.
    }
closing_ruin_stands = { $name } cannot raise the debt, and goes bankrupt first.
closing_round_cut =
    { $is_done ->
        [yes] That was in mid-round, before { $names } had thrown.
       *[no]
            { $count ->
                [one] This round is not over: { $names } has yet to throw.
               *[other] This round is not over: { $names } have yet to throw.
            }
    }

## The report.

closing_standings =
    Standings after { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }, with { $undos ->
        [0] no undos
        [one] 1 undo
       *[other] { $undos } undos
    }
closing_position = position { $position }
closing_worth_and_cards =
    { $cards ->
        [one] { $worth }, 1 title card
       *[other] { $worth }, { $cards } title cards
    }
closing_position_chart = Position, round by round
closing_worth_chart = Net worth, round by round
closing_chart_start = Start
closing_chart_caption = From the start to round { $rounds }; * is several players.
closing_earners = Sites that earned most
closing_earner = { $site }: { $rent } in rent
closing_deals = Deals that mattered
closing_deal = In round { $round }, { $from } gave { $name } { $give } for { $take }.
closing_deal_earned = That brought { $name } { $rent } in rent.
closing_fair = fair
closing_throws =
    { $throws ->
        [0] { $name }: 0 throws
        [one] { $name }: 1 throw, averaging { $mean } (fair dice: { $fair })
       *[other] { $name }: { $throws } throws, averaging { $mean } (fair dice: { $fair })
    }
