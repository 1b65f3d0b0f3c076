race_ask_throw =
    { $again ->
        [yes] { $name } మళ్లీ వేయాలి.
       *[no] { $name } వంతు.
    }
race_starts = { $name } పావు 0 నుంచి మొదలవుతుంది.
race_throws = { $name } { $face } వేశారు.
race_overshoots = అలా అయితే గమ్యం దాటిపోతుంది, కాబట్టి { $name } పావు కదలదు. సరిగ్గా ఇంకో { $needs } కావాలి.
race_waits = బయలుదేరాలంటే { $faces } పడాలి, కాబట్టి { $name } పావు కదలదు.
race_bounces = ఎక్కువ పడింది: { $name } పావు { $goal } దాకా వెళ్లి, వెనక్కి { $to } దగ్గరికి వచ్చింది.
race_throws_again = ఆరు! { $name } మళ్లీ వేయొచ్చు.
race_third_six =
    { $stays ->
        [yes] మూడో ఆరు! { $name } పావు { $to } దగ్గరే ఉంటుంది, వంతు అయిపోయింది.
       *[no] మూడో ఆరు! { $name } పావు వెనక్కి { $to } దగ్గరికి వెళ్లింది, వంతు అయిపోయింది.
    }
race_knocks = { $name } పావు { $from } దగ్గర ఆగి, { $other } పావును స్టార్ట్‌కు పంపేసింది.
race_goes_back = { $name } పావు పెనాల్టీ గడి { $from } మీద ఆగింది, { $by } వెనక్కి వెళ్లి { $to } దగ్గరికి చేరింది.
race_slides = { $name } పావు పాము నోట్లో పడి, { $from } నుంచి { $to } దాకా జారింది.
race_climbs = { $name } పావు నిచ్చెన ఎక్కి, { $from } నుంచి { $to } దాకా వెళ్లింది.
race_last_throws =
    { $count ->
        [1] { $name } గమ్యం చేరారు! సమం చేయడానికి { $others } చివరిసారి వేయొచ్చు.
       *[other] { $name } గమ్యం చేరారు! సమం చేయడానికి { $others } చివరగా తలా ఒకసారి వేయొచ్చు.
    }
race_position = ప్లేయర్ { $name } పావు { $position } నంబరు గడిలో ఉంది
    .page = { $name } పావు { $position } మీద ఉంది.
race_score = { $position } మీద
race_so_far = ఇప్పటిదాకా
race_summary =
    { $throws ->
        [1] 1 సారి వేశారు
       *[other] { $throws } సార్లు వేశారు
    }, { $penalties ->
        [0] పెనాల్టీలు లేవు
        [1] 1 పెనాల్టీ
       *[other] { $penalties } పెనాల్టీలు
    }, ఇంకా { $to_go } వెళ్లాలి
race_summary_with_ladders =
    { $throws ->
        [1] 1 సారి వేశారు
       *[other] { $throws } సార్లు వేశారు
    }, { $snakes ->
        [0] పాములు లేవు
        [1] 1 పాము
       *[other] { $snakes } పాములు
    }, { $ladders ->
        [0] నిచ్చెనలు లేవు
        [1] 1 నిచ్చెన
       *[other] { $ladders } నిచ్చెనలు
    }, ఇంకా { $to_go } వెళ్లాలి

race_start = స్టార్ట్
race_goal = గమ్యం
race_jump_origin = { $from } నుంచి
race_legend_penalty =
    { $snakes ->
        [yes] < పాము
       *[no] < పెనాల్టీ గడి
    }
race_legend_ladder = > నిచ్చెన
race_legend_goal = | గమ్యం ({ $goal })

race_rules_start = { $players } ప్లేయర్లు 0 నుంచి మొదలుపెడతారు. గమ్యం { $goal }.
race_rules_round = ప్రతి రౌండ్‌లో ఒక్కొక్కరు ఒక పాచిక వేసి, ఎంత పడితే అంత ముందుకు వెళ్తారు.
race_rules_jump = { $from } నుంచి { $to }
race_rules_penalties =
    { $snakes ->
        [yes] పాము తల మీద ఆగిన పావు కిందికి జారుతుంది: { $jumps }. దాటుకుని వెళ్తే ఏమీ కాదు.
       *[no] పెనాల్టీ గడిలో ఆగిన పావు వెనక్కి వెళ్తుంది: { $jumps }. దాటుకుని వెళ్తే ఏమీ కాదు.
    }
race_rules_ladders = నిచ్చెన మొదలయ్యే గడిలో ఆగిన పావు పైకి ఎక్కుతుంది: { $jumps }.
race_rules_start_on = { $faces } పడేదాకా పావు 0 దగ్గరే ఉంటుంది. అది పడగానే, పడినన్ని గడులు కదులుతుంది.
race_rules_six_again = ఆరు పడితే, పావు కదలలేకపోయినా సరే, మళ్లీ వేయొచ్చు.
race_rules_third_six =
    ఒకే వంతులో పడిన మూడో ఆరుకు పావు ముందుకు కదలదు. వంతు అయిపోతుంది, పావు తిరిగి { $restarts ->
        [yes] 0 దగ్గరికి
       *[no] ఆ వంతు మొదలైన చోటికి
    } వెళ్తుంది.
race_rules_knock_back = జంప్ ఉంటే అది అయ్యాక, పావు వేరే పావుల మీద ఆగితే అవి 0 దగ్గరికి వెళ్లిపోతాయి. గమ్యంలో ఉన్నవాటికి ఏమీ కాదు.
race_rules_reach = { $goal } చేరినా, దాటినా గెలుపే.
race_rules_exact = సరిగ్గా { $goal } చేరితే గెలుపు. అంతకన్నా ఎక్కువ పడితే పావు కదలదు.
race_rules_bounce = సరిగ్గా { $goal } చేరితే గెలుపు. ఎక్కువ పడితే పావు అక్కడిదాకా వెళ్లి, మిగిలినన్ని గడులు వెనక్కి వస్తుంది.
race_rules_first_wins = మొదట చేరినవారు వెంటనే గెలుస్తారు.
race_rules_draw = రౌండ్ ఎప్పుడూ చివరిదాకా ఆడాలి. ఒకే రౌండ్‌లో ఒకరికన్నా ఎక్కువ మంది చేరితే డ్రా.

rule_goal = గమ్యం
rule_goal_meaning = చేరాల్సిన గడి.
rule_players = ప్లేయర్లు
rule_players_meaning = ఎంతమంది ఆడతారు.
rule_finish = చివర్లో ఎక్కువ పడితే
rule_finish_meaning = గమ్యం దాటిపోయేంత పడితే ఏం జరుగుతుంది.
rule_finish_value =
    { $word ->
        [exact] పావు కదలదు
        [bounce] వెనక్కి వస్తుంది
       *[reach] అయినా గెలుపే
    }
rule_first_wins = మొదట చేరితే గెలుపు
rule_first_wins_meaning = ఆట వెంటనే అయిపోతుంది. ఇది లేకపోతే మిగతావారు రౌండ్ పూర్తి చేస్తారు, డ్రా కావచ్చు.
rule_start_on = బయలుదేరడానికి పడాల్సింది
rule_start_on_meaning = ఇది పడేదాకా పావు స్టార్ట్‌లోనే ఉంటుంది.
rule_start_on_value =
    { $word ->
        [any] ఏదైనా
        [six] 6
        [one_or_six] 1 లేదా 6
       *[other] 1
    }
rule_six_again = ఆరు పడితే మళ్లీ
rule_six_again_meaning = ఆరు వేసినవారు మళ్లీ వేయొచ్చు.
rule_third_six = వరుసగా మూడు ఆర్లు
rule_third_six_meaning = ఆరుకు మళ్లీ వేసే రూల్ ఉంటే, ఒకే వంతులో మూడో ఆరు పడినప్పుడు ఏం జరుగుతుంది.
rule_third_six_value =
    { $word ->
        [cancels] వంతు పోతుంది
        [restarts] మళ్లీ స్టార్ట్‌కు
       *[plays] ఆట సాగుతుంది
    }
rule_knock_back = వేరే పావులను కొట్టడం
rule_knock_back_meaning = వేరేవారి పావు మీద ఆగితే అది స్టార్ట్‌కు వెళ్లిపోతుంది.

race_chained_jumps =
    { $count ->
        [1] హెచ్చరిక: { $squares } నుంచి వెళ్లే జంప్ ముగిసే చోట ఇంకొకటి మొదలవుతోంది. ఒక ఎత్తులో మొదటిదే పనిచేస్తుంది.
       *[other] హెచ్చరిక: { $squares } నుంచి వెళ్లే జంపులు ముగిసే చోట వేరేవి మొదలవుతున్నాయి. ఒక ఎత్తులో మొదటిదే పనిచేస్తుంది.
    }

race_place_advice = పావును అక్కడ పెట్టడం మాత్రమే: ఇంకేమీ మారదు.
race_placed = సవరణ: { $name } పావు ఇప్పుడు { $to } మీద ఉంది.
race_place_undone = { $name } పావు సవరణ రద్దయింది.
race_place_before_goal = పాచిక వేస్తేనే గమ్యం చేరాలి. 0 నుంచి { $last } వరకు ఒక గడి ఎంచుకోండి.
race_place_on_jump = { $square } మీద పావు నిలవదు, { $to } దగ్గరికి వెళ్తుంది. అది ఆగే గడిని ఎంచుకోండి.
race_place_out_of_reach = ఎంత పడినా పావు { $square } దగ్గరికి రాదు. వేరే గడి ఎంచుకోండి.
