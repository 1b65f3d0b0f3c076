edition_blurb_race = గమ్యం { $goal }, { $jumps ->
        [0] జంపులు లేవు
        [1] { $jumps } జంప్
       *[other] { $jumps } జంపులు
    }
edition_blurb_business = { $squares } గడులు, { $rent }% అద్దె, { $at_once ->
        [yes] అందరూ వెంటనే బయలుదేరతారు
       *[no] బయలుదేరడానికి { $entry_throw }
    }, { $fined ->
        [yes] { $fine } ఫైన్
       *[no] ఫైన్ లేదు
    }
edition_blurb_boxed = { $squares } గడులు, { $set_size ->
        [0] డీల్స్
       *[other] { $set_size } నగరాల సెట్లు
    }, { $rounds ->
        [0]
            { $plays_on ->
                [yes] ఒక్కరే మిగిలేదాకా, గంటలు పడుతుంది
               *[no] మొదటి దివాలా దాకా
            }
        [1] 1 రౌండ్
       *[other] { $rounds } రౌండ్లు
    }

edition_listed = { $name }: { $blurb }
edition_listed_own = { $name } (మీ సొంతం): { $blurb }
edition_list_broken = ఆడటం కుదరదు; ఎందుకో pasa boards check NAME చెబుతుంది
edition_list_folder = ఆడటానికి --board NAME ఇవ్వండి. మీ సొంత బోర్డులు NAME.toml పేరుతో ఇక్కడ పెట్టండి:
edition_list_no_folder = ఆడటానికి --board NAME ఇవ్వండి. సొంత బోర్డు చేర్చాలంటే, ఇంకా లేని ఈ ఫోల్డర్ తయారుచేసి అందులో NAME.toml పెట్టండి:

edition_playable = { $title } ఆడొచ్చు: { $blurb }.
edition_no_sites = హెచ్చరిక: ఈ బోర్డులో కొనడానికి ఏమీ లేదు.
edition_no_rent = హెచ్చరిక: చిల్లర వదిలేస్తే { $sites } అద్దె ₹0 అవుతుంది.
edition_no_sale_value = హెచ్చరిక: చిల్లర వదిలేస్తే { $sites } అమ్మకం ధర ₹0 అవుతుంది.
edition_house_adds_no_rent = హెచ్చరిక: { $sites } మీద బిల్డింగ్ కట్టినా అద్దె పెరగదు.
edition_too_dear = హెచ్చరిక: { $sites } కొనడానికి మొదట ఇచ్చే డబ్బు సరిపోదు.
edition_mortgage_above_price = హెచ్చరిక: { $sites } తాకట్టు విలువ ధర కన్నా ఎక్కువ ఉంది.
edition_unused_deck = హెచ్చరిక: { $deck } కార్డులు తీసే గడి ఏదీ లేదు.
edition_alone_in_group = హెచ్చరిక: { $sites } ఉన్న గ్రూప్‌లో వేరే కంపెనీ లేదు.
edition_unreachable_jumps = హెచ్చరిక: { $squares } దగ్గరున్న జంప్ మీదికి ఎవరూ చేరలేరు.

edition_comment_file =
    ఇది pasa బోర్డు. town.toml పేరుతో సేవ్ చేసి, నచ్చినట్టు మార్చి, తర్వాత:
      pasa boards check town.toml
      pasa { $game } --board town.toml
edition_comment_squares =
    బోర్డు చుట్టూ ఉండే గడులన్నీ, { $least } నుంచి { $most } వరకు. మొదటిది ఒక్కటే స్టార్ట్. మొత్తాలన్నీ { $step } గుణిజాలు.
    రకాలు: { $kinds }.
    city, service గడులకు price ఉంటుంది; fee, rest గడులకు amount; go_to గడికి "to", అంటే ఒక గడి పేరు.
    స్థలానికి rent, mortgage ఉండొచ్చు. city గడికి ఇంకా house_rents (ఒకటి నుంచి నాలుగు), hotel_rent, house_cost ఉండొచ్చు; service గడికి pair, pair_rent లేదా group, group_rents, అలాగే times_dice.
    event గడికి కార్డులాగే ఒక ప్రభావం ఉంటుంది; పావును కదిపేవీ, దాచుకునేవీ మాత్రం కుదరవు.
    రంగులు: { $colours }.
edition_comment_cards =
    { $is_shuffled ->
        [yes] { $deck } కార్డులు. వీటిని కలుపుతారు.
       *[no] పాచికల్లో పడే ప్రతి మొత్తానికీ ఒక { $deck } కార్డు. దీని బదులు కార్డుల లిస్టు ఇస్తే వాటిని కలుపుతారు.
    } ప్రతిదానికీ ఒక text, వీటిలో ఒకటి ఉంటాయి:
    { $effects }. go_to పక్కన via_start = true ఉంటే జీతం కూడా వస్తుంది, forward = true ఉంటే పావు అక్కడికి నడిచి వెళ్తుంది. go_to_nearest పక్కన rent_times అద్దెను అన్ని రెట్లు చేస్తుంది. pay_per_house పక్కన per_hotel అంటే హోటల్‌కు కట్టేది; దాని పక్కన గానీ pay_per_site పక్కన గానీ at_most అంటే పరిమితి.
edition_comment_jumps = మొదటి గడిలో ఆగిన పావు ముందుకో వెనక్కో రెండో గడికి వెళ్తుంది.

edition_unknown = { $name } అనే బోర్డు గానీ ఫైల్ గానీ లేదు. ఉన్న బోర్డులు: { $known }.
edition_misspelt = { $name } అనే బోర్డు గానీ ఫైల్ గానీ లేదు. "{ $nearest }" అనుకున్నారా? ఉన్న బోర్డులు: { $known }.
edition_of_other_game = "{ $name }" అనేది { $game } ఆట బోర్డు. ఇలా ఆడండి: pasa { $command } --board { $name }
edition_unreadable = { $path } చదవడం కుదరలేదు: { $cause }. బోర్డుల లిస్టు కోసం: pasa boards list
edition_not_a_file = { $path } ఒక ఫోల్డర్, పైప్ లేదా డివైస్. TOML ఫైల్ పేరు ఇవ్వండి.
edition_too_large = { $path } బోర్డు పరిమితి { $megabytes } MB కన్నా పెద్దది. ఇది సరైన ఫైలేనా?
edition_not_text = { $path } ఫైల్లో లైన్ { $line } దగ్గర ఉన్నది UTF-8 గానీ UTF-16 గానీ కాదు. UTF-8 ఎన్‌కోడింగ్‌తో మళ్లీ సేవ్ చేయండి.

edition_setting_without_value = { $written } పక్కన విలువ లేదు. KEY=VALUE అని రాయండి.
edition_setting_bad_value = { $written } వాడటం కుదరదు. { $why }
edition_setting_unknown = { $game } ఆటలో { $key } అనే రూల్ లేదు. { $cure }
edition_setting_dead_end = ఈ రూల్స్‌తో రేస్ పూర్తి కాదు: ఎంత పడినా గడి { $position } నుంచి గమ్యం చేరలేరు. గమ్యాన్ని లేదా ముగింపు రూల్‌ను మార్చండి.
