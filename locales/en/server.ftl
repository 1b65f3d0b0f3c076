## On the terminal of `pasa serve`, after the server's own address.

serve_open_anywhere = One of you opens that address here, or this one on a phone, and makes a room. The room then shows a code for everyone else to scan.
serve_other_addresses = If that fails, try { $addresses }.
serve_no_network = Open that address in a browser to make a room. This computer is on no network, so phones cannot reach it yet. Join their Wi-Fi, or their hotspot.
serve_only_here = Open that address in a browser to make a room. Only this computer can reach it. For phones on your network, run:
serve_how_to_stop = Keep this running while you play. Ctrl+C stops it, and loses nothing.
serve_lost_room = If this computer's address has changed, this gives an unfinished room back: { $command }
serve_room = { $title }: { $players }, round { $round }
serve_rooms_advice = { $any ->
    [yes] Open a link within ten minutes, while the server runs, to take that room's host's seat. Then Change phone, in its menu, gives the others theirs.
   *[no] No room has an unfinished game.
}
serve_stopped = Stopped. Every game is saved, and its link will work again with the next { $command }.
serve_port_taken = Port { $port } cannot be used: another program has it, perhaps another pasa. Choose another with { $flag }, or any free one with { $flag } 0.
serve_cannot_listen = Port { $port } cannot be used: { $cause }. Choose another with { $flag }, or any free one with { $flag } 0.
serve_not_our_address = This computer does not have that address. Give { $flag } one that it has, or 0.0.0.0 for all of them.
serve_no_site = { $folder } does not hold the site: { $cause }. Build it with: { $command }
serve_unhealthy = The server answers, but cannot store moves. Check that its data folder has space, and can be written.
serve_silent = No server answers at { $address }: { $cause }.
serve_public =
    { $has_address ->
        [yes] This is a public server: anyone can make a room, within the limits for each client.
       *[no] This is a public server: anyone can make a room, within the limits for each client. To use it by a name, give it { $flag }.
    }
serve_cannot_keep_rooms = Rooms cannot be kept in { $folder }: { $cause }. Set { $variable } to another folder.

## Requests that the server refuses before a room has a say.

server_no_such_room = There is no such room. Check the link, or ask the host for a new one.
server_no_such_route = There is nothing at this address. The games are at /.
server_wrong_method = This address does not take that method. The Allow header names those that it does.
server_foreign_host = This server does not go by that name. Use an address that it printed, or start it with { $flag }.
server_foreign_origin = Pages of other sites cannot use this server. Behind a proxy, start it with { $flag }.
server_not_an_object = The body must be a JSON object in UTF-8, such as { $example }.
server_bad_body = The body is not the JSON that this address takes: { $cause }.
server_name_or_bot = Give either a "name" for a person, or a "bot" with its level.
server_unknown_game = There is no game called { $name }. Choose { $known }.
server_unknown_board = This game has no built-in edition called { $name }. Choose { $known }.
server_too_large = The body is over { $kibibytes } KiB. Send a shorter one.
server_page_is_outdated = pasa has been updated. Load this page again; nothing is lost.
server_too_slow = The body took too long to arrive. Send it again.
server_too_fast = That is too many requests at once. Wait a second, and try again.
server_too_many_new_rooms = Too many rooms have just been made from your address. Wait a minute, and try again.
server_too_many_calls = Too many devices at your address are connected. Close a page, or try another network.
server_too_many_bytes = Your address has stored all that it may for now, so nothing has changed. Try again in a minute.
server_stopping = The server is restarting. Nothing is lost; try again in a moment.
server_too_many_connections = The server has too many connections. Try again in a moment.
server_too_many_rooms = This server is full: it can hold { $most ->
        [one] one room
       *[other] { $most } rooms
    }. Try again later.
server_too_many_watchers = This room has { $most } watchers already. Try again when one has left.
server_interrupted = The server failed in the middle of that. Look at the room, and try again.
