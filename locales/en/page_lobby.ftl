## The front page.

page_front_title = Game night
page_front_advice = Make a room. The others scan its code and play from their phones.
page_last_room = Back to your last room
page_your_name = Your name
page_choose_game = Choose a game
page_other_games = More games
page_make_room = Make a room

## The lobby.

page_join = Join the game
page_players = Players
page_add_bot = Add a bot
page_share = Share this device
page_share_advice = Add someone who has no phone here. You pass this one round.
page_their_name = Their name
page_add_player = Add player
page_add_a_player = Add a player
page_name_is_optional = You pass this device round. Leave the name empty to be given one.
page_copy_board = Keep a copy of this board
page_rename = Rename
page_name = Name
page_the_game = The game
page_change_game = Change game
page_choose = Choose
page_house_rules = House rules
page_use_rules = Use these rules
page_draw_lot = Draw the order by lot
page_by_lot = The order will be drawn by lot.
page_have_board = We have the board and dice
page_have_board_advice = This device keeps track of the game, and does all the sums.
page_real_dice = You play with your own board and dice.
page_allow_hints = Allow hints
page_start = Start

## A link to the room.

page_invite = Invite
page_link = Link
page_qr_code = QR code of the link
page_take_seat_question = Take a second seat?
page_take_seat = Take it too
page_keep_as_is = No, leave it
page_copy = Copy
page_copied = Copied
page_selected = Selected
page_other_address = Does not open? Try another address

## Beside a player's name.

page_host = host
page_you = you
page_computer_plays = computer plays
page_away = away
