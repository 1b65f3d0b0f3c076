## The page's labels. They take no arguments: whatever holds a name or a figure comes ready from the room.

page_old_browser = This browser is too old for pasa, which needs Safari 16.2 (iOS 16.2), Chrome 111 or Firefox 121. Update it, or share someone else's phone.
page_no_scripts = pasa needs JavaScript. Turn it on, and reload.
page_offline = Offline. Nothing is lost. Reconnecting…
page_too_long = That is far too long. Shorten it, and try again.
page_sorry = Sorry
page_new_room = New room
page_try_again = Try again
page_ok = OK
page_close = Close
page_language = Language
page_model_written = The translations were written by an AI model. No native speaker has checked them.
