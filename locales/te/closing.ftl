closing_game_over = ఆట అయిపోయింది
closing_wins = { $name } గెలిచారు!
closing_draw = { $names } మధ్య ఆట డ్రా అయింది!
closing_shared_win = { $names } కలిసి గెలిచారు!
closing_goal = గమ్యం చేరిన రౌండ్: { $round }.
closing_limit =
    { $round ->
        [1] ఆటకు పెట్టుకున్న 1 రౌండ్ పూర్తయింది.
       *[other] ఆటకు పెట్టుకున్న { $round } రౌండ్లు పూర్తయ్యాయి.
    }
closing_bankrupt =
    { $reason ->
        [rent] { $square } అద్దెగా { $creditor } గారికి { $amount } ఇవ్వలేక { $name } దివాలా తీశారు.
        [house_rent] ఇంటితో కలిపి { $square } అద్దెగా { $creditor } గారికి { $amount } ఇవ్వలేక { $name } దివాలా తీశారు.
        [gift] { $creditor } గారికి కానుకగా { $amount } ఇవ్వలేక { $name } దివాలా తీశారు.
        [fine] { $square } కొననందుకు పడిన { $amount } ఫైన్ బ్యాంకుకు కట్టలేక { $name } దివాలా తీశారు.
        [bail] బ్యాంకుకు { $amount } బెయిల్ కట్టలేక { $name } దివాలా తీశారు.
        [income_tax] బ్యాంకుకు { $amount } ఇన్‌కమ్ టాక్స్ కట్టలేక { $name } దివాలా తీశారు.
        [fee] { $square } గడిలో బ్యాంకుకు { $amount } కట్టలేక { $name } దివాలా తీశారు.
       *[card] కార్డు ప్రకారం బ్యాంకుకు { $amount } కట్టలేక { $name } దివాలా తీశారు.
    }
closing_card = దానికి కారణం "{ $text }" అనే { $deck } కార్డు.
closing_net_worth = మొత్తం ఆస్తి: { $worths }.
closing_tie_broken = మొత్తం ఆస్తి సమానం, కాబట్టి ఎక్కువ పత్రాలు ({ $cards }) ఉన్నవారిదే గెలుపు.
closing_tie_stands =
    { $cards ->
        [0] మొత్తం ఆస్తి సమానం, పత్రాలూ సమానమే: వారిలో ఎవరికీ లేవు.
        [1] మొత్తం ఆస్తి సమానం, పత్రాలూ సమానమే: ఒక్కొక్కరికి 1 పత్రం.
       *[other] మొత్తం ఆస్తి సమానం, పత్రాలూ సమానమే: ఒక్కొక్కరికి { $cards } పత్రాలు.
    }

closing_who_wins = ఎవరు ముందుంటే వారిదే గెలుపు.
closing_finished =
    { $by_host ->
        [yes] రౌండ్ { $round } జరుగుతుండగా హోస్ట్ ఆటను ముందే ముగించారు.
       *[no] రౌండ్ { $round } జరుగుతుండగా ఆటను ముందే ముగించారు.
    }
closing_debt_dropped =
    { $is_done ->
        [yes]
            { $is_bank ->
                [yes] బ్యాంకుకు { $name } కట్టాల్సిన { $amount } బాకీ మాఫీ అయింది, అది లెక్కలోకి రాదు.
               *[no] { $creditor } గారికి { $name } ఇవ్వాల్సిన { $amount } బాకీ మాఫీ అయింది, అది లెక్కలోకి రాదు.
            }
       *[no]
            { $is_bank ->
                [yes] బ్యాంకుకు { $name } కట్టాల్సిన { $amount } బాకీ మాఫీ అవుతుంది. దాంతో విజేత మారవచ్చు.
               *[no] { $creditor } గారికి { $name } ఇవ్వాల్సిన { $amount } బాకీ మాఫీ అవుతుంది. దాంతో విజేత మారవచ్చు.
            }
    }
closing_offer_dropped =
    { $is_done ->
        [yes] { $site } కొనే అవకాశం రద్దయింది, ఫైన్ లేదు.
       *[no] { $site } కొనే అవకాశం రద్దవుతుంది, ఫైన్ ఉండదు.
    }
closing_auction_dropped =
    { $is_done ->
        [yes] { $site } వేలం రద్దయింది, ఎవరూ డబ్బు కట్టలేదు.
       *[no] { $site } వేలం రద్దవుతుంది, ఎవరూ డబ్బు కట్టక్కర్లేదు.
    }
closing_deal_dropped =
    { $is_done ->
        [yes] తేలని ఆఫర్ రద్దయింది.
       *[no] తేలని ఆఫర్ రద్దవుతుంది.
    }
closing_ruin_stands = { $name } బాకీ తీర్చలేరు, కాబట్టి ముందు దివాలా తీస్తారు.
closing_round_cut =
    { $is_done ->
        [yes] అప్పటికి రౌండ్ పూర్తి కాలేదు: { $names } ఇంకా పాచికలు వేయలేదు.
       *[no]
            { $count ->
                [1] ఈ రౌండ్ పూర్తి కాలేదు: { $names } ఇంకా వేయాలి.
               *[other] ఈ రౌండ్ పూర్తి కాలేదు: { $names } ఇంకా వేయాలి.
            }
    }

closing_standings =
    { $rounds ->
        [1] 1 రౌండ్
       *[other] { $rounds } రౌండ్ల
    } తర్వాత స్థానాలు ({ $undos ->
        [0] ఏ ఎత్తూ రద్దు కాలేదు
        [1] 1 ఎత్తు రద్దయింది
       *[other] { $undos } ఎత్తులు రద్దయ్యాయి
    })
closing_position = గడి { $position }
closing_worth_and_cards =
    { $cards ->
        [0] { $worth }, పత్రాలు లేవు
        [1] { $worth }, 1 పత్రం
       *[other] { $worth }, { $cards } పత్రాలు
    }
closing_position_chart = ఏ రౌండ్‌లో ఎవరు ఎక్కడ
closing_worth_chart = రౌండ్ల వారీగా మొత్తం ఆస్తి
closing_chart_start = మొదలు
closing_chart_caption = మొదటి నుంచి రౌండ్ { $rounds } వరకు; * అంటే ఒకరికన్నా ఎక్కువ మంది.
closing_earners = ఎక్కువ సంపాదించిన స్థలాలు
closing_earner = { $site }: { $rent } అద్దె
closing_deals = ముఖ్యమైన డీల్స్
closing_deal = రౌండ్ { $round }: { $from } గారు { $name } గారికి { $give } ఇచ్చి, బదులుగా { $take } తీసుకున్నారు.
closing_deal_earned = దాంతో { $name } { $rent } అద్దె సంపాదించారు.
closing_fair = అంచనా
closing_throws =
    { $throws ->
        [0] { $name }: ఒక్కసారి కూడా వేయలేదు
        [1] { $name }: 1 సారి వేశారు, సగటు { $mean } (సరైన పాచికలతో: { $fair })
       *[other] { $name }: { $throws } సార్లు వేశారు, సగటు { $mean } (సరైన పాచికలతో: { $fair })
    }
