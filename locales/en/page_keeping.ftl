## Keeping games and boards for longer than a browser does.

page_may_be_cleared = This browser may clear what you have here, even after a week.
page_may_be_left_behind = Your boards are only in this browser, and only at this address.
page_keep_safe = Keep it safe
page_copy_of_all = A copy of everything
page_copy_of_all_advice = One file holds all your games, boards and settings. It opens on any device.
page_copy_of_boards_advice = One file holds all your boards and settings. It opens on any device, also when the computer's address has changed.
page_save_all = Save a copy of everything
page_open_copy = Open a copy
page_copy_saved = The copy is with your downloads. It holds:
page_copy_opened = These are now here, beside what you had:
page_games = Games
page_boards = Boards
page_copy_damaged_parts = Damaged, and left out
page_copy_games_elsewhere = The games in this copy stay in the file. Open it in pasa's own site or app to play them.
page_not_a_copy = That file is not a copy of everything, or it has been cut short. Choose one whose name begins with pasa-copy.
page_copy_is_newer = That copy is from a newer pasa. Update this one, and open it again.
page_install = Install as an app
page_install_advice = An installed app keeps its games and boards by itself.
page_install_how = In the browser's menu, or under Share, choose Add to Home Screen. On an iPhone or iPad the app starts empty: save a copy here, and open it there.
