editor_copy_name = మా { $name }
editor_own_board = మీ సొంత బోర్డు
editor_playable = ఇది ఆడొచ్చు: { $blurb }.
editor_mistakes =
    { $count ->
        [1] ఆడాలంటే 1 తప్పు సరిచేయండి.
       *[other] ఆడాలంటే { $count } తప్పులు సరిచేయండి.
    }
editor_squares = గడులు
editor_add_square = గడి చేర్చండి
editor_new_city = నగరం { $number }
editor_card = { $deck }, { $total } పడితే
editor_shuffled_card = { $deck }, కార్డు { $number }
editor_add_card =
    { $is_shuffled ->
        [yes] కార్డు చేర్చండి
       *[no] బదులుగా కలిపే కార్డులు రాయండి
    }
editor_next_card = తర్వాతి కార్డు
editor_clear_cards = బదులుగా పడిన అంకెను బట్టి
editor_cleared_cards = కలిపే కార్డుల కట్టను తీసేశాం.
editor_add_after = దీని తర్వాత చేర్చండి
editor_jumps = పాములు, నిచ్చెనలు
editor_add_jump = పాము లేదా నిచ్చెన చేర్చండి
editor_clear_jumps = పాములు, నిచ్చెనలన్నీ తీసేయండి
editor_cleared_jumps = మొత్తం { $count } పాములు, నిచ్చెనలు తీసేశాం.
editor_remove = తీసేయండి
editor_removed = { $part } తీసేశాం.

editor_field =
    { $key ->
        [name] పేరు
        [kind] రకం
        [colour] రంగు
        [price] ధర
        [rent] అద్దె
        [house_rent_1] 1 ఇంటితో
        [house_rent_2] 2 ఇళ్లతో
        [house_rent_3] 3 ఇళ్లతో
        [house_rent_4] 4 ఇళ్లతో
        [hotel_rent] హోటల్‌తో
        [house_cost] బిల్డింగ్ ఖర్చు
        [mortgage] తాకట్టు
        [times_dice] అద్దె × పడిన అంకె
        [pair] దీని జత
        [pair_rent] రెండూ ఉంటే అద్దె
        [text] కార్డు మీద రాత
        [effect] ఏం జరుగుతుంది
        [to] ఎక్కడికి
        [via_start] స్టార్ట్ దాటిన జీతంతో
        [steps] ఎన్ని గడులు ముందుకు (మైనస్ అయితే వెనక్కి)
        [per_hotel] ఒక్కో హోటల్‌కు
        [at_most] పరిమితి
        [from] ఏ గడి నుంచి
        [leads_to] ఏ గడికి
        [group] గ్రూప్, ఉదా: స్టేషన్లు
        [forward] నడిచి వెళ్తుంది
        [nearest] ఏ గ్రూప్
        [rent_times] అద్దె ఎన్ని రెట్లు
       *[amount] ఎంత డబ్బు
    }
editor_kind =
    { $kind ->
        [start] స్టార్ట్
        [city] నగరం
        [service] కంపెనీ
        [fee] ఫీజు
        [rest] ఫీజు, ఒక వంతు
        [go_to] వేరే గడికి
        [jail] జైలు
        [income_tax] ఇన్‌కమ్ టాక్స్
        [chance] ఛాన్స్
        [chest] చెస్ట్
        [event] సంఘటన
       *[free] ఫ్రీ
    }
editor_colour =
    { $colour ->
        [red] ఎరుపు
        [orange] ఆరెంజ్
        [yellow] పసుపు
        [green] ఆకుపచ్చ
        [cyan] లేత నీలం
        [blue] నీలం
        [pink] గులాబీ
       *[brown] బ్రౌన్
    }
editor_effect =
    { $effect ->
        [pay] బ్యాంకుకు కట్టాలి
        [receive] బ్యాంకు ఇస్తుంది
        [collect_from_each] అందరూ మీకు ఇస్తారు
        [pay_each] మీరు అందరికీ ఇవ్వాలి
        [pay_per_site] ఒక్కో స్థలానికి కట్టాలి
        [pay_per_house] ఒక్కో ఇంటికి కట్టాలి
        [go_to] ఒక గడికి వెళ్లాలి
        [go_to_nearest] గ్రూప్‌లో తర్వాతి దానికి వెళ్లాలి
        [jail_free] జైలు నుంచి రావడానికి దాచుకోవాలి
       *[move] ముందుకో వెనక్కో వెళ్లాలి
    }
editor_none = ఏదీ లేదు

editor_fill_in = ఇది నింపండి.
editor_two_jumps = అక్కడ వేరే పాము లేదా నిచ్చెన మొదలవుతోంది. ఇంకో గడి ఎంచుకోండి.
editor_one_start = మొదటి గడి స్టార్ట్ అయి ఉండాలి. మిగతా గడుల్లో స్టార్ట్ ఉండకూడదు. రకం మార్చండి.
editor_leads_onward = ఇక్కడి నుంచి పావును { $name } గడికి పంపలేరు. వేరే రకం గడి ఎంచుకోండి.
editor_unplayable = ఆ బోర్డులో తప్పు ఉంది. "మీ బోర్డులు" తెరిచి సరిచేయండి: { $problem }
editor_too_large = ఆ బోర్డు మరీ పెద్దది: ఇక్కడ పరిమితి { $kilobytes } kB. పేర్లు, కార్డులు చిన్నవి చేయండి, లేదా ఇది సరైన ఫైలో లింకో చూసుకోండి.
editor_bad_copy = ఆ కాపీలో ఒక బోర్డు పాడైంది.
editor_bad_link = ఆ లింక్‌లో బోర్డు లేదు. లింక్ పూర్తిగా రాలేదేమో: మళ్లీ అడగండి, లేదా బోర్డును ఫైల్‌గా పంపమనండి.

trial_title = ఆట ఎలా సాగుతుంది
trial_heading = { $players } ప్లేయర్లతో కంప్యూటర్ ఆడిన { $games } ఆటల్లో
trial_length = సగం ఆటలు { $median } రౌండ్లలోపు, పదిలో తొమ్మిది { $most } రౌండ్లలోపు అయిపోతాయి.
trial_unfinished = { $rounds } రౌండ్ల తర్వాత కూడా అయిపోని ఆటలు: { $unfinished }.
trial_fair = ఏ సీటుకూ స్పష్టమైన పైచేయి లేదు. ఆడే వరుసలో గెలుపులు: { $shares }.
trial_unfair = { $seat } నంబరు సీటుదే పైచేయి, కాబట్టి వరుసను చీటీలతో తేల్చండి. ఆడే వరుసలో సీట్ల గెలుపులు: { $shares }.
trial_ruin =
    { $count ->
        [0] ఎవరూ దివాలా తీయలేదు.
        [1] ఒకరు దివాలా తీశారు. కారణం: { $causes }.
       *[other] { $count } ప్లేయర్లు దివాలా తీశారు. ముఖ్య కారణాలు: { $causes }.
    }
trial_cause =
    { $cause ->
        [rent] అద్దె
        [gift] కానుకలు
        [fine] ఫైన్లు
        [card] కార్డులు
        [bail] బెయిల్
        [income_tax] ఇన్‌కమ్ టాక్స్
       *[fee] ఫీజులు
    } ({ $share })
