save_summary = { $edition }: { $players }, રાઉન્ડ { $round }

save_failing = ચેતવણી: રમત સેવ થતી નથી, કારણ કે { $path } માં લખી શકાતું નથી ({ $cause }). તમે આગળ રમી શકો છો; શક્ય બનશે કે તરત દરેક ચાલ સેવ થઈ જશે.
save_caught_up = રમત ફરી સેવ થવા લાગી છે, અને એકે ચાલ ખોવાઈ નથી.
save_not_synced = રમત { $path } માં સેવ થાય છે, પણ હંમેશ જેટલી સલામત નથી: બધું લખાયું તેની ડિસ્ક ખાતરી આપતી નથી, એટલે લાઇટ જાય તો છેલ્લી ચાલો ખોવાઈ શકે.
save_moved = { $from } ને બદલે ત્યાં બીજું કંઈક આવી ગયું છે, જે એમ જ રહેવા દીધું છે. આખી રમત હવે { $path } માં સેવ છે.
save_set_aside = { $path } ને બદલે ત્યાં બીજું કંઈક આવી ગયું હતું, જે હવે { $to } માં છે. એકે ચાલ ખોવાઈ નથી.

save_left_saved = રમત સેવ થઈ ગઈ છે. આગળ રમવા:
save_left_behind = છેલ્લી ચાલો { $path } માં સેવ ન થઈ શકી.
save_left_unsaved = રમત અધૂરી રહી, અને સેવ થઈ નથી.

save_exists = { $path } પહેલેથી છે, અને તેની ઉપર કદી લખાતું નથી. બીજું નામ પસંદ કરો, અથવા એ સેવ કરેલી રમત હોય તો: { $command }
save_cannot_create = { $path } ફાઇલ બનાવી શકાતી નથી: { $cause }. બીજી જગ્યા પસંદ કરો.
save_unreadable = { $file } વાંચી શકાતી નથી: { $cause }.
save_wrong_kind = { $file } માં pasa ની સેવ કરેલી રમત નથી.
save_newer = { $file } નવા pasa માં સેવ થયેલી છે.
save_too_large = { $file } સેવ માટેની { $mebibytes } MiB ની હદથી મોટી છે.
save_in_use = { $file } બીજા pasa માં ખુલ્લી છે.
save_empty = { $file } ખાલી છે, અથવા રમત શરૂ થાય તે પહેલાં જ કપાઈ ગઈ છે.
save_damaged = { $file } લાઇન { $line } પર બગડેલી છે.

save_update = તેને ખોલવા pasa અપડેટ કરો.
save_leave_there = પહેલાં ત્યાં રમત બંધ કરો; ત્યાં સુધી { $command } વડે તે જોઈ શકાય.
save_header_lost = રમત એ જ લાઇનથી ગોઠવાય છે, એટલે { $flag } વડે પણ કંઈ બચે તેમ નથી. ફાઇલ બદલી નથી.
save_line_changed = એ લાઇન બદલાઈ છે, અથવા તેની પહેલાંની ખોવાઈ છે. ફાઇલ બદલી નથી. તે પહેલાંની ચાલોથી આગળ રમવા:
save_line_unknown = એ લાઇન આ pasa ને સમજાતી નથી. ફાઇલ બદલી નથી. તે પહેલાંની ચાલોથી આગળ રમવા:
save_line_impossible = એ ચાલનો તે પહેલાંની રમત સાથે મેળ નથી. ફાઇલ બદલી નથી. તે પહેલાંની ચાલોથી આગળ રમવા:
save_see_list = તમારી રમતોની યાદી માટે: { $command }

save_passed_in_use = આ અગાઉની રમત છે, કારણ કે { $file } બીજા pasa માં ખુલ્લી છે.
save_passed_unusable = આ અગાઉની રમત છે, કારણ કે પછીની રમત ખૂલતી નથી.
save_none_yet = હજી કોઈ રમત સેવ નથી. આનાથી શરૂ કરો: { $command }
save_finished = પૂરી
save_unfinished = અધૂરી
save_unusable = ખૂલતી નથી
save_list_footer = { $commands } સાથે રમતનું નામ લખો. રમતો આ ફોલ્ડરમાં છે:
save_deleted = { $file } ડિલીટ કરી.
save_deleted_from_room = { $file } અને તેનો રૂમ { $room }, બંને ડિલીટ કર્યાં.
save_in_room = { $file } માં રૂમ { $room } ની રમત છે, એટલે તે ડિલીટ કરી નથી: તેના વગર એ રૂમ ન ખૂલે. બંને ડિલીટ કરવા આ ચલાવો:
save_in_open_room = { $file } માં રૂમ { $room } ની રમત ચાલે છે, એટલે તે ડિલીટ કરી નથી. પહેલાં { $command } બંધ કરો.
