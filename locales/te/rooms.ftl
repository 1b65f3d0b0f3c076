room_opened = { $host } ఈ రూమ్ పెట్టారు.
room_joined = { $name } చేరారు.
room_renamed = { $former } పేరు ఇప్పుడు { $name }.
room_host_returned = { $host } తిరిగి వచ్చారు, మళ్లీ వారే హోస్ట్.
room_left = { $name } గారికి ఇక సీటు లేదు.
room_new_host = ఇప్పుడు హోస్ట్ { $host }.
room_edition_chosen = ఆడబోయే ఆట: { $title }.
room_rules_changed = సొంత రూల్స్ మారాయి.
room_dice_changed =
    { $are_real ->
        [yes] మీ సొంత బోర్డు, పాచికలతో ఆడతారు.
       *[no] పాచికలు pasa వేస్తుంది.
    }
room_lot_changed =
    { $by_lot ->
        [yes] ఆడే వరుస చీటీలతో తేలుతుంది.
       *[no] సీట్ల వరుసలోనే ఆడతారు.
    }
room_hints_changed =
    { $are_on ->
        [yes] సలహాలు ఆన్‌లో ఉన్నాయి.
       *[no] సలహాలు ఆఫ్‌లో ఉన్నాయి.
    }
room_started =
    { $by_lot ->
        [yes] చీటీలు తీశాం. ఆడే వరుస: { $names }.
       *[no] ఆడే వరుస: { $names }.
    }
room_reopened = ఇంకో ఆటకు రూమ్ సిద్ధం.
room_seat_moved = { $name } సీటు వేరే డివైస్‌కు మారింది.
room_host_changed =
    { $was_away ->
        [yes] { $former } కొంతసేపటి నుంచి లేరు, కాబట్టి ఇప్పుడు హోస్ట్ { $host }.
       *[no] { $host } గారిని { $former } హోస్ట్‌గా చేశారు.
    }
room_finished = హోస్ట్ { $host } ఆటను ముగించారు.
room_stood_in =
    { $decides ->
        [yes] { $name } మళ్లీ సీటు తీసుకునేదాకా వారి తరఫున కంప్యూటర్ ఆడుతుంది.
       *[no] { $name } మళ్లీ సీటు తీసుకునేదాకా వారి తరఫున కంప్యూటర్ పాచిక వేస్తుంది.
    }
room_playing_again = { $name } మళ్లీ ఆడుతున్నారు.
room_timed_out = టైమ్ అయిపోయింది, కాబట్టి { $name } తరఫున కంప్యూటర్ జవాబిస్తుంది.
room_clock_set = ఇకపై ప్రతి జవాబుకూ { $seconds } సెకన్లు.
room_clock_off = వంతు టైమర్ ఆఫ్ అయింది.
room_clock_paused =
    { $is_paused ->
        [yes] టైమర్ ఆగింది.
       *[no] టైమర్ మళ్లీ నడుస్తోంది.
    }
room_locked =
    { $is_locked ->
        [yes] రూమ్‌కు తాళం వేశారు: కొత్తవారు రాలేరు.
       *[no] లింక్ ఉన్నవారు ఎవరైనా రూమ్‌లోకి రావచ్చు.
    }
room_watcher_removed = చూస్తున్నవారిలో ఒకరిని హోస్ట్ తీసేసి, రూమ్‌కు తాళం వేశారు.
room_undo_asked = { $host } చివరి ఎత్తు రద్దు చేయాలనుకుంటున్నారు. మళ్లీ అవే అంకెలు పడతాయి.
room_undo_awaited = ఎత్తు రద్దుకు { $names } ఇంకా ఒప్పుకోవాలి.
room_undo_declined = ఆ ఎత్తు అలాగే ఉండాలని { $name } అన్నారు.

room_note_left = { $name } గారికి ఈ డివైస్‌లో ఇక సీటు లేదు.
room_note_removed = { $name } గారిని హోస్ట్ ఆట నుంచి తీసేశారు.
room_note_moved_here = { $name } సీటు ఈ డివైస్‌కు మారింది.
room_note_became_host = ఇప్పుడు మీరే హోస్ట్.
room_note_ceased_to_host = మీరు ఇక హోస్ట్ కాదు: ఇప్పుడు హోస్ట్ { $host }.
room_note_watching = ఇప్పుడు మీరు చూస్తున్నారు, అంతే.

room_title = { $host } రూమ్
room_lobby = లాబీ
room_turn =
    { $is_asked ->
        [yes] { $name }, మీ వంతు
       *[no] { $name } ఆడాలి
    }
room_answer =
    { $is_asked ->
        [yes] { $name }, మీ జవాబు
       *[no] { $name } జవాబు చెప్పాలి
    }
room_watching = మీరు చూస్తున్నారు, అంతే.
room_watching_full = సీట్లన్నీ నిండాయి, కానీ మీరు చూడొచ్చు.
room_awaiting_start = మీరు చేరారు. { $host } ఆట మొదలుపెడతారు.
room_awaiting_rematch = { $host } ఇంకో ఆట మొదలుపెట్టొచ్చు.
room_link_advice =
    { $has_started ->
        [yes] ఈ లింక్ ఉన్నవారు ఎవరైనా చూడొచ్చు.
       *[no] చేరడానికి స్కాన్ చేయండి, లేదా లింక్ పంపండి.
    }
room_code_advice = { $name } కొత్త ఫోన్‌తో దీన్ని స్కాన్ చేయండి. ఇది ఒక్కసారే పనిచేస్తుంది, తర్వాత పాత ఫోన్‌లో చూడటమే కుదురుతుంది.
room_link_is_local = ఈ లింక్ ఈ కంప్యూటర్‌లోనే పనిచేస్తుంది. ఫోన్ల కోసం ఇది నడపండి: { $command }

room_start_against_bot = కంప్యూటర్‌తో పోటీ
room_start_once_joined =
    { $missing ->
        [1] ఎవరైనా చేరాక
       *[other] ఇంకో { $missing } ప్లేయర్లు చేరాక
    }
room_remove =
    { $is_own ->
        [yes] సీటు వదలండి
       *[no] తీసేయండి
    }
room_remove_spoken =
    { $is_own ->
        [yes] సీటు వదలండి: { $name }
       *[no] తీసేయండి: { $name }
    }
room_rename_spoken = పేరు మార్చండి: { $name }
room_move = ఫోన్ మార్చండి
room_move_spoken = ఫోన్ మార్చండి: { $name }
room_make_host = హోస్ట్‌గా చేయండి
room_make_host_spoken = హోస్ట్‌గా చేయండి: { $name }
room_let_bot = బాట్‌ను ఆడనివ్వండి
room_let_bot_spoken = { $name } తరఫున బాట్‌ను ఆడనివ్వండి
room_seat_back =
    { $is_own ->
        [yes] సీటు తీసుకోండి
       *[no] సీటు తిరిగివ్వండి
    }
room_seat_back_spoken =
    { $is_own ->
        [yes] సీటు తీసుకోండి: { $name }
       *[no] సీటు తిరిగివ్వండి: { $name }
    }

room_no_seat = దానికి ఈ రూమ్‌లో సీటు, దాని టోకెన్ కావాలి. ఆటలో చేరండి, లేదా మీ సీటును ఇక్కడికి మార్చమని హోస్ట్‌ను అడగండి.
room_not_host = అది హోస్ట్ { $host } మాత్రమే చేయగలరు.
room_not_your_move = ఇప్పుడు { $name } ఆడాలి.
room_bots_move = ఇప్పుడు కంప్యూటర్ ఆడాలి.
room_bad_code = ఆ కోడ్ ఈ రూమ్‌లోని సీటుది కాదు. హోస్ట్‌ను కొత్తది అడగండి.
room_code_used = ఆ కోడ్ ఇప్పటికే వాడేశారు. హోస్ట్‌ను కొత్తది అడగండి.
room_code_too_old = ఆ కోడ్ వచ్చి పది నిమిషాలు దాటింది. హోస్ట్‌ను కొత్తది అడగండి.
room_seated_already = ఈ లింక్‌తో మీ సీటుకు తోడు { $name } సీటు కూడా ఈ డివైస్‌కు వస్తుంది.
room_no_such_seat = ఈ రూమ్‌లో అలాంటి సీటు లేదు.
room_stale = ఈలోగా రూమ్‌లో మార్పులు జరిగాయి, కాబట్టి ఏమీ చేయలేదు. మళ్లీ చూడండి.
room_has_started = ఆట ఇప్పటికే మొదలైంది. మీరు చూడొచ్చు.
room_not_started = ఆట ఇంకా మొదలవలేదు. హోస్ట్ మొదలుపెడతారు.
room_not_over = దానికి ముందు ఆట అయిపోవాలి. హోస్ట్ ఎప్పుడైనా ఆట ముగించొచ్చు.
room_last_person = చివరి వ్యక్తి రూమ్ నుంచి తప్పుకోలేరు. పేజీ మూసేస్తే చాలు.
room_full = మొత్తం { $seats } సీట్లూ నిండాయి. మీరు చూడొచ్చు.
room_too_few_seats = అలా అయితే { $most } సీట్లే ఉంటాయి, కానీ { $found } ప్లేయర్లు చేరారు.
room_unknown_level = { $level } అనే బాట్ లేదు. ఉన్న స్థాయిలు: { $levels }.
room_bad_rule = { $label }: { $problem }
room_bots_seat = ఆ సీటు బాట్‌ది, మనిషిది కాదు.
room_hints_off = సలహాలు ఆఫ్‌లో ఉన్నాయి.
room_bad_clock = వంతు టైమర్ { $least } నుంచి { $most } సెకన్ల వరకు పెట్టొచ్చు.
room_is_locked = ఈ రూమ్‌కు తాళం ఉంది. తీయమని హోస్ట్‌ను అడగండి.
room_is_deleted = హోస్ట్ ఈ రూమ్‌ను ఆటలతో సహా డిలీట్ చేశారు.
room_too_many_reactions = ఇంకో రియాక్షన్‌కు కొన్ని సెకన్లు ఆగండి.
room_too_many_changes = ఈ రూమ్‌ను మరీ ఎక్కువసార్లు మార్చారు. కొత్తది పెట్టండి.
room_not_stored = అది సేవ్ కాలేదు ({ $cause }), కాబట్టి ఏమీ మారలేదు. మళ్లీ ప్రయత్నించండి.

room_unreadable = ఈ రూమ్ చదవడం కుదరలేదు: { $cause }. మళ్లీ ప్రయత్నించండి.
room_in_use = ఈ రూమ్‌ను ఇంకో { $command } తెరిచి ఉంచింది. ముందు దాన్ని ఆపండి.
room_newer = ఈ రూమ్ pasa కొత్త వెర్షన్‌ది. తెరవాలంటే pasa అప్‌డేట్ చేయండి.
room_damaged = ఈ రూమ్ ఫైల్ లైన్ { $line } దగ్గర పాడైంది. కొత్త రూమ్ పెట్టండి, లేదా ఆటలో మిగిలింది ఇలా చూడండి: { $command }
room_moves_lost = ఈ రూమ్ ఆటలో చివరి ఎత్తులు పోయాయి. కొత్త రూమ్ పెట్టండి, లేదా ఆటలో మిగిలింది ఇలా చూడండి: { $command }
room_its_game = ఈ రూమ్ ఆట
room_leave_game = ముందు అక్కడ ఆట నుంచి బయటికి రండి.
room_see_saves = కొత్త రూమ్ పెట్టండి, లేదా ఆటలో మిగిలింది ఇలా చూడండి: { $command }
