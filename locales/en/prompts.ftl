### What a terminal asks around a game. Arguments such as $help and $undo are words that can be typed.

prompt_round =
    { $money ->
        [yes] Round { $round } is over. Show everyone's money and sites?
       *[no] Round { $round } is over. Show everyone's figures?
    }
prompt_dice =
    { $count ->
        [one] { $name }, throw your die. What does it show?
       *[other] { $name }, throw your dice. What do they show?
    }
prompt_throw_cancelled = Took back the throw, before its dice were given.
prompt_slip = If a slip ended the game, it can still be undone.
prompt_finish = Finish the game now?
prompt_finish_now = Finish
prompt_go_back = Go back
prompt_report = Report
prompt_leave = Leave
prompt_no_hints = This game has no hints.

menu_new_game = New game
menu_play_round = Play a round
menu_statistics = Player statistics
menu_instructions = Instructions
menu_exit = Exit
menu_no_game = There is no game yet. Choose 1 first, to start one.
menu_game_over = This game is over. Choose 1 to start a new one.

## What stands just before the cursor.

cue_enter = { "[" }Enter: { $usual }]
cue_numbers = 1 to { $most }
cue_range = { $least } to { $most }
cue_site = number or name
cue_site_move = a move from the list
cue_amount = a sum
cue_your_dice = your dice
cue_faces =
    { $count ->
        [one] 1 to 6
       *[other] two faces, such as 3 4
    }

## The list of what can be typed.

help_tip = Enter alone gives the usual answer. Type { $help } to see what else you can do.
help_heading = You can type:
help_beginnings = The start of a word is enough, except for { $undo }, { $finish } and { $quit }.
meaning_faces = what your own dice show
meaning_continue = go on to the next round
meaning_show = everyone's figures in full
meaning_board = draw the board
meaning_log = repeat the recent turns
meaning_rules = the rules of this game
meaning_help = this list
meaning_hint = the best move, and the chance of winning
meaning_undo = take back the last move
meaning_finish = end the game now, dropping any debt; whoever is ahead wins
meaning_quit = leave the game

## Wrong answers. $typed comes in quotes.

typing_unknown = { $typed } is not an answer here.
typing_try_help = Type { $help } to see what is.
typing_did_you_mean = Did you mean "{ $nearest }"?
typing_ambiguous = { $typed } could mean { $candidates }. Type a little more.
typing_in_full = If you mean "{ $word }", type it in full.
typing_not_now = "{ $word }" does not answer this question. Type { $help } to see what does.
typing_not_a_move = { $typed } is not a move here. Answer { $options }.
typing_not_among = That is not one of the choices. Type { $words }.
typing_no_site = You have no site called { $typed }.
typing_sites = Choose { $sites }.
typing_site_needed = Name the site after "{ $word }": { $sites }.
typing_move_needed = Say what to do, and with which site: { $moves }.
typing_amount = Give the sum in whole rupees, as in "{ $word } 500".
typing_terms = That is not an offer. A program writes one like this: { $example }
typing_number =
    { $most ->
        [1] The only number here is 1.
       *[other] That is not one of the choices. Type a number from 1 to { $most }.
    }
typing_faces =
    { $count ->
        [one] Type what the die shows: one number from 1 to 6.
       *[other] Type what each die shows: two numbers from 1 to 6, such as 3 4.
    }

## A board in plain characters, and a replay.

ring_legend = A price means unsold; [{ $token }] shows the owner, and [{ $token }{ $house }] a house.
replay_next_turn = next turn
replay_unfinished = The story ends here: this game is not finished.
output_unwritable = The output cannot be written: { $cause }.
