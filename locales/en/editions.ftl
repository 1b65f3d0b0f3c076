## An edition in a few words.

edition_blurb_race = goal { $goal }, { $jumps ->
        [one] { $jumps } jump
       *[other] { $jumps } jumps
    }
edition_blurb_business = { $squares } squares, { $rent }% rent, { $at_once ->
        [yes] all start at once
       *[no] { $entry_throw } to start
    }, { $fined ->
        [yes] { $fine } fine
       *[no] no fine
    }
edition_blurb_boxed = { $squares } squares, { $set_size ->
        [0] deals
       *[other] sets of { $set_size }
    }, { $rounds ->
        [0]
            { $plays_on ->
                [yes] to the last player, which takes hours
               *[no] to the first bankruptcy
            }
        [one] 1 round
       *[other] { $rounds } rounds
    }

## `pasa boards list`. The path of the folder follows each of the last two.

edition_listed = { $name }: { $blurb }
edition_listed_own = { $name } (your own): { $blurb }
edition_list_broken = Cannot be played; pasa boards check NAME says why
edition_list_folder = Play one with --board NAME. Your own, as NAME.toml, go in
edition_list_no_folder = Play one with --board NAME. To add your own, make this folder, which does not exist yet, and put NAME.toml in it:

## `pasa boards check`. $sites and $squares are lists.

edition_playable = { $title } can be played: { $blurb }.
edition_no_sites = Warning: There is nothing to buy on this board.
edition_no_rent = Warning: The rent rounds down to ₹0 on { $sites }.
edition_no_sale_value = Warning: The sale value rounds down to ₹0 on { $sites }.
edition_house_adds_no_rent = Warning: A building adds nothing to the rent on { $sites }.
edition_too_dear = Warning: The starting cash is not enough to buy { $sites }.
edition_mortgage_above_price = Warning: The mortgage is above the price on { $sites }.
edition_unused_deck = Warning: No square draws the { $deck } cards.
edition_alone_in_group = Warning: No other service is in the group of { $sites }.
edition_unreachable_jumps = Warning: No one can land on the jump at { $squares }.

## The comments in an edition that `pasa boards show` prints.

edition_comment_file =
    An edition for pasa. Save it as town.toml, change what you like, and then:
      pasa boards check town.toml
      pasa { $game } --board town.toml
edition_comment_squares =
    The whole ring, { $least } to { $most } squares. The first is the only start. Amounts are multiples of { $step }.
    Kinds: { $kinds }.
    A city or service has a price; a fee or rest has an amount; go_to has "to", the name of a square.
    A site may have rent and mortgage. A city may also have house_rents (one to four), hotel_rent and house_cost; a service, pair with pair_rent or group with group_rents, and times_dice.
    An event has one effect, as a card does, other than those that move a token or are kept.
    Colours: { $colours }.
edition_comment_cards =
    { $is_shuffled ->
        [yes] The { $deck } cards, which are shuffled.
       *[no] The { $deck } card for each total thrown. A list of cards in its place is shuffled.
    } Each has a text and one of:
    { $effects }. With go_to, via_start = true also pays a salary, and forward = true walks there. With go_to_nearest, rent_times multiplies the rent. With pay_per_house, per_hotel is the amount for a hotel; with that or pay_per_site, at_most is a cap.
edition_comment_jumps = A move that ends on the first square goes to the second, forwards or back.

## Why an edition cannot be had.

edition_unknown = There is no edition or file called { $name }. The editions are { $known }.
edition_misspelt = There is no edition or file called { $name }. Did you mean "{ $nearest }"? The editions are { $known }.
edition_of_other_game = "{ $name }" is an edition of { $game }. Play it with: pasa { $command } --board { $name }
edition_unreadable = { $path } cannot be read: { $cause }. To list the editions: pasa boards list
edition_not_a_file = { $path } is a folder, pipe or device. Name a TOML file.
edition_too_large = { $path } is over { $megabytes } MB, the limit for an edition. Is it the right file?
edition_not_text = { $path } is not UTF-8 or UTF-16 text at line { $line }. Save it again with the encoding UTF-8.

## Why a house rule cannot be set. $written is the KEY=VALUE that was given, and $why and $cure are whole sentences.

edition_setting_without_value = { $written } has no value. Write KEY=VALUE.
edition_setting_bad_value = { $written } cannot be used. { $why }
edition_setting_unknown = { $game } has no rule called { $key }. { $cure }
edition_setting_dead_end = With these rules the race cannot be finished: no throws lead from position { $position } to the goal. Choose another goal or finish.
