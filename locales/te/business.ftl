business_ask_throw = { $name } వంతు. పావు { $square } గడిలో ఉంది, చేతిలో { $cash }.
business_ask_another_throw = మళ్లీ { $name } వంతే. పావు { $square } గడిలో ఉంది, చేతిలో { $cash }.
business_ask_first_throw =
    { $total ->
        [12] { $name } వంతు. బయలుదేరాలంటే 12 పడాలి.
       *[other] { $name } వంతు. బయలుదేరాలంటే కనీసం { $total } పడాలి.
    }
business_ask_buy =
    { $takes_house ->
        [yes] { $site } అమ్మకానికి ఉంది, ధర { $price }. అద్దె { $rent }, ఇల్లు ఉంటే { $house_rent }.
       *[no] { $site } అమ్మకానికి ఉంది, ధర { $price }. అద్దె { $rent }.
    }
business_declining_costs = కొనకపోతే { $fine } ఫైన్.
business_declining_is_free = కొనకపోయినా ఏమీ కట్టక్కర్లేదు.
business_declining_auctions = కొనకపోతే వేలానికి వెళ్తుంది.
business_joins_set = ఇది { $name } దగ్గరున్న { $colour } సెట్‌లో చేరుతుంది, అద్దె రెట్టింపు.
business_nears_set =
    { $is_made ->
        [yes] దీంతో { $name } గారికి { $colour } సెట్ పూర్తవుతుంది.
       *[no] దీంతో { $name } దగ్గర { $colour } రంగు నగరాలు { $count } అవుతాయి.
    }
business_makes_pair = ఇదీ, { $name } దగ్గరున్న { $pair } కలిసి జత అవుతాయి, అద్దె పెరుగుతుంది.
group_joins = { $name } దగ్గర { $others } కూడా ఉండటంతో దీని అద్దె { $rent } అవుతుంది.
group_earns_then = అప్పుడు { $site } అద్దె { $rent } అవుతుంది.
business_ask_build =
    { $is_hotel ->
        [yes] { $site } మీద హోటల్ కట్టడానికి { $cost } ఖర్చు. అద్దె { $rent } నుంచి { $house_rent } అవుతుంది.
       *[no] { $site } మీద ఇల్లు కట్టడానికి { $cost } ఖర్చు. అద్దె { $rent } నుంచి { $house_rent } అవుతుంది.
    }
business_ask_bail =
    { $turns ->
        [1] { $name } జైల్లో ఉన్నారు. { $bail } కట్టి బయటికి రావచ్చు, లేదా ఆగి 1 వంతు వదులుకోవచ్చు.
        [0] { $name } జైల్లో ఉన్నారు. { $bail } బెయిల్ కట్టినా ఒక వంతు పోతుంది.
       *[other] { $name } జైల్లో ఉన్నారు. { $bail } కట్టి బయటికి రావచ్చు, లేదా ఆగి { $turns } వంతులు వదులుకోవచ్చు.
    }
business_only_a_deal = బ్యాంకు ఇచ్చేదంతా కలిపినా { $short } తక్కువ: ఇక డీల్ కుదిరితేనే దివాలా తప్పుతుంది.
business_has = { $name } దగ్గర { $cash } ఉన్నాయి.
business_has_too_little =
    { $mortgages ->
        [yes] { $name } దగ్గర { $cash } ఉన్నాయి, ఇంకా { $short } కావాలి: ముందు ఏదైనా తాకట్టు పెట్టండి, లేదా { $way_out }.
       *[no] { $name } దగ్గర { $cash } ఉన్నాయి, ఇంకా { $short } కావాలి: ముందు ఏదైనా అమ్మండి, లేదా { $way_out }.
    }
business_is_short = { $name } దగ్గర { $short } తక్కువయ్యాయి.

business_throw_meaning = పాచికలు వేయండి
business_buy = { $site } కొనండి
business_buy_meaning = ఈ స్థలం కొనండి
business_decline = కొనవద్దు
business_decline_meaning =
    { $auctions ->
        [yes] ఈ స్థలాన్ని వేలానికి పెట్టండి
       *[no] ఈ స్థలాన్ని కొనకుండా వదిలేయండి
    }
business_build =
    { $is_hotel ->
        [yes] హోటల్ కట్టండి
       *[no] ఇల్లు కట్టండి
    }
business_build_meaning = ఇక్కడ బిల్డింగ్ కట్టండి
business_skip = వదిలేయండి
business_skip_meaning = బిల్డింగ్ కట్టవద్దు
business_sell = అమ్మండి
business_sell_meaning = మీ స్థలాలు చూడండి; పేరు లేదా నంబరు కూడా రాస్తే అది శాశ్వతంగా అమ్ముడవుతుంది
business_pay = బెయిల్ కట్టండి
business_pay_meaning = బెయిల్ కట్టండి; వంతు పోదు
business_wait = ఆగండి
business_wait_meaning = జైల్లోనే ఉండండి; ఏమీ కట్టక్కర్లేదు
business_give_up = దివాలా తీయండి
business_give_up_meaning = అన్నీ అప్పగించి ఆట నుంచి తప్పుకోండి
business_give_up_warning =
    { $may_offer ->
        [yes] దివాలా తీస్తారా? వేరే ప్లేయర్‌తో డీల్ కుదిరితే { $name } ఇంకా గట్టెక్కవచ్చు.
       *[no] దివాలా తీస్తారా? { $name } ఆట నుంచి ఔట్ అవుతారు.
    }
business_give_up_ends_game = దీంతో అందరికీ ఆట అయిపోతుంది.
business_free = ఉచితం
business_to_auction = వేలానికి
business_miss_turns =
    { $turns ->
        [1] 1 వంతు పోతుంది
       *[other] { $turns } వంతులు పోతాయి
    }
business_fine = { $fine } ఫైన్

business_sale_cue = శాశ్వతంగా { $sell }/{ $mortgage }
business_sale_title = బ్యాంకుకు అమ్మండి
business_sale_which =
    { $is_short ->
        [yes] { $name } దగ్గర { $cash } ఉన్నాయి, ఇంకా { $short } కావాలి. ఏ స్థలం అమ్మాలి?
       *[no] { $name } దగ్గర { $cash } ఉన్నాయి. ఏ స్థలం అమ్మాలి?
    }
business_sale_is_final = అమ్మితే అంతే: స్థలాన్ని విడిపించుకోలేరు, దాని మీద ఉన్న ఇల్లూ పోతుంది.
business_sell_site = { $site } అమ్మండి
business_sale_raises =
    { $buildings ->
        [0] { $amount } వస్తాయి
        [1] { $amount } వస్తాయి, ఇల్లు పోతుంది
       *[other] { $amount } వస్తాయి, బిల్డింగులు పోతాయి
    }
business_column_site = స్థలం
business_column_raises = వచ్చేది
business_column_outcome =
    { $is_short ->
        [yes] ఇంకా కావాలి
       *[no] అప్పుడు డబ్బు
    }
business_sale_covers = సరిపోతుంది

business_nothing_on_offer = ఇప్పుడు ఏ ఆఫరూ లేదు. పాచికలు వేశాక ఈ ప్రశ్న వస్తేనో, వేరే ప్లేయర్ అడిగితేనో మాత్రమే ఈ జవాబు చెప్పాలి.
business_not_this_question = ఈ ప్రశ్నకు అది జవాబు కాదు.
business_debt_comes_first =
    { $mortgages ->
        [yes] ముందు బాకీ తీర్చాలి: స్థలం తాకట్టు పెట్టండి, లేదా బిల్డింగ్ అమ్మండి.
       *[no] ముందు బాకీ తీర్చాలి: అమ్మడానికి ఒక స్థలం ఎంచుకోండి.
    }
business_nothing_to_sell = ఇప్పుడు అమ్మగలిగే స్థలం ఏదీ మీ దగ్గర లేదు.
business_short_of_cash =
    { $mortgages ->
        [yes] మీకు ఇంకా { $short } కావాలి. ముందు ఏదైనా తాకట్టు పెట్టండి, లేదా { $way_out }.
       *[no] మీకు ఇంకా { $short } కావాలి. ముందు ఏదైనా అమ్మండి, లేదా { $way_out }.
    }
business_raise_first = మీకు ఇంకా { $short } కావాలి. ముందు డబ్బు సర్దుకోండి.
business_under_offer = { $site } మీద ఇల్లు కట్టే విషయం తేలేదాకా దానితో డబ్బు తెచ్చుకోలేరు.
business_not_owned = { $site } మీది కాదు.
business_not_in_notes = { $amount } ఇవ్వడం కుదరదు: అన్నిటికన్నా చిన్న నోటు { $note }.
business_try_sum = { $sum } రాసి చూడండి.
business_any_multiple = { $note } నోట్లతో ఇవ్వగలిగే మొత్తం రాయండి.
business_no_building_sales = ఈ ఆటలో బిల్డింగును దాని స్థలంతో కలిపే అమ్మాలి.
business_can_pay = మీరు దివాలా తీయలేదు: ఈ బాకీకి సరిపడా డబ్బు బ్యాంకు ఇస్తుంది. డబ్బు సర్దుకోండి, లేదా ఆఫర్ చేయండి.

business_undone =
    { $answer ->
        [buy] { $name } స్థలం కొన్న ఎత్తు రద్దయింది.
        [decline] కొనకూడదన్న { $name } నిర్ణయం రద్దయింది.
        [build]
            { $has_site ->
                [yes] { $site } మీద { $name } బిల్డింగ్ కట్టిన ఎత్తు రద్దయింది.
               *[no] { $name } ఇల్లు కట్టిన ఎత్తు రద్దయింది.
            }
        [skip] బిల్డింగ్ కట్టకూడదన్న { $name } నిర్ణయం రద్దయింది.
        [pass] { $name } చెప్పిన పాస్ రద్దయింది.
        [pay] { $name } బెయిల్ కట్టిన ఎత్తు రద్దయింది.
        [wait] జైల్లో ఆగాలన్న { $name } నిర్ణయం రద్దయింది.
        [offer] { $name } చేసిన ఆఫర్ రద్దయింది.
        [accept] { $name } ఒప్పుకున్న డీల్ రద్దయింది.
        [refuse] ఆఫర్‌ను { $name } కాదన్న ఎత్తు రద్దయింది.
        [bankrupt] { $name } దివాలా రద్దయింది.
        [mortgage] { $site } స్థలాన్ని { $name } తాకట్టు పెట్టిన ఎత్తు రద్దయింది.
        [redeem] { $site } స్థలాన్ని { $name } విడిపించిన ఎత్తు రద్దయింది.
        [sell_house] { $site } మీద ఉన్న ఇంటిని { $name } అమ్మిన ఎత్తు రద్దయింది.
        [sell_hotel] { $site } మీద ఉన్న హోటల్‌ను { $name } అమ్మిన ఎత్తు రద్దయింది.
        [transfer] డబ్బు సవరణ రద్దయింది.
        [place] పావు సవరణ రద్దయింది.
        [deed] పత్రం సవరణ రద్దయింది.
        [result] వేలం ఫలితం రద్దయింది.
        [use_card] { $name } కార్డు వాడిన ఎత్తు రద్దయింది.
        [card] { $name } కార్డు తీసిన ఎత్తు రద్దయింది.
       *[sell] { $site } స్థలాన్ని { $name } అమ్మిన ఎత్తు రద్దయింది.
    }

business_starts = మొదట్లో { $name } దగ్గర { $cash } ఉన్నాయి: { $notes }.
business_misses_turn = { $name } వంతు ఈసారి పోయింది, అద్దె మాత్రం వస్తూనే ఉంటుంది.
business_throws = { $name } పాచికలు వేశారు: { $first } + { $second } = { $total }.
business_throws_again = డబుల్ పడింది, { $name } మళ్లీ వేస్తారు.
business_third_double = { $name } వరుసగా మూడో డబుల్ వేశారు, దీనికి పావు కదలదు.
business_stays =
    { $total ->
        [12] { $name } పావు కదలదు: { $start } నుంచి బయలుదేరాలంటే 12 పడాలి.
       *[other] { $name } పావు కదలదు: { $start } నుంచి బయలుదేరాలంటే కనీసం { $total } పడాలి.
    }
business_moves = { $name } పావు { $square } గడికి (నం. { $number }) చేరింది.
    .page = { $name } పావు { $square } గడికి చేరింది.
business_is_sent = { $name } పావు నేరుగా { $square } గడికి (నం. { $number }) వెళ్లింది.
    .page = { $name } పావు నేరుగా { $square } గడికి వెళ్లింది.
business_draws = { $total } పడింది కాబట్టి { $name } ఈ { $deck } కార్డు తీశారు: { $card }
business_draws_caption = { $name } ఒక { $deck } కార్డు తీశారు.
business_card_total = { $total } పడితే
business_declines = { $site } స్థలాన్ని { $name } కొనలేదు.
business_cannot_afford = { $site } కొనడానికి { $name } { $price } సర్దలేరు.
business_no_house_service = { $site } యజమాని { $name }. కంపెనీల మీద ఇళ్లు కట్టలేరు.
business_at_home = { $site } యజమాని { $name }, కాబట్టి ఏమీ చెల్లించక్కర్లేదు.
business_no_rent = { $site } తాకట్టులో ఉంది, కాబట్టి { $name } అద్దె కట్టక్కర్లేదు.
business_no_house_built =
    { $buildings ->
        [1] { $site } యజమాని { $name }. అక్కడ కట్టగలిగే ఒక్క ఇల్లూ ఇప్పటికే ఉంది.
       *[other] { $site } యజమాని { $name }. అక్కడ ఇంకో బిల్డింగుకు చోటు లేదు.
    }
business_no_house_mortgaged = { $site } యజమాని { $name }, కానీ అది తాకట్టులో ఉండగా ఇల్లు కట్టలేరు.
business_no_house_set = { $site } యజమాని { $name }, కానీ ఇల్లు కట్టాలంటే ఆ రంగు సెట్ ఉండాలి.
even_no_house = { $site } యజమాని { $name }, కానీ ముందు అదే రంగులోని వేరే నగరంలో బిల్డింగ్ కట్టాలి.
business_set_changed =
    { $is_made ->
        [yes]
            { $builds ->
                [yes] { $name } గారికి { $colour } సెట్ పూర్తయింది: అద్దెలు రెట్టింపు, ఇళ్లు కూడా కట్టొచ్చు.
               *[no] { $name } గారికి { $colour } సెట్ పూర్తయింది: అద్దెలు రెట్టింపు.
            }
       *[no] { $name } దగ్గర ఇక { $colour } సెట్ లేదు.
    }
business_no_house_crossings =
    { $site } యజమాని { $name }, కానీ ఇల్లు కట్టాలంటే { $start } గడిని { $needed ->
        [1] 1 సారి
       *[other] { $needed } సార్లు
    } దాటాలి. { $name } { $crossings ->
        [0] ఒక్కసారి కూడా దాటలేదు
        [1] 1 సారే దాటారు
       *[other] { $crossings } సార్లే దాటారు
    }.
business_no_house_cash = { $site } యజమాని { $name }, కానీ ఇంటి కోసం { $cost } సర్దలేరు.
business_no_house_skipped = { $site } మీద { $name } ఇల్లు కట్టలేదు.
business_tax =
    { $once ->
        [yes] పోయినసారి ఇక్కడికి వచ్చాక { $name } సంపాదించిన అద్దె { $rent_earned }. దానిపై { $percent }% టాక్స్: { $sum }.
       *[no] { $name } సంపాదించిన అద్దె { $rent_earned }. దానిపై { $percent }% టాక్స్: { $sum }.
    }
business_repairs =
    { $houses ->
        [0] { $name } దగ్గర ఇళ్లు లేవు.
        [1] { $name } దగ్గర 1 ఇల్లు ఉంది, ఇంటికి { $each } చొప్పున: { $sum }.
       *[other] { $name } దగ్గర { $houses } ఇళ్లు ఉన్నాయి, ఇంటికి { $each } చొప్పున: { $sum }.
    }
business_repairs_with_hotels =
    { $houses ->
        [0] హోటళ్లకు { $hotels } × { $per_hotel }: { $name } మొత్తం { $sum } చెల్లించాలి.
       *[other] ఇళ్లకు { $houses } × { $each }, హోటళ్లకు { $hotels } × { $per_hotel }: { $name } మొత్తం { $sum } చెల్లించాలి.
    }
business_per_site =
    { $sites ->
        [0] { $name } దగ్గర స్థలాలు లేవు.
        [1] { $name } దగ్గర 1 స్థలం ఉంది, స్థలానికి { $each } చొప్పున: { $sum }.
       *[other] { $name } దగ్గర { $sites } స్థలాలు ఉన్నాయి, స్థలానికి { $each } చొప్పున: { $sum }.
    }
business_capped = { $cap } మించి కట్టక్కర్లేదు.
business_rounded = చిల్లర వదిలేస్తే { $rounded }.
business_sites_left =
    { $count ->
        [0] { $name } దగ్గర ఇక స్థలాలు లేవు.
       *[other] { $name } దగ్గర ఇంకా మిగిలినవి: { $sites }.
    }
business_no_bail = బెయిల్ కోసం { $name } { $bail } సర్దలేరు.
business_is_detained =
    { $turns ->
        [1] { $name } అక్కడే ఉండాలి, వచ్చే వంతు పోతుంది.
       *[other] { $name } అక్కడే ఉండాలి, వచ్చే { $turns } వంతులు పోతాయి.
    }
business_owes =
    { $reason ->
        [rent] { $square } అద్దెగా { $creditor } గారికి { $name } { $amount } ఇవ్వాలి.
        [house_rent] ఇంటితో కలిపి { $square } అద్దెగా { $creditor } గారికి { $name } { $amount } ఇవ్వాలి.
        [gift] { $creditor } గారికి { $name } కానుకగా { $amount } ఇవ్వాలి.
        [fine] { $square } కొననందుకు { $name } బ్యాంకుకు { $amount } ఫైన్ కట్టాలి.
        [bail] { $name } బ్యాంకుకు { $amount } బెయిల్ కట్టాలి.
        [income_tax] { $name } బ్యాంకుకు { $amount } ఇన్‌కమ్ టాక్స్ కట్టాలి.
        [fee] { $square } గడిలో { $name } బ్యాంకుకు { $amount } కట్టాలి.
       *[card] కార్డు ప్రకారం { $name } బ్యాంకుకు { $amount } కట్టాలి.
    }
business_must_sell =
    { $is_ruined ->
        [yes] { $name } దగ్గర { $cash } మాత్రమే ఉన్నాయి, బ్యాంకు నుంచి కూడా సరిపడా రావు.
       *[no]
            { $mortgages ->
                [yes] { $name } దగ్గర { $cash } మాత్రమే ఉన్నాయి, మిగతాది సర్దుకోవాలి.
               *[no] { $name } దగ్గర { $cash } మాత్రమే ఉన్నాయి, ఏదైనా అమ్మాలి.
            }
    }
business_forfeits =
    { $to_bank ->
        [yes] { $name } ఆస్తి మళ్లీ అమ్మకానికి వచ్చింది: { $sites }.
       *[no] { $name } ఆస్తి { $heir } గారికి వెళ్లింది: { $sites }.
    }
business_is_bankrupt = { $name } { $could_raise } మాత్రమే సర్దగలరు, కాబట్టి దివాలా తీశారు.
business_ends_turn = వంతు అయ్యాక { $name } దగ్గర { $cash } ఉన్నాయి.

business_buys = { $payer } బ్యాంకుకు { $amount } ఇచ్చి { $square } కొన్నారు. ఇప్పుడు చేతిలో { $cash }.
business_sells =
    { $house_lost ->
        [yes] { $payee } బ్యాంకుకు { $square } అమ్మి { $amount } తీసుకున్నారు, దాని ఇల్లు పోయింది. ఇప్పుడు చేతిలో { $cash }.
       *[no] { $payee } బ్యాంకుకు { $square } అమ్మి { $amount } తీసుకున్నారు. ఇప్పుడు చేతిలో { $cash }.
    }
business_is_paid =
    { $reason ->
        [salary] { $square } దాటినందుకు { $payee } బ్యాంకు నుంచి { $amount } జీతం అందుకున్నారు. ఇప్పుడు చేతిలో { $cash }.
        [prize] { $square } గడిలో { $payee } బ్యాంకు నుంచి { $amount } అందుకున్నారు. ఇప్పుడు చేతిలో { $cash }.
        [mortgage] { $square } తాకట్టు పెట్టి { $payee } { $amount } తీసుకున్నారు. ఇప్పుడు చేతిలో { $cash }.
        [house_sale] { $square } మీద ఒక ఇల్లు అమ్మి { $payee } { $amount } తీసుకున్నారు. ఇప్పుడు చేతిలో { $cash }.
        [hotel_sale] { $square } మీద హోటల్ అమ్మి { $payee } { $amount } తీసుకున్నారు. ఇప్పుడు చేతిలో { $cash }.
        [correction] సవరణ: { $payee } బ్యాంకు నుంచి { $amount } అందుకున్నారు. ఇప్పుడు చేతిలో { $cash }.
        [pot] గల్లాలోని { $amount } మొత్తాన్ని { $payee } అందుకున్నారు. ఇప్పుడు చేతిలో { $cash }.
       *[card] కార్డు ప్రకారం { $payee } బ్యాంకు నుంచి { $amount } అందుకున్నారు. ఇప్పుడు చేతిలో { $cash }.
    }
business_pays_bank =
    { $reason ->
        [house] { $square } మీద ఇంటి కోసం { $payer } బ్యాంకుకు { $amount } ఇచ్చారు. ఇప్పుడు చేతిలో { $cash }.
        [hotel] { $square } మీద హోటల్ కోసం { $payer } బ్యాంకుకు { $amount } ఇచ్చారు. ఇప్పుడు చేతిలో { $cash }.
        [redemption] { $payer } బ్యాంకుకు { $amount } కట్టి { $square } విడిపించుకున్నారు. ఇప్పుడు చేతిలో { $cash }.
        [fine] { $square } కొననందుకు { $payer } బ్యాంకుకు { $amount } ఫైన్ కట్టారు. ఇప్పుడు చేతిలో { $cash }.
        [bail] { $payer } బ్యాంకుకు { $amount } బెయిల్ కట్టారు. ఇప్పుడు చేతిలో { $cash }.
        [income_tax] { $payer } బ్యాంకుకు { $amount } ఇన్‌కమ్ టాక్స్ కట్టారు. ఇప్పుడు చేతిలో { $cash }.
        [fee] { $square } గడిలో { $payer } బ్యాంకుకు { $amount } కట్టారు. ఇప్పుడు చేతిలో { $cash }.
        [correction] సవరణ: { $payer } బ్యాంకుకు { $amount } కట్టారు. ఇప్పుడు చేతిలో { $cash }.
       *[card] కార్డు ప్రకారం { $payer } బ్యాంకుకు { $amount } కట్టారు. ఇప్పుడు చేతిలో { $cash }.
    }
business_pays_player =
    { $reason ->
        [trade] డీల్ ప్రకారం { $payee } గారికి { $payer } { $amount } ఇచ్చారు.
        [correction] సవరణ: { $payee } గారికి { $payer } { $amount } ఇచ్చారు.
       *[gift] { $payee } గారికి { $payer } కానుకగా { $amount } ఇచ్చారు.
    }
business_pays_rent =
    { $basis ->
        [set]
            { $count ->
                [1] { $square } అద్దెగా { $payee } గారికి { $payer } { $amount } ఇచ్చారు. { $colour } రంగులో ఇదొక్కటే నగరం కాబట్టి అద్దె రెట్టింపు.
               *[other] { $square } అద్దెగా { $payee } గారికి { $payer } { $amount } ఇచ్చారు. { $colour } రంగు నగరాలు { $count } ఉన్నందుకు అద్దె రెట్టింపు.
            }
        [pair] { $square } అద్దెగా { $payee } గారికి { $payer } { $amount } ఇచ్చారు (దాని జత { $pair } కూడా ఉంది).
        [houses]
            { $count ->
                [1] ఇంటితో కలిపి { $square } అద్దెగా { $payee } గారికి { $payer } { $amount } ఇచ్చారు.
               *[other] { $count } ఇళ్లతో కలిపి { $square } అద్దెగా { $payee } గారికి { $payer } { $amount } ఇచ్చారు.
            }
        [hotel] హోటల్‌తో కలిపి { $square } అద్దెగా { $payee } గారికి { $payer } { $amount } ఇచ్చారు.
        [group] { $square } అద్దెగా { $payee } గారికి { $payer } { $amount } ఇచ్చారు (ఆ గ్రూప్‌లో { $count } ఒకే యజమానివి).
       *[bare] { $square } అద్దెగా { $payee } గారికి { $payer } { $amount } ఇచ్చారు.
    }
business_times_throw = పాచికల్లో { $throw } పడింది, కాబట్టి అద్దె { $each } × { $throw }.
pot_filled = ఆ డబ్బు గల్లాలోకి వెళ్లింది.
pot_label = గల్లాలో
business_nothing_changes_hands = ఏదీ చేతులు మారలేదు.
business_breaks_note = { $payer } ఇచ్చిన { $note } నోటుకు బ్యాంకు చిల్లర ఇచ్చింది: { $count }×{ $smaller }.
business_hands_notes =
    { $bank ->
        [pays] బ్యాంకు నుంచి { $payee } గారికి నోట్లు: { $notes }.
        [is_paid] { $payer } నుంచి బ్యాంకుకు నోట్లు: { $notes }.
       *[neither] { $payer } నుంచి { $payee } గారికి నోట్లు: { $notes }.
    }
business_holds = { $name } దగ్గర { $cash } ఉన్నాయి: { $notes }.
business_no_notes = నోట్లు లేవు

business_worth = ఆస్తి { $worth }
business_bankrupt = దివాలా
business_will_miss_turn =
    { $turns ->
        [1] ఒక వంతు పోతుంది
       *[other] { $turns } వంతులు పోతాయి
    }
business_sits_out = వంతు లేదు
business_not_started = బయలుదేరలేదు
business_site_count =
    { $sites ->
        [0] 0 స్థలాలు
        [1] 1 స్థలం
       *[other] { $sites } స్థలాలు
    }
business_whereabouts =
    { $sites ->
        [0] { $name } పావు { $square } గడిలో ఉంది. చేతిలో { $cash }, స్థలాలు లేవు.
        [1] { $name } పావు { $square } గడిలో ఉంది. చేతిలో { $cash }, 1 స్థలం.
       *[other] { $name } పావు { $square } గడిలో ఉంది. చేతిలో { $cash }, { $sites } స్థలాలు.
    }
business_owned =
    { $state ->
        [houses]
            { $houses ->
                [1] యజమాని { $name }, ఒక ఇల్లు ఉంది
               *[other] యజమాని { $name }, { $houses } ఇళ్లు ఉన్నాయి
            }
        [hotel] యజమాని { $name }, హోటల్ ఉంది
        [mortgaged] యజమాని { $name }, తాకట్టులో ఉంది
        [set] యజమాని { $name }, సెట్‌లో ఉంది
        [pair] యజమాని { $name }, జత కూడా ఉంది
        [group] యజమాని { $name }, ఈ గ్రూప్‌లోవి ఇంకా ఉన్నాయి
       *[bare] యజమాని { $name }
    }
business_unsold = ఎవరూ కొనలేదు
business_show = అందరి లెక్క
business_show_cash = డబ్బు
business_show_notes = నోట్లు
business_show_square = గడి
business_show_crossings = స్టార్ట్ దాటిన సార్లు
business_show_sites = స్థలాలు
business_show_houses = ఇళ్లు
business_show_hotels = హోటళ్లు
business_show_mortgaged = తాకట్టులో
business_show_sets = సెట్లు
business_show_rent = వచ్చిన అద్దె
business_show_paid = బ్యాంకుకు కట్టింది
business_show_received = బ్యాంకు ఇచ్చింది
business_show_worth = మొత్తం ఆస్తి
