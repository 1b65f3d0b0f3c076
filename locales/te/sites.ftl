colour_name =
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
colour_title =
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

sites_typed = { $site } { $verb }
sites_title = నా స్థలాలు
sites_meaning = మీ స్థలాలు, ఒక్కోదానితో ఏం చేయొచ్చో చూడండి
sites_can_build = బిల్డింగ్ కట్టొచ్చు
sites_situation =
    { $is_short ->
        [yes] { $name } దగ్గర { $cash } ఉన్నాయి, ఇంకా { $short } కావాలి.
       *[no] { $name } దగ్గర { $cash } ఉన్నాయి.
    }
sites_set = { $colour }: సెట్ పూర్తి
sites_towards_set = { $colour }: సెట్‌కు ఇంకా { $missing } కావాలి, { $unsold ->
        [0] అమ్మకానికి ఏదీ లేదు
       *[other] అమ్మకానికి { $unsold }
    }
sites_others = మిగతా స్థలాలు
sites_column_state = ఉన్నవి
sites_bare_status = అద్దె { $rent }
sites_built_status = { $state }, అద్దె { $rent }
sites_houses =
    { $houses ->
        [1] 1 ఇల్లు
       *[other] { $houses } ఇళ్లు
    }
sites_hotel = హోటల్
sites_mortgaged = తాకట్టులో

sites_build =
    { $is_hotel ->
        [yes] హోటల్ కట్టండి
       *[no] ఇల్లు కట్టండి
    }
sites_build_on =
    { $is_hotel ->
        [yes] { $site } మీద హోటల్ కట్టండి
       *[no] { $site } మీద ఇల్లు కట్టండి
    }
sites_sell =
    { $is_hotel ->
        [yes] హోటల్ అమ్మండి
       *[no] ఇల్లు అమ్మండి
    }
sites_sell_from =
    { $is_hotel ->
        [yes] { $site } మీద హోటల్ అమ్మండి
       *[no] { $site } మీద ఇల్లు అమ్మండి
    }
sites_mortgage = తాకట్టు పెట్టండి
sites_mortgage_site = { $site } తాకట్టు పెట్టండి
sites_redeem = విడిపించండి
sites_redeem_site = { $site } విడిపించండి
sites_costs = −{ $cost }, అప్పుడు అద్దె { $rent }
sites_pledges =
    { $covers ->
        [yes] +{ $amount } (చాలు), అద్దె రాదు
       *[no] +{ $amount }, అద్దె రాదు
    }
sites_refunds =
    { $covers ->
        [yes] +{ $amount } (చాలు), అప్పుడు అద్దె { $rent }
       *[no] +{ $amount }, అప్పుడు అద్దె { $rent }
    }
sites_build_meaning = పక్కన నగరం పేరు లేదా నంబరు రాసి, అక్కడ తర్వాతి బిల్డింగ్ కట్టండి
sites_sell_meaning = బిల్డింగ్ అమ్మండి, ఉదా: "ఆగ్రా ఇల్లు అమ్మండి" లేదా "ఆగ్రా హోటల్ అమ్మండి"
sites_mortgage_meaning = పక్కన స్థలం పేరు లేదా నంబరు రాసి, దాని మీద బ్యాంకు నుంచి అప్పు తీసుకోండి
sites_redeem_meaning = పక్కన స్థలం పేరు లేదా నంబరు రాసి, దాన్ని తాకట్టు నుంచి విడిపించండి

sites_none = మీకు ఇంకా స్థలాలు లేవు.
sites_only_before_throw = "{ $word }" మీ వంతులో, పాచికలు వేసే ముందు మాత్రమే కుదురుతుంది.
sites_no_sales = ఈ ఆటలో బ్యాంకు స్థలాల మీద అప్పు ఇస్తుంది, బిల్డింగులు మాత్రమే కొంటుంది.
sites_instead = అక్కడి నుంచి డబ్బు కావాలంటే: { $answer }.
sites_sell_buildings_first = బిల్డింగులు అమ్మేదాకా { $site } తాకట్టు పెట్టలేరు.
sites_not_on_top =
    { $is_hotel ->
        [yes] { $site } మీద హోటల్ లేదు.
       *[no] { $site } మీద ఇప్పుడు అమ్మగలిగే ఇల్లు లేదు.
    }
sites_already_mortgaged = { $site } ఇప్పటికే తాకట్టులో ఉంది.
sites_not_mortgaged = { $site } తాకట్టులో లేదు.
sites_service_takes_none = { $site } ఒక కంపెనీ. బిల్డింగులు నగరాల్లోనే కట్టొచ్చు.
sites_full = { $site } మీద ఇంకో బిల్డింగుకు చోటు లేదు.
sites_redeem_first = { $site } తాకట్టులో ఉంది. ముందు విడిపించండి.
sites_too_few_crossings = బిల్డింగ్ కట్టాలంటే { $start } గడిని { $needed ->
        [1] 1 సారి
       *[other] { $needed } సార్లు
    } దాటాలి. మీరు { $crossings ->
        [0] ఒక్కసారి కూడా దాటలేదు
        [1] 1 సారే దాటారు
       *[other] { $crossings } సార్లే దాటారు
    }.
sites_needs_set = { $site } మీద బిల్డింగ్ కట్టాలంటే { $needed } { $colour } రంగు నగరాల సెట్ కావాలి. మీ దగ్గర ఉన్నవి { $held } మాత్రమే.
sites_in_no_set = బిల్డింగ్ కట్టాలంటే సెట్ కావాలి, కానీ { $site } నగరానికి రంగే లేదు.
even_build_first = ఈ ఆటలో బిల్డింగులు సమానంగా కట్టాలి. ముందు { $first } మీద కట్టండి.
even_sell_first = ఈ ఆటలో బిల్డింగులు సమానంగా ఉండాలి. { $site } కన్నా ముందు { $first } మీద ఒక బిల్డింగ్ అమ్మండి.
