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
page_done = Done
page_try_it = Try it
page_trying = The computer is playing it…
page_send = Send
page_play = Play
page_link_advice = The whole board is in this link. Whoever opens it gets a copy.
page_no_link = This page has no address that other devices can reach, so send the board as a file.
page_board_file_advice = The copy is a file that opens here, on another device, or in a terminal.
page_latest_board = This game has your latest changes to the board.
page_delete_board_question = Delete this board for good?
page_board_is_gone = That board is not in this browser. Ask for its link or its file.
page_board_not_stored = This board is not being kept: the browser's storage is full or turned off. Before you close this page, choose Send and save a copy.
