### Playing on one device, with no server. Nothing here speaks of rooms, hosts or links.

device_title = Who is playing?
device_heading = New game
device_add_players =
    { $missing ->
        [one] once there is another player
       *[other] once there are { $missing } more players
    }
device_stale = The game has moved on, so nothing was done. Look again.

## A replay.

device_replay_turn = Replay: { $name }'s turn
device_replay_ended = That is as far as this game has gone.
device_pause = Pause
device_play = Play
device_to_the_end = To the end

## The list of games, and files that cannot join it.

device_players = { $players }, round { $round }
device_this_game = This game
device_choose_a_save = Choose a file that pasa saved, whose name ends in .pasa.
device_update = Reload while you are online, or get the newest copy of this page.
device_ask_again = Ask for a fresh copy. On a computer, { $command } saves what comes before the damage.
