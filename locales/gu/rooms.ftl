room_opened = { $host } એ આ રૂમ બનાવ્યો છે.
room_joined = { $name } હવે રમતમાં છે.
room_renamed = { $former } નું નામ હવે { $name } છે.
room_host_returned = { $host } ફરી હાજર છે, અને ફરી હોસ્ટ છે.
room_left = { $name } પાસે હવે સીટ નથી.
room_new_host = હવે { $host } હોસ્ટ છે.
room_edition_chosen = આ રમત રમાશે: { $title }.
room_rules_changed = ઘરના નિયમો બદલાયા છે.
room_dice_changed =
    { $are_real ->
        [yes] તમે તમારા પોતાના બોર્ડ અને પાસાથી રમશો.
       *[no] પાસા ફેંકવાનું કામ pasa કરશે.
    }
room_lot_changed =
    { $by_lot ->
        [yes] વારાનો ક્રમ ચિઠ્ઠીથી નક્કી થશે.
       *[no] વારો સીટના ક્રમ મુજબ આવશે.
    }
room_hints_changed =
    { $are_on ->
        [yes] સલાહ ચાલુ છે.
       *[no] સલાહ બંધ છે.
    }
room_started =
    { $by_lot ->
        [yes] ચિઠ્ઠી નીકળી ગઈ. વારાનો ક્રમ: { $names }.
       *[no] વારાનો ક્રમ: { $names }.
    }
room_reopened = રૂમ નવી રમત માટે ખુલ્લો છે.
room_seat_moved = { $name } ની સીટ બીજા ડિવાઇસ પર ગઈ છે.
room_host_changed =
    { $was_away ->
        [yes] { $former } થોડી વારથી ગેરહાજર છે, એટલે હવે { $host } હોસ્ટ છે.
       *[no] { $former } એ હોસ્ટનું કામ { $host } ને સોંપ્યું છે.
    }
room_finished = હોસ્ટ { $host } એ રમત પૂરી કરી છે.
room_stood_in =
    { $decides ->
        [yes] { $name } સીટ પાછી લે ત્યાં સુધી તેમના વતી કમ્પ્યુટર રમશે.
       *[no] { $name } સીટ પાછી લે ત્યાં સુધી તેમના વતી કમ્પ્યુટર પાસો ફેંકશે.
    }
room_playing_again = { $name } હવે ફરી રમે છે.
room_timed_out = { $name } નો સમય પૂરો થયો, એટલે કમ્પ્યુટર જવાબ આપે છે.
room_clock_set = હવે દરેક જવાબ માટે { $seconds } સેકન્ડ મળશે.
room_clock_off = વારાની ઘડિયાળ બંધ છે.
room_clock_paused =
    { $is_paused ->
        [yes] ઘડિયાળ રોકી છે.
       *[no] ઘડિયાળ ફરી ચાલુ છે.
    }
room_locked =
    { $is_locked ->
        [yes] રૂમને તાળું છે: નવું કોઈ આવી નહીં શકે.
       *[no] જેની પાસે લિંક હોય તે સૌ માટે રૂમ ખુલ્લો છે.
    }
room_watcher_removed = હોસ્ટે એક દર્શકને કાઢીને રૂમને તાળું માર્યું છે.
room_undo_asked = { $host } છેલ્લી ચાલ પાછી લેવા માગે છે. પાસા પર ફરી એ જ આંકડા પડશે.
room_undo_awaited = ચાલ પાછી લેવા { $names } હા પાડે તેની રાહ છે.
room_undo_declined = { $name } કહે છે કે ચાલ પાછી નહીં લેવાય.

room_note_left = આ ડિવાઇસ પર હવે { $name } ની સીટ નથી.
room_note_removed = હોસ્ટે { $name } નું નામ રમતમાંથી કાઢી નાખ્યું છે.
room_note_moved_here = { $name } ની સીટ આ ડિવાઇસ પર આવી છે.
room_note_became_host = હવે તમે હોસ્ટ છો.
room_note_ceased_to_host = હવે તમે હોસ્ટ નથી: { $host } હોસ્ટ છે.
room_note_watching = હવે તમે ફક્ત દર્શક છો.

room_title = { $host } નો રૂમ
room_lobby = લૉબી
room_turn =
    { $is_asked ->
        [yes] તમારો વારો, { $name }
       *[no] { $name } ની રાહ છે
    }
room_answer =
    { $is_asked ->
        [yes] જવાબ આપો, { $name }
       *[no] { $name } ના જવાબની રાહ છે
    }
room_watching = તમે ફક્ત દર્શક છો.
room_watching_full = બધી સીટ ભરાઈ ગઈ છે, પણ તમે જોઈ શકો છો.
room_awaiting_start = તમે રમતમાં છો. { $host } રમત શરૂ કરશે.
room_awaiting_rematch = { $host } ફરી રમત શરૂ કરી શકે છે.
room_link_advice =
    { $has_started ->
        [yes] જેની પાસે આ લિંક હોય તે રમત જોઈ શકે.
       *[no] જોડાવા સ્કેન કરો, અથવા લિંક મોકલો.
    }
room_code_advice = { $name } ના નવા ફોનથી આ સ્કેન કરો. તે એક જ વાર ચાલશે. પછી જૂના ફોનથી રમત ફક્ત જોઈ શકાશે.
room_link_is_local = આ લિંક ફક્ત આ કમ્પ્યુટર પર ચાલે છે. ફોન માટે આ ચલાવો: { $command }

room_start_against_bot = કમ્પ્યુટર સામે
room_start_once_joined =
    { $missing ->
        [1] કોઈ જોડાય પછી
       *[other] હજી { $missing } જણ જોડાય પછી
    }
room_remove =
    { $is_own ->
        [yes] નીકળો
       *[no] કાઢો
    }
room_remove_spoken =
    { $is_own ->
        [yes] નીકળો: { $name }
       *[no] કાઢો: { $name }
    }
room_rename_spoken = નામ બદલો: { $name }
room_move = ફોન બદલો
room_move_spoken = ફોન બદલો: { $name }
room_make_host = હોસ્ટ બનાવો
room_make_host_spoken = હોસ્ટ બનાવો: { $name }
room_let_bot = બૉટને રમવા દો
room_let_bot_spoken = { $name } વતી બૉટને રમવા દો
room_seat_back =
    { $is_own ->
        [yes] સીટ પાછી લો
       *[no] સીટ પાછી આપો
    }
room_seat_back_spoken =
    { $is_own ->
        [yes] { $name } માટે સીટ પાછી લો
       *[no] { $name } ને સીટ પાછી આપો
    }

room_no_seat = એ માટે આ રૂમમાં સીટ અને તેનું ટોકન જોઈએ. રમતમાં જોડાઓ, અથવા હોસ્ટને કહો કે તમારી સીટ અહીં ખસેડે.
room_not_host = એ ફક્ત હોસ્ટ { $host } કરી શકે.
room_not_your_move = અત્યારે { $name } ની ચાલ છે.
room_bots_move = અત્યારે કમ્પ્યુટરની ચાલ છે.
room_bad_code = એ કોડ આ રૂમની કોઈ સીટનો નથી. હોસ્ટ પાસે નવો માગો.
room_code_used = એ કોડ વપરાઈ ગયો છે. હોસ્ટ પાસે નવો માગો.
room_code_too_old = એ કોડ દસ મિનિટથી વધુ જૂનો છે. હોસ્ટ પાસે નવો માગો.
room_seated_already = આ લિંકથી તમારી સીટ ઉપરાંત { $name } ની સીટ પણ આ ડિવાઇસ પર આવશે.
room_no_such_seat = આ રૂમમાં એવી કોઈ સીટ નથી.
room_stale = એટલી વારમાં રૂમમાં કંઈક બદલાયું, એટલે કંઈ કર્યું નથી. ફરી જુઓ.
room_has_started = રમત શરૂ થઈ ગઈ છે. તમે હજી જોઈ શકો છો.
room_not_started = રમત હજી શરૂ થઈ નથી. હોસ્ટ શરૂ કરશે.
room_not_over = રમત પૂરી થાય પછી જ એ થઈ શકે. હોસ્ટ ગમે ત્યારે રમત પૂરી કરી શકે છે.
room_last_person = છેલ્લી વ્યક્તિ રૂમ છોડી ન શકે. બસ, પેજ બંધ કરી દો.
room_full = બધી { $seats } સીટ ભરાઈ ગઈ છે. તમે હજી જોઈ શકો છો.
room_too_few_seats = એમ તો { $most } ખેલાડીની જ સીટ રહે, અને { $found } જણ જોડાયા છે.
room_unknown_level = { $level } લેવલનો કોઈ બૉટ નથી. લેવલ આ છે: { $levels }.
room_bad_rule = { $label }: { $problem }
room_bots_seat = એ સીટ બૉટની પોતાની છે, કોઈ માણસની નહીં.
room_hints_off = સલાહ બંધ છે.
room_bad_clock = વારાની ઘડિયાળ { $least } થી { $most } સેકન્ડની રાખી શકાય.
room_is_locked = આ રૂમને તાળું છે. હોસ્ટને ખોલવા કહો.
room_is_deleted = હોસ્ટે આ રૂમ તેની રમતો સાથે ડિલીટ કર્યો છે.
room_too_many_reactions = બીજું રિએક્શન મોકલતાં પહેલાં થોડી સેકન્ડ રાહ જુઓ.
room_too_many_changes = આ રૂમમાં વધારે પડતા ફેરફાર થઈ ગયા છે. નવો રૂમ બનાવો.
room_not_stored = એ સેવ ન થયું ({ $cause }), એટલે કંઈ બદલાયું નથી. ફરી કરી જુઓ.

room_unreadable = આ રૂમ વાંચી શકાતો નથી: { $cause }. ફરી કરી જુઓ.
room_in_use = આ રૂમ બીજા { $command } માં ખુલ્લો છે. પહેલાં તેને બંધ કરો.
room_newer = આ રૂમ નવા pasa માં બન્યો છે. તેને ખોલવા pasa અપડેટ કરો.
room_damaged = આ રૂમની ફાઇલ લાઇન { $line } પર બગડેલી છે. નવો રૂમ બનાવો, અથવા બચેલી રમત આનાથી જુઓ: { $command }
room_moves_lost = આ રૂમની રમતની છેલ્લી ચાલો ખોવાઈ ગઈ છે. નવો રૂમ બનાવો, અથવા બચેલી રમત આનાથી જુઓ: { $command }
room_its_game = આ રૂમની રમતની ફાઇલ
room_leave_game = પહેલાં ત્યાં રમત બંધ કરો.
room_see_saves = નવો રૂમ બનાવો, અથવા બચેલી રમત આનાથી જુઓ: { $command }
