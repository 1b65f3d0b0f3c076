### The full screen. Arguments such as $key are what is printed on a key, and $flag is typed as it is.

screen_no_terminal = The full screen needs a terminal that can be drawn on, for both input and output. Leave out { $flag } to play line by line.
screen_too_small = The window is too small: { $size }. Make it { $least } or more. Nothing is lost, and { $key } leaves.
screen_rows_in_view = { $first } to { $last } of { $rows }
screen_enter_does = { $key }: { $action }

## The start screens.

screen_tagline = two board games for the family
screen_player = Player { $number }
screen_name_wanted = (type a name, if you like)
screen_empty_seat = no one
screen_seat_help = Type a name. ← and → change who has this seat.
screen_bot_help = Type a name to seat a person instead.
screen_number_help = Type a number, or use ← and →.
screen_start_game = Start the game

## The table.

screen_not_saved = Not being saved
screen_help_title = Keys
screen_hint_title = Hint
screen_log_title = The game so far
screen_any_key_skips = any key skips
screen_closes = close this page
screen_go_on = Go on
screen_done = Done
screen_no_such_key = That key does nothing here. Press { $key } for those that do.
screen_no_report_yet = The report comes when the game is over. Press { $key } to end it now.
screen_on_to_report = Press { $key } to see how the game went.
screen_read_the_card = The card comes first. Press { $key } when it has been read.
screen_dice_are_given = Every die has its number. Press { $key }, or { $erase } to correct one.
screen_pick = Pick
screen_other_player = Other player
screen_offer_keys = Arrows move, { $key } picks a site, and digits type a sum.
screen_sum_wanted = Type a sum, or use ↑ and ↓.
screen_start_of_story = This is the start of the game.
screen_replay_place = Replay: turn { $turn } of { $turns }
screen_ring_legend = { $token } is a player, { $owner } their site and { $house } a house. A price means unsold.
screen_track_legend = A snake takes you from its head down to its tail, and a ladder takes you up. ↓6 and ↑38 say where to.
screen_motion_note = A key skips the motion and answers nothing; { $flag } turns it off.
screen_reader_note = For a screen reader, { $command } plays the same games line by line.

## Keys: what each does in a word, and in full.

key_help = help
key_undo = undo
key_hint = hint
key_show = show
key_log = log
key_log_meaning = all that has happened, back to the first turn
key_rules = rules
key_finish = finish
key_report = report
key_report_meaning = the closing report, once the game is over
key_leave = leave
key_leave_meaning = leave; a saved game can be resumed
key_squares = squares
key_squares_meaning = look at each square's title card, or click a square
key_track = track
key_track_meaning = look along a track that is too long for the window
key_one_throw = throw one die
key_one_throw_meaning = throw for the next player only
key_answer_meaning = give the answer that is marked
key_mark_meaning = mark another answer; its own key or a click gives it at once
key_scroll = scroll
key_page = page
key_ends = first, last
key_close = close
key_choose = choose
key_change = change
key_open = open
key_start = start the game
key_next = next
key_back = go back
key_next_turn = Next turn
key_next_turn_meaning = play the next turn; { $key } does too
key_last_turn = Back
key_last_turn_meaning = go back a turn
key_run = Play
key_run_meaning = play on without stopping, or stop
key_pause = Pause
key_rounds = round
key_rounds_meaning = go back or on by a round
key_whole_game = start, end
key_whole_game_meaning = go to the start or the end
