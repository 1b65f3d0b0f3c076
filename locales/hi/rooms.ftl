room_opened = { $host } ने यह रूम बनाया है।
room_joined = खेल में { $name } का स्वागत है।
room_renamed = { $former } का नाम अब { $name } है।
room_host_returned = { $host } की वापसी हो गई है। मेज़बानी फिर उन्हीं के पास है।
room_left = { $name } की सीट अब खाली है।
room_new_host = अब मेज़बानी { $host } के पास है।
room_edition_chosen = खेल होगा: { $title }।
room_rules_changed = खेल के नियम बदल गए हैं।
room_dice_changed =
    { $are_real ->
        [yes] खेल आपके अपने बोर्ड और पासों से होगा।
       *[no] पासे pasa फेंकेगा।
    }
room_lot_changed =
    { $by_lot ->
        [yes] बारी का क्रम पर्ची से तय होगा।
       *[no] बारी सीटों के क्रम से आएगी।
    }
room_hints_changed =
    { $are_on ->
        [yes] सलाह चालू है।
       *[no] सलाह बंद है।
    }
room_started =
    { $by_lot ->
        [yes] पर्ची निकल गई। बारी का क्रम: { $names }।
       *[no] बारी का क्रम: { $names }।
    }
room_reopened = रूम अगले खेल के लिए खुला है।
room_seat_moved = { $name } की सीट दूसरे डिवाइस पर चली गई है।
room_host_changed =
    { $was_away ->
        [yes] कुछ देर से { $former } का कनेक्शन नहीं है, इसलिए अब मेज़बानी { $host } के पास है।
       *[no] { $former } ने { $host } को मेज़बान बनाया है।
    }
room_finished = मेज़बान { $host } ने खेल खत्म कर दिया है।
room_stood_in =
    { $decides ->
        [yes] सीट वापस लेने तक { $name } की ओर से कंप्यूटर खेलेगा।
       *[no] सीट वापस लेने तक { $name } की ओर से कंप्यूटर पासा फेंकेगा।
    }
room_playing_again = { $name } की खेल में वापसी हुई।
room_timed_out = { $name } का समय खत्म हुआ, इसलिए कंप्यूटर जवाब दे रहा है।
room_clock_set = अब हर जवाब के लिए { $seconds } सेकंड हैं।
room_clock_off = बारी की घड़ी बंद है।
room_clock_paused =
    { $is_paused ->
        [yes] घड़ी रुकी है।
       *[no] घड़ी फिर चल रही है।
    }
room_locked =
    { $is_locked ->
        [yes] रूम पर ताला है: अब कोई नया नहीं आ सकता।
       *[no] जिसके पास लिंक है, उसके लिए रूम खुला है।
    }
room_watcher_removed = मेज़बान ने एक दर्शक को हटाकर रूम पर ताला लगा दिया है।
room_undo_asked = { $host } को पिछली चाल वापस लेनी है। पासे फिर वही आएँगे।
room_undo_awaited = चाल वापस लेने के लिए { $names } की हाँ का इंतज़ार है।
room_undo_declined = { $name } का कहना है कि चाल वापस नहीं होगी।

room_note_left = इस डिवाइस पर अब { $name } की सीट नहीं है।
room_note_removed = मेज़बान ने { $name } को खेल से हटा दिया है।
room_note_moved_here = { $name } की सीट इस डिवाइस पर आ गई है।
room_note_became_host = अब आप मेज़बान हैं।
room_note_ceased_to_host = अब आप मेज़बान नहीं हैं: मेज़बानी { $host } के पास है।
room_note_watching = अब आप सिर्फ़ दर्शक हैं।

room_title = { $host } का रूम
room_lobby = लॉबी
room_turn =
    { $is_asked ->
        [yes] आपकी बारी, { $name }
       *[no] { $name } का इंतज़ार
    }
room_answer =
    { $is_asked ->
        [yes] जवाब दें, { $name }
       *[no] { $name } के जवाब का इंतज़ार
    }
room_watching = आप सिर्फ़ दर्शक हैं।
room_watching_full = सारी सीटें भर गई हैं, पर खेल देखा जा सकता है।
room_awaiting_start = आप खेल में हैं। शुरू करना { $host } के हाथ में है।
room_awaiting_rematch = दोबारा खेल शुरू करना { $host } के हाथ में है।
room_link_advice =
    { $has_started ->
        [yes] जिसके पास यह लिंक हो, उसे खेल दिखेगा।
       *[no] जुड़ने के लिए स्कैन करें, या लिंक भेजें।
    }
room_code_advice = इसे { $name } के नए फ़ोन से स्कैन करें। यह एक ही बार चलेगा। फिर पुराने फ़ोन से खेल देखा तो जा सकेगा, खेला नहीं।
room_link_is_local = यह लिंक सिर्फ़ इसी कंप्यूटर पर चलता है। फ़ोन के लिए यह चलाएँ: { $command }

room_start_against_bot = कंप्यूटर के साथ
room_start_once_joined =
    { $missing ->
        [1] किसी के जुड़ने पर
       *[other] { $missing } और खिलाड़ी जुड़ने पर
    }
room_remove =
    { $is_own ->
        [yes] छोड़ें
       *[no] हटाएँ
    }
room_remove_spoken =
    { $is_own ->
        [yes] छोड़ें: { $name }
       *[no] हटाएँ: { $name }
    }
room_rename_spoken = नाम बदलें: { $name }
room_move = फ़ोन बदलें
room_move_spoken = { $name } का फ़ोन बदलें
room_make_host = मेज़बान बनाएँ
room_make_host_spoken = मेज़बान बनाएँ: { $name }
room_let_bot = कंप्यूटर को खेलने दें
room_let_bot_spoken = { $name } की ओर से कंप्यूटर को खेलने दें
room_seat_back =
    { $is_own ->
        [yes] सीट वापस लें
       *[no] सीट लौटाएँ
    }
room_seat_back_spoken =
    { $is_own ->
        [yes] { $name } की सीट वापस लें
       *[no] { $name } को सीट लौटाएँ
    }

room_no_seat = इसके लिए इस रूम में सीट और उसका टोकन चाहिए। खेल में जुड़ें, या मेज़बान से कहें कि आपकी सीट इस डिवाइस पर भेज दें।
room_not_host = यह सिर्फ़ मेज़बान { $host } के हाथ में है।
room_not_your_move = अभी { $name } की चाल है।
room_bots_move = अभी कंप्यूटर की चाल है।
room_bad_code = यह कोड इस रूम की किसी सीट का नहीं है। मेज़बान से नया माँगें।
room_code_used = यह कोड इस्तेमाल हो चुका है। मेज़बान से नया माँगें।
room_code_too_old = यह कोड दस मिनट से ज़्यादा पुराना है। मेज़बान से नया माँगें।
room_seated_already = इस लिंक से { $name } की सीट भी इसी फ़ोन पर आ जाएगी। आपकी सीट आपके पास रहेगी।
room_no_such_seat = इस रूम में ऐसी कोई सीट नहीं है।
room_stale = इस बीच रूम में कुछ बदल गया, इसलिए कुछ नहीं किया गया। फिर से देखें।
room_has_started = खेल शुरू हो चुका है। चाहें तो देखें।
room_not_started = खेल अभी शुरू नहीं हुआ। शुरू करना मेज़बान के हाथ में है।
room_not_over = खेल खत्म होने के बाद ही ऐसा हो सकता है। खेल को बीच में खत्म करना मेज़बान के हाथ में है।
room_last_person = रूम की आखिरी सीट छोड़ी नहीं जा सकती। बस पेज बंद कर दें।
room_full = सारी { $seats } सीटें भर गई हैं। चाहें तो खेल देखें।
room_too_few_seats = ऐसे तो { $most } खिलाड़ियों की ही सीटें रहेंगी, जबकि { $found } जुड़ चुके हैं।
room_unknown_level = { $level } नाम का कोई बॉट नहीं है। बॉट ये हैं: { $levels }।
room_bad_rule = { $label }: { $problem }
room_bots_seat = वह सीट बॉट की अपनी है, किसी इंसान की नहीं।
room_hints_off = सलाह बंद है।
room_bad_clock = बारी की घड़ी { $least } से { $most } सेकंड की हो सकती है।
room_is_locked = इस रूम पर ताला है। मेज़बान से खोलने को कहें।
room_is_deleted = मेज़बान ने यह रूम और इसके खेल मिटा दिए हैं।
room_too_many_reactions = अगली बार कुछ कहने से पहले कुछ सेकंड रुकें।
room_too_many_changes = इस रूम में बहुत ज़्यादा बदलाव हो चुके हैं। नया रूम बनाएँ।
room_not_stored = यह सेव नहीं हो सका ({ $cause }), इसलिए कुछ नहीं बदला। फिर कोशिश करें।

room_unreadable = यह रूम पढ़ा नहीं जा सका: { $cause }। फिर कोशिश करें।
room_in_use = यह रूम किसी दूसरे { $command } में खुला है। पहले उसे बंद करें।
room_newer = यह रूम नए pasa में बना है। इसे खोलने के लिए pasa अपडेट करें।
room_damaged = इस रूम की फ़ाइल लाइन { $line } पर खराब है। नया रूम बनाएँ, या बचा हुआ खेल इससे देखें: { $command }
room_moves_lost = इस रूम के खेल की आखिरी चालें खो गई हैं। नया रूम बनाएँ, या बचा हुआ खेल इससे देखें: { $command }
# Feminine and unchanged before a postposition, as the messages about a save take $file to be.
room_its_game = इस रूम के खेल की फ़ाइल
room_leave_game = पहले वहाँ खेल बंद करें।
room_see_saves = नया रूम बनाएँ, या बचा हुआ खेल इससे देखें: { $command }
