## The page's labels. They take no arguments: whatever holds a name or a figure comes ready from the room.

page_old_browser = This browser is too old for pasa, which needs Safari 16.2 (iOS 16.2), Chrome 111 or Firefox 121. Update it, or share someone else's phone.
page_no_scripts = pasa needs JavaScript. Turn it on, and reload.
page_offline = Offline. Nothing is lost. Reconnecting…
page_sorry = Sorry
page_new_room = New room
page_try_again = Try again
page_ok = OK
page_close = Close
page_language = Language

## The front page.

page_front_title = Game night
page_front_advice = Make a room. The others scan its code and play from their phones.
page_last_room = Back to your last room
page_your_name = Your name
page_choose_game = Choose a game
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
page_have_board_advice = This device keeps the bank, and does all the sums.
page_real_dice = You play with your own board and dice.
page_allow_hints = Allow hints
page_start = Start

## A link to the room.

page_invite = Invite
page_link = Link
page_qr_code = QR code of the link
page_copy = Copy
page_copied = Copied
page_selected = Selected
page_other_address = Does not open? Try another address

## Beside a player's name.

page_host = host
page_you = you
page_computer = computer
page_computer_plays = computer plays
page_away = away

## A game. The first four stand side by side in a phone's top bar.

page_log = Log
page_show = Show
page_rules = Rules
page_menu = Menu
page_show_title = How everyone stands
page_earlier = Show earlier events
page_board = Board
page_this_turn = This turn
page_next = Next
page_hint = Hint
page_thinking = The computer is thinking…
page_your_dice = Throw, and tap what each die shows.
page_first_die = The first die
page_second_die = The second die
page_put_right = Put right
page_undo_advice = For a wrong throw or a wrong answer.
page_less = Less
page_more_cash = More
page_deal_with = Deal with
page_pick_sites = Tap the sites that you want and those that you would give, and add cash to either side.

## The menu.

page_sound = Chime and buzz on my turn
page_read_aloud = Read each turn aloud
page_reading_aloud = Each turn will be read aloud.
page_no_voice = This device has no English voice of its own, so it cannot read aloud. You can add one in its settings, under text-to-speech.
page_explain = Explain each new thing
page_say_notes = Say which notes to hand over
page_seats = Seats
page_show_link = Show the link and code
page_undo_last = Undo the last move
page_finish_game = Finish the game
page_finish_question = Finish the game now?
page_finish = Finish
page_go_back = Go back

## What a first game explains, each once.

page_no_more_tips = No more tips
page_tip_race = Tap Throw, and your token moves as far as the die shows. The first to the goal wins.
page_tip_ladder = Stop at the foot of a ladder, and you climb to its top.
page_tip_snake = Stop on a snake's head, and you slide down to its tail.
page_tip_penalty = Stop on a red square, and you go back a little way.
page_tip_exact_finish = To win you must land right on the goal, so too big a throw does not move.
page_tip_business = Go round the board, buy sites and collect rent: the richest player wins.
page_tip_entry = A token leaves the start only with a high throw, so try again next turn.
page_tip_buying = Buy a site, and whoever stops on it later pays you rent.
page_tip_rent = Stop on someone else's site, and you pay them rent.
page_tip_salary = Each time you go all the way round, the bank pays you.
page_tip_card = Some squares give a card, and the total of your dice picks it.
page_tip_jail = Jail costs you some money or some turns, and then you play on.
page_tip_tax = Income tax takes a share of the rent that you have earned.
page_tip_house = A house costs money now, and brings more rent later.
page_tip_double = When both dice show the same, you throw again.
page_tip_debt = When cash runs short, your sites can raise it; if they cannot, you are out.
page_tip_auction = In an auction anyone may bid, and the highest bid gets the site.
page_tip_set = Enough cities of one colour make a set, which earns double rent.
page_tip_mortgage = A mortgage brings cash now, but the site earns no rent until it is redeemed.
page_tip_deal = Players can swap sites and cash, but only if both say yes.

## A game that is over.

page_rematch = Rematch
page_lobby = Lobby
page_new_game = New game
page_undo = Undo
page_last_game = The last game

## One's own boards.

page_make_board = Make your own board
page_your_boards = Your boards
page_kept_board = your own, on this device
page_start_from = Start a new one from
page_import_board = Open a board's file
page_board_name = The board's name
page_tap_a_square = Tap a square to change it.
page_tap_a_start = Tap where a snake or a ladder begins, to add or change it.
page_tap_an_end = Now tap where it leads.
page_move_back = Move back
page_move_on = Move on
page_add_after = Add one after
page_remove = Remove
page_removed = Removed.
page_done = Done
page_try_it = Try it
page_trying = The computer is playing it…
page_send = Send
page_play = Play
page_link_advice = The whole board is in this link. Whoever opens it gets a copy.
page_board_file_advice = The copy is a file that opens here, on another device, or in a terminal.
page_delete_board_question = Delete this board for good?
page_board_is_gone = That board is not in this browser. Ask for its link or its file.
page_board_not_stored = This board is not being kept: the browser's storage is full or turned off. Before you close this page, choose Send and save a copy.

## The site, where the game runs in the browser. Its front page.

page_loading = Loading…
page_site_advice = Pass this device round, or play the computer. It needs no account, and no internet.
page_your_games = Your games
page_all_games = All your games
page_go_on = Go on
page_see_result = See the result
page_more = More
page_more_games = Show older games
page_replay = Replay
page_export = Save a copy
page_export_advice = The copy is a file that opens here, on another device, or in a terminal with: pasa resume
page_delete = Delete
page_delete_question = Delete this game for good?
page_not_deleted = The browser would not delete this game. Reload the page, and try again.
page_import = Open a saved game
page_file_too_large = That file is too large to be a saved game. Choose one whose name ends in .pasa.
page_file_unreadable = That file cannot be read. Try again.
page_several_phones = Play on several phones
page_several_phones_how = That takes one computer on your Wi-Fi, with the pasa program. Run this there, and everyone scans the code that it shows:

## When something is wrong on the site.

page_not_stored = This game is not being kept: the browser's storage is full or turned off. You can play on. Before you close this page, choose Save a copy under All your games.
page_stored_again = The game is being kept again.
page_unstored = not kept
page_may_be_cleared = This browser may clear these games to make space. Save a copy of any that you treasure.
page_other_tab = This game went on in another tab, and is now as it stands there.
page_game_is_gone = That game is not in this browser. It may have been deleted.
page_broken = pasa cannot run here. Reload, or try another browser. Your games are safe.
