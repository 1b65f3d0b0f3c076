## What everyone in a room is told.

room_opened = { $host } has made this room.
room_joined = { $name } has joined.
room_renamed = { $former } is now called { $name }.
room_host_returned = { $host } is back, and is the host again.
room_left = { $name } no longer has a seat.
room_new_host = { $host } is the host now.
room_edition_chosen = The game will be { $title }.
room_rules_changed = The house rules have changed.
room_dice_changed =
    { $are_real ->
        [yes] You will play with your own board and dice.
       *[no] pasa will throw the dice.
    }
room_lot_changed =
    { $by_lot ->
        [yes] The order of play will be drawn by lot.
       *[no] The order of play will be that of the seats.
    }
room_hints_changed =
    { $are_on ->
        [yes] Hints are on.
       *[no] Hints are off.
    }
room_started =
    { $by_lot ->
        [yes] The lot has fallen, and the order of play is { $names }.
       *[no] The order of play is { $names }.
    }
room_reopened = The room is open for another game.
room_seat_moved = { $name }'s seat has moved to another device.
room_host_changed =
    { $was_away ->
        [yes] { $former } has been away for a while, so { $host } is the host now.
       *[no] { $former } has made { $host } the host.
    }
room_finished = The host, { $host }, has finished the game.
room_stood_in =
    { $decides ->
        [yes] The computer plays for { $name }, until they take their seat back.
       *[no] The computer throws for { $name }, until they take their seat back.
    }
room_playing_again = { $name } is playing again.
room_timed_out = Time is up for { $name }, so the computer answers.
room_clock_set = Each answer now has { $seconds } seconds.
room_clock_off = The turn clock is off.
room_clock_paused =
    { $is_paused ->
        [yes] The clock is paused.
       *[no] The clock runs again.
    }
room_locked =
    { $is_locked ->
        [yes] The room is locked: no one new can come in.
       *[no] The room is open to anyone with its link.
    }
room_watcher_removed = The host has removed a watcher, and locked the room.
room_undo_asked = { $host } wants to take back the last move. The same dice will come again.
room_undo_awaited = Waiting for { $names } to agree to the undo.
room_undo_declined = { $name } says that the move stands.

## What one device is told.

room_note_left = { $name } no longer has a seat on this device.
room_note_removed = The host has removed { $name } from the game.
room_note_moved_here = { $name }'s seat has moved to this device.
room_note_became_host = You are the host now.
room_note_ceased_to_host = You are no longer the host: { $host } is.
room_note_watching = You are only watching now.

room_title = { $host }'s room
room_lobby = Lobby
room_turn =
    { $is_asked ->
        [yes] Your turn, { $name }
       *[no] Waiting for { $name }
    }
room_answer =
    { $is_asked ->
        [yes] Your answer, { $name }
       *[no] Waiting for { $name } to answer
    }
room_watching = You are only watching.
room_watching_full = Every seat is taken, but you can watch.
room_awaiting_start = You are in. { $host } starts the game.
room_awaiting_rematch = { $host } can start a rematch.
room_link_advice =
    { $has_started ->
        [yes] Anyone with this link can watch.
       *[no] Scan to join, or send the link.
    }
room_code_advice = Scan this on { $name }'s new phone. It works once, and the old phone then only watches.
room_link_is_local = This link works only on this computer. For phones, run: { $command }

## Buttons. Screen readers say the spoken ones. The first two are small print under Start.

room_start_against_bot = against the computer
room_start_once_joined =
    { $missing ->
        [one] once someone has joined
       *[other] once { $missing } more have joined
    }
room_remove =
    { $is_own ->
        [yes] Leave
       *[no] Remove
    }
room_remove_spoken =
    { $is_own ->
        [yes] Leave: { $name }
       *[no] Remove: { $name }
    }
room_rename_spoken = Rename: { $name }
room_move = Change phone
room_move_spoken = Change phone for { $name }
room_make_host = Make host
room_make_host_spoken = Make host: { $name }
room_let_bot = Let a bot play
room_let_bot_spoken = Let a bot play for { $name }
room_seat_back =
    { $is_own ->
        [yes] Take seat back
       *[no] Give seat back
    }
room_seat_back_spoken =
    { $is_own ->
        [yes] Take seat back for { $name }
       *[no] Give seat back to { $name }
    }

## Why a request changed nothing.

room_no_seat = That needs a seat in this room, and its token. Join, or ask the host to move your seat here.
room_not_host = Only the host, { $host }, can do that.
room_not_your_move = It is { $name }'s move.
room_bots_move = It is the computer's move.
room_bad_code = That code is not for a seat in this room. Ask the host for a new one.
room_code_used = That code has been used. Ask the host for a new one.
room_code_too_old = That code is over ten minutes old. Ask the host for a new one.
room_seated_already = This link moves { $name }'s seat to this device, beside yours.
room_no_such_seat = There is no such seat in this room.
room_stale = The room has moved on since that step, so nothing was done. Look again.
room_has_started = The game has started already. You can still watch it.
room_not_started = The game has not started yet. The host starts it.
room_not_over = That needs a game that is over. The host can finish one at any time.
room_last_person = The last person cannot leave a room. Just close the page.
room_full = All { $seats } seats are taken. You can still watch.
room_too_few_seats = That leaves seats for { $most } players, and { $found } have joined.
room_unknown_level = There is no { $level } bot. The levels are { $levels }.
room_bad_rule = { $label }: { $problem }
room_bots_seat = That seat is a bot's own, not a person's.
room_hints_off = Hints are turned off.
room_bad_clock = A turn clock allows from { $least } to { $most } seconds.
room_is_locked = This room is locked. Ask its host to open it.
room_is_deleted = The host has deleted this room, with its games.
room_too_many_reactions = Wait a few seconds before the next reaction.
room_too_many_changes = This room has been changed too many times. Make a new one.
room_not_stored = That could not be saved ({ $cause }), so nothing has changed. Try again.

## Why a stored room cannot be opened.

room_unreadable = This room cannot be read: { $cause }. Try again.
room_in_use = This room is open in another { $command }. Stop that one first.
room_newer = This room was made by a newer pasa. Update pasa to open it.
room_damaged = This room's file is damaged at line { $line }. Make a new room, or see what is left of the game with: { $command }
room_moves_lost = This room's game has lost its latest moves. Make a new room, or see what is left of the game with: { $command }
# Stands for $file in the messages about a save that cannot be opened.
room_its_game = This room's game
room_leave_game = Leave it there first.
room_see_saves = Make a new room, or see what is left of the game with: { $command }
