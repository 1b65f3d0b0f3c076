### The mistakes in an edition's file. Each is shown with what is wrong (mistake_) and what to write (cure_).
### Keys and the words that a file must use are never translated.

mistakes_found = { $path } has { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }.
mistakes_more = Mend these, and check again to see the rest.
mistake_label = mistake
cure_label = help

## TOML. $message is the parser's own.

mistake_syntax = This is not TOML: { $message }
cure_syntax = Write key = value, with text in "quotes" and a comma after each {"{"} ... {"}"} in a list.
cure_too_deep = An edition needs only two levels of brackets. Is this the right file?
cure_code_fence = Remove this line, which only marks code on a web page.
cure_duplicate = Give each key and [heading] once.
cure_control = Remove the control character.
cure_quote_amount = Put an amount with commas or a sign in quotes, as in "₹8,500" or "20%".
cure_quote_digits = Put a number in digits other than 0 to 9 in quotes, as in "८५००".
mistake_curly_quotes = These quotes are curly.
cure_curly_quotes = Write straight quotes, "like this".
mistake_not_text = This should be text.
cure_not_text = Put it in quotes, "like this".
mistake_not_table = This should be a table.
cure_not_table = Write {"{"} key = value, ... {"}"}, or a [heading].
mistake_not_list = This should be a list.
cure_not_list = Write squares = [ ... ], or [[squares]] above each.

## Keys and fixed words

mistake_unknown_key = { $key } is not a key here.
mistake_unknown_word = { $word } is not known here.
cure_write = Write { $meant }.
cure_write_one_of = Write one of { $known }.
cure_move_to_rules = Put { $key } below a [rules] line.
cure_move_to_top = Move it above the first [heading].
cure_other_games_rule = Remove it: it is a rule of { $game }.
mistake_repeated_key = This key is given twice.
cure_repeated_key = Remove one of the two.
mistake_missing_key = The key "{ $key }" is missing.
cure_missing_key = { $key ->
        [game] Add game = "business" or game = "race" at the top.
        [squares] Add squares = [ ... ], or based_on = "classic", above the first [heading].
        [kind] Add kind = "city", or another kind.
        [price] Add price = 2000, or another amount.
        [amount] Add amount = 200, or another amount.
        [pair_rent] Add pair_rent = 1000, or another amount.
        [to] Add to = "Jail", or another square.
       *[other] Add { $key } = "...".
    }
mistake_other_game = This is an edition of { $found }, not of { $wanted }.
cure_other_game = Play it with pasa { $command } --board and this file.

## Values, here and in forms. $problem and $cure are whole sentences.

mistake_and_cure = { $problem } { $cure }
mistake_unreadable = This value cannot be read.
mistake_ambiguous = This point could mark thousands or decimals.
mistake_fraction = This is not a whole number.
mistake_out_of_range = This value is out of range.
mistake_not_in_notes = { $amount } is not a multiple of { $step }.
cure_not_in_notes = Write { $below } or { $above }.
cure_amount = Write whole rupees from 0 to { $most }.
cure_percent = Write a whole percentage from 0 to { $most }, such as 20.
cure_count = Write a whole number from { $least } to { $most }.
cure_no_room = Remove it: the goal leaves no room.
cure_switch = Write true or false.
mistake_blank = This text is blank.
cure_blank = Write at least one letter.
mistake_too_long = This text is too long.
cure_too_long = Use at most { $most } characters.
mistake_control = This text holds the control character { $code }.

## Squares

mistake_square_count = This board has { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }.
cure_square_count = Give it { $least } to { $most }.
mistake_first_is_not_start = The first square must be the start.
cure_first_is_not_start = Put {"{"} kind = "start", name = "Start" {"}"} first.
mistake_second_start = Only the first square is a start.
cure_second_start = Write another kind, such as "free".
mistake_same_site_name = An earlier site is also called { $name }.
cure_same_site_name = Give each site its own name.
mistake_number_as_name = A site's name cannot be a number.
cure_number_as_name = Add a word, as in "Sector 17".
mistake_no_such_square = No square is called { $name }.
cure_no_such_square = Name a square of this board.
mistake_several_squares = Several squares are called { $name }.
cure_several_squares = Give the one that you mean its own name.
mistake_leads_onward = { $name } is a card, go_to or start square.
cure_leads_onward = Name a square of another kind. Only a card can lead to the start.
mistake_house_rents = This should be a list of 1 to { $most } amounts.
cure_house_rents = Write the rent with each number of houses, as in [1000, 2000, 3000].
mistake_no_such_pair = No other service is called { $name }.
cure_no_such_pair = Name another service of this board.
cure_group_rents = Write the rent with two of the group, with three and so on, as in [600, 1200, 2400].
mistake_no_such_group = No service is in a group called { $name }.
cure_no_such_group = Give some services this name as their group.
mistake_rivals = { $key } cannot stand beside { $other }.

## Rules that do not fit together

mistake_inherited_amount = This edition has an amount of { $amount }, which notes down to { $note } cannot pay.
cure_inherited_amount = Make smallest_note smaller.
mistake_no_sets = Building needs a set, but set_size is 0, so there are none.
cure_no_sets = Give set_size a number such as 3, or make build_needs_set false.
mistake_no_jail_turns = jail_doubles needs turns in jail, but jail_turns is 0.
cure_no_jail_turns = Give jail_turns a number such as 3, or make jail_doubles false.
mistake_no_free_square = There is a pot, but no free square on which to win it.
cure_no_free_square = Give a square kind = "free", or make pot false.

## Cards. $line is a line of TOML to copy, whose text is one of the two examples.

mistake_missing_cards = { $deck } has no card for { $totals }.
cure_missing_cards = Under [{ $table }], add for each a line such as: { $line }
mistake_inherited_card = The inherited { $deck } card for { $total } leads to { $to }, which does not fit these squares.
cure_inherited_card = Under [{ $table }], add the line: { $line }
mistake_inherited_deck = A card of the inherited { $deck } deck leads to { $to }, which does not fit these squares.
cure_inherited_deck = Keep that square, or give the whole deck, with [[{ $table }]] above each card.
mistake_card_count = This deck has { $count } cards.
mistake_kept_by_total = Only a card of a shuffled deck can be kept.
cure_kept_by_total = Give it another effect, or write the deck as a list, with [[chance]] or [[chest]] above each card.
cure_example_prize = Lottery
cure_example_go_to = Go to { $square }
mistake_not_one_effect = A card or an event has exactly one effect.
cure_not_one_effect = Give it one of { $effects }.
mistake_lonely = { $key } goes only with { $partners }.
cure_lonely = Remove it.
cure_steps = Write a number of squares from 1 to { $most }, with a minus sign to go back.

## Jumps

mistake_dead_end = This race cannot be finished: no throws lead from position { $position } to the goal.
cure_dead_end = Remove or move a jump, so that some throw gets past.

mistake_language_tag = { $tag } is not a language's tag.
cure_language_tag = Name the table by two or three letters, as in [translations.hi] for Hindi.
mistake_nothing_to_translate = This edition has no name or card that reads { $text }.
cure_nothing_to_translate = Before the = goes the edition's name, a square's name or a card's text, as it is written above.
mistake_too_many_languages = This edition has too many languages.
cure_too_many_languages = Keep at most { $most }.
