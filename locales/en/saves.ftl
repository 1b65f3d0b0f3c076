## A saved game. $cause is what the system said, such as "no space left on device". $command is typed as it is.

save_summary = { $edition }: { $players }, round { $round }

## While it is played.

save_failing = Warning: the game is not being saved, because { $path } cannot be written ({ $cause }). You can play on, and every move will be saved as soon as that is possible.
save_caught_up = The game is being saved again, and no move was lost.
save_not_synced = { $path } is being saved, but less safely than usual: its disk cannot confirm a write, so a power cut could lose the latest moves.
save_moved = Something else has taken the place of { $from }, and is left as it is. The whole game is now saved in { $path }.
save_set_aside = Something else had taken the place of { $path }, and is now in { $to }. No move was lost.

## When it is left.

save_left_saved = The game is saved. To go on:
save_left_behind = The latest moves could not be saved in { $path }.
save_left_unsaved = The game was left unfinished, and is not saved.

## Why a file cannot be used.

save_exists = { $path } exists already, and is never overwritten. Choose another name, or if it is a saved game: { $command }
save_cannot_create = { $path } cannot be created: { $cause }. Choose another place.
save_unreadable = { $file } cannot be read: { $cause }.
save_wrong_kind = { $file } is not a pasa save.
save_newer = { $file } was saved by a newer pasa.
save_too_large = { $file } is over the { $mebibytes } MiB limit for a save.
save_in_use = { $file } is in use by another pasa.
save_empty = { $file } is empty, or cut short before its game begins.
save_damaged = { $file } is damaged at line { $line }.

## The way out, which follows one of those.

save_update = Update pasa to open it.
save_leave_there = Leave the game there first; { $command } can read it meanwhile.
save_header_lost = That line sets the game up, so { $flag } has nothing to go on from. The file is untouched.
save_line_changed = That line was changed, or the one before it was lost. The file is untouched. To go on from the moves before it:
save_line_unknown = That line is no record that this pasa knows. The file is untouched. To go on from the moves before it:
save_line_impossible = That move does not fit the game before it. The file is untouched. To go on from the moves before it:
save_see_list = To list your games: { $command }

## Choosing, listing and deleting.

save_passed_in_use = This is an earlier game, because { $file } is in use by another pasa.
save_passed_unusable = This is an earlier game, because a later one cannot be opened.
save_none_yet = There are no saved games yet. Start one with: { $command }
save_finished = finished
save_unfinished = unfinished
save_unusable = unusable
save_list_footer = Use a name with { $commands }. They are kept in this folder:
save_deleted = Deleted { $file }.
save_deleted_from_room = Deleted { $file }, and its room { $room }.
save_in_room = { $file } is the game of room { $room }, and was not deleted: that room could not be opened without it. To delete both, run:
save_in_open_room = { $file } is in use as the game of room { $room }, and was not deleted. Stop { $command } first.
