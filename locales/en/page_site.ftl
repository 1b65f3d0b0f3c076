## The site, where the game runs in the browser. Its front page.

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
page_other_tab = This game went on in another tab, and is now as it stands there.
page_game_is_gone = That game is not in this browser. It may have been deleted.
page_broken = pasa cannot run here. Reload, or try another browser. Your games are safe.
page_no_pack = That language is not on this device yet. Connect to the internet once, and choose it again.
