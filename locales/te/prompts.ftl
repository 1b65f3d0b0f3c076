prompt_round =
    { $money ->
        [yes] రౌండ్ { $round } అయిపోయింది. అందరి డబ్బు, స్థలాలు చూపాలా?
       *[no] రౌండ్ { $round } అయిపోయింది. అందరి లెక్క చూపాలా?
    }
prompt_dice =
    { $count ->
        [1] { $name }, మీ పాచిక వేయండి. ఎంత పడింది?
       *[other] { $name }, మీ పాచికలు వేయండి. ఎంతెంత పడింది?
    }
prompt_throw_cancelled = పాచికల అంకెలు చెప్పకముందే ఆ ఎత్తు రద్దయింది.
prompt_slip = పొరపాటున ఆట అయిపోతే, ఇప్పటికీ ఆ ఎత్తు రద్దు చేయొచ్చు.
prompt_finish = ఆట ఇప్పుడే ముగించాలా?
prompt_finish_now = ముగించండి
prompt_go_back = వెనక్కి
prompt_report = రిపోర్ట్
prompt_leave = బయటికి
prompt_no_hints = ఈ ఆటలో సలహాలు లేవు.

menu_new_game = కొత్త ఆట
menu_play_round = ఒక రౌండ్ ఆడండి
menu_statistics = ప్లేయర్ల లెక్కలు
menu_instructions = ఎలా ఆడాలి
menu_exit = బయటికి
menu_no_game = ఇంకా ఆట లేదు. మొదలుపెట్టడానికి ముందు 1 ఎంచుకోండి.
menu_game_over = ఈ ఆట అయిపోయింది. కొత్త ఆట కోసం 1 ఎంచుకోండి.

cue_enter = { "[" }Enter: { $usual }]
cue_numbers = 1 నుంచి { $most }
cue_range = { $least } నుంచి { $most }
cue_site = నంబరు లేదా పేరు
cue_site_move = లిస్టులోని ఒక ఎత్తు
cue_amount = ఎంత డబ్బు
cue_your_dice = మీ పాచికలు
cue_faces =
    { $count ->
        [1] 1 నుంచి 6
       *[other] రెండు అంకెలు, ఉదా: 3 4
    }

help_tip = Enter ఒక్కటే నొక్కితే మామూలు జవాబు వెళ్తుంది. ఇంకా ఏం చేయొచ్చో చూడటానికి { $help } అని టైప్ చేయండి.
help_heading = ఇవి టైప్ చేయొచ్చు:
help_beginnings = తెలుగు పదాలు పూర్తిగా రాయండి. ఇంగ్లీష్ పదాలకు మొదటి అక్షరాలు చాలు; { $undo }, { $finish }, { $quit } మాత్రం పూర్తిగా రాయాలి.
meaning_faces = మీ సొంత పాచికలపై పడిన అంకెలు
meaning_continue = తర్వాతి రౌండ్‌కు వెళ్లండి
meaning_show = అందరి పూర్తి లెక్క
meaning_board = బోర్డు చూడండి
meaning_log = ఇందాకటి వంతులు మళ్లీ చూడండి
meaning_rules = ఈ ఆట రూల్స్
meaning_help = ఈ లిస్టు
meaning_hint = అన్నిటికన్నా మంచి ఎత్తు, గెలిచే అవకాశం
meaning_undo = చివరి ఎత్తు రద్దు చేయండి
meaning_finish = బాకీ మాఫీ చేసి ఆట ఇప్పుడే ముగించండి; ముందున్నవారిదే గెలుపు
meaning_quit = ఆట నుంచి బయటికి వెళ్లండి

typing_unknown = ఇక్కడ { $typed } అనే జవాబు లేదు.
typing_try_help = జవాబులు చూడటానికి { $help } అని టైప్ చేయండి.
typing_did_you_mean = "{ $nearest }" అనుకున్నారా?
typing_ambiguous = { $typed } అంటే { $candidates } కావచ్చు. ఇంకొంచెం టైప్ చేయండి.
typing_in_full = మీ ఉద్దేశం "{ $word }" అయితే పూర్తిగా టైప్ చేయండి.
typing_not_now = ఈ ప్రశ్నకు "{ $word }" జవాబు కాదు. జవాబులు చూడటానికి { $help } అని టైప్ చేయండి.
typing_not_a_move = ఇక్కడ { $typed } అనే ఎత్తు లేదు. { $options } అని జవాబివ్వండి.
typing_not_among = ఇచ్చిన జవాబుల్లో అది లేదు. { $words } అని టైప్ చేయండి.
typing_no_site = మీ దగ్గర { $typed } అనే స్థలం లేదు.
typing_sites = { $sites } ఎంచుకోండి.
typing_site_needed = "{ $word }" పక్కన స్థలం పేరు రాయండి: { $sites }.
typing_move_needed = ఏ స్థలాన్ని ఏం చేయాలో చెప్పండి: { $moves }.
typing_amount = "{ $word } 500" లాగా, పైసలు లేకుండా రూపాయలు రాయండి.
typing_terms = అది ఆఫర్ కాదు. ప్రోగ్రామ్ దాన్ని ఇలా రాస్తుంది: { $example }
typing_number =
    { $most ->
        [1] ఇక్కడ ఉన్న నంబరు 1 ఒక్కటే.
       *[other] ఇచ్చిన జవాబుల్లో అది లేదు. 1 నుంచి { $most } వరకు ఒక నంబరు టైప్ చేయండి.
    }
typing_faces =
    { $count ->
        [1] పాచికపై పడింది టైప్ చేయండి: 1 నుంచి 6 వరకు ఒక అంకె.
       *[other] ఒక్కో పాచికపై పడింది టైప్ చేయండి: 3 4 లాగా, 1 నుంచి 6 వరకు రెండు అంకెలు.
    }

ring_legend = ధర ఉంటే ఎవరూ కొనలేదని అర్థం; [{ $token }] అంటే యజమాని, [{ $token }{ $house }] అంటే ఇల్లు.
replay_next_turn = తర్వాతి వంతు
replay_unfinished = కథ ఇక్కడితో ఆగింది: ఈ ఆట ఇంకా పూర్తి కాలేదు.
output_unwritable = అవుట్‌పుట్ రాయడం కుదరలేదు: { $cause }.
