### Playing with others, on the page.

## A server that has the site too, and a link in a chat.

page_on_this_phone = On this phone
page_on_this_phone_advice = Pass it round, or play the computer. It works offline too.
page_with_others = With others
page_with_others_advice = Each on their own phone, near or far.
page_how_to_play = Race or Business, for two to eight.
page_preview_title = Come and play
page_preview = A family board game, in your browser. It needs no app and no account.
page_send_invitation = Send the link

## The host's controls.

page_turn_clock = Turn clock
page_turn_clock_advice = When it runs out, the computer answers.
page_clock_and_lock = Clock and lock
page_clock_off = Off
page_pause_clock = Pause the clock
page_seconds_left = Seconds left
page_lock = Lock the room
page_lock_advice = No one new can join or watch.
page_watcher = Watcher
page_remove_watcher = Remove, and lock
page_delete_room = Delete the room
page_delete_room_advice = The room and all its games go for good, for everyone.
page_agree = Agree
page_let_it_stand = Let it stand

## Reactions. The first six are pictures, and these are their names.

page_react = React
page_show_reactions = Show reactions
page_react_laugh = Laughter
page_react_clap = Applause
page_react_shock = Shock
page_react_tears = Tears
page_react_party = Hooray
page_react_thanks = Thank you
page_react_well_played = Well played!
page_react_bad_luck = Bad luck!
page_react_your_turn = Your turn!
page_react_one_minute = One minute…
page_react_deal = Shall we deal?
page_react_again = One more game?
