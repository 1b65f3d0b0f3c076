auction_ask = { $site } (ధర { $price }) వేలంలో ఉంది. కనీస పాట { $least }.
auction_leads = { $name } ముందున్నారు: { $bid }
auction_bidder =
    { $is_out ->
        [yes] { $name } తప్పుకున్నారు
       *[no] { $name } పోటీలో ఉన్నారు
    }
auction_bid = పాట { $bid }
auction_bid_meaning = కనీస పాట పాడండి; పక్కన ఒక మొత్తం రాసినా, మొత్తం ఒక్కటే రాసినా అదే మీ పాట
auction_other_bid = వేరే మొత్తం
auction_how_much = { $name } { $least } నుంచి { $most } వరకు పాడొచ్చు. ఎంత?
auction_pass = పాస్
auction_pass_meaning = ఈ వేలం నుంచి పూర్తిగా తప్పుకోండి
auction_too_low = కనీస పాట { $least }. అంత గానీ అంతకన్నా ఎక్కువ గానీ పాడండి, లేదా పాస్ చెప్పండి.
auction_too_high = దానికి { $name } దగ్గర { $short } తక్కువయ్యాయి. ఉన్న డబ్బుతో { $cash } వరకు పాడొచ్చు.
auction_undone_bid = { $name } పాడిన { $bid } పాట రద్దయింది.
auction_opens = { $site } వేలం { $least } నుంచి మొదలు.
auction_bids = వేలంలో { $name } పాట { $bid }.
auction_passes =
    { $was_asked ->
        [yes] { $name } పాస్ చెప్పారు.
       *[no] పాటకు డబ్బు సర్దలేక { $name } వేలం నుంచి తప్పుకున్నారు.
    }
auction_won = { $payer } వేలంలో { $amount } పెట్టి { $square } దక్కించుకున్నారు. ఇప్పుడు చేతిలో { $cash }.
auction_unsold = వేలంలో ఎవరూ పాడలేదు, { $site } అమ్ముడుపోలేదు.

offer_ask = { $name } గారికి { $from } ఒక డీల్ ఆఫర్ చేశారు.
offer_gives =
    { $is_empty ->
        [yes] { $name } ఇంకా ఏమీ ఇవ్వడం లేదు.
       *[no] { $name } ఇచ్చేది: { $lot }.
    }
offer_site =
    { $is_mortgaged ->
        [yes] { $site } ({ $price }, తాకట్టులో)
       *[no] { $site } ({ $price })
    }
offer_changes_set =
    { $is_made ->
        [yes] { $name } గారికి { $colour } సెట్ వస్తుంది.
       *[no] { $name } తమ { $colour } సెట్ పోగొట్టుకుంటారు.
    }
offer_changes_pair =
    { $is_made ->
        [yes] { $name } గారికి కంపెనీల జత వస్తుంది.
       *[no] { $name } కంపెనీల జత పోగొట్టుకుంటారు.
    }
offer_cash_then = అప్పుడు { $name } దగ్గర { $cash } ఉంటాయి.
offer_accept = ఒప్పుకోండి
offer_accept_meaning = ఈ డీల్ ఖాయం చేయండి
offer_refuse = కాదనండి
offer_refuse_meaning = ఈ ఆఫర్ వద్దని చెప్పండి
offer_label = { $name } గారికి { $give } ఇచ్చి { $take } తీసుకునేలా ఆఫర్ చేయండి

offer_open =
    { $is_answer ->
        [yes] బేరమాడండి
       *[no] డీల్ చేయండి
    }
offer_meaning = వేరే ప్లేయర్‌తో డీల్ కుదుర్చుకోండి
offer_title =
    { $is_answer ->
        [yes] { $name } గారితో బేరం
       *[no] { $name } గారితో డీల్
    }
offer_side = { $name } ఇచ్చేది
offer_cash = డబ్బు (ఉన్నది { $cash })
offer_send = { $name } గారికి పంపండి
offer_how_to_type =
    { $has_choice ->
        [yes] స్థలాన్ని చేర్చడానికీ తీసేయడానికీ దాని నంబరు లేదా పేరు రాయండి. డబ్బు ఇవ్వాలంటే "{ $pay } 500", అడగాలంటే "{ $ask } 500" అని రాయండి. ప్లేయర్‌ను మార్చడానికి "{ $to }" పక్కన పేరు రాయండి.
       *[no] స్థలాన్ని చేర్చడానికీ తీసేయడానికీ దాని నంబరు లేదా పేరు రాయండి. డబ్బు ఇవ్వాలంటే "{ $pay } 500", అడగాలంటే "{ $ask } 500" అని రాయండి.
    }
offer_cue = స్థలం, { $pay }, { $ask }, { $send } లేదా { $back }
offer_send_or_back = ఈ ఆఫర్ పంపడానికి "{ $send }", వదిలేయడానికి "{ $back }" అని టైప్ చేయండి.
offer_which_partner = మిగతా ప్లేయర్లలో ఒకరి పేరు రాయండి: { $names }.
offer_which_site = { $typed } అంటే వీటిలో ఏ స్థలమో తెలియలేదు. దాని నంబరు రాయండి.

offer_no_trades = ఈ ఆటలో ప్లేయర్ల మధ్య డీల్స్ ఉండవు.
offer_not_now = పాచికలు వేసే ముందు, బాకీ ఉన్నప్పుడు లేదా వేరే ఆఫర్‌కు జవాబుగా ఆఫర్ చేయొచ్చు.
offer_comes_first = ముందు ఆఫర్ సంగతి తేల్చాలి: ఒప్పుకోండి, కాదనండి, లేదా బేరమాడండి.
offer_nothing_to_trade = ఇంకా ఎవరికీ స్థలం లేదు, కాబట్టి డీల్ చేయడానికి ఏమీ లేదు.
offer_too_many = ఈ వంతులో మీరు { $most } ఆఫర్లు చేశారు. అంతకన్నా ఎక్కువ కుదరదు.
offer_no_partner = ఇంకా ఆటలో ఉన్న వేరే ప్లేయర్‌కే ఆఫర్ చేయాలి.
offer_not_an_answer = ఈ ఆఫర్ చేసినవారు { $name }, కాబట్టి బేరం వారితోనే.
offer_gives_nothing = ఇద్దరూ ఏదో ఒకటి ఇవ్వాలి. { $name } వైపు నుంచి స్థలం లేదా డబ్బు చేర్చండి.
offer_no_site = కనీసం ఒక స్థలం చేతులు మారాలి. ఒకటి ఎంచుకోండి.
offer_cash_both_ways = డబ్బు ఒక వైపు నుంచే ఇవ్వాలి. రెండో వైపు తీసేయండి.
offer_not_owned = { $name } దగ్గర { $site } లేదు.
offer_built = బిల్డింగులు అమ్మేదాకా { $site } చేతులు మారదు.
offer_short_of_cash = { $name } దగ్గర { $cash } మాత్రమే ఉన్నాయి.
offer_leaves_debt = అప్పటికీ బాకీకి { $name } దగ్గర { $short } తక్కువవుతాయి. డీల్ తర్వాత బాకీ తీర్చగలగాలి.
offer_site_twice = ఆఫర్‌లో { $typed } రెండుసార్లు ఉంది. ఒక్కో స్థలం ఒక్కసారే రాయండి.
offer_no_such_site = ఈ బోర్డులో { $typed } అనే స్థలం లేదు.

offer_made =
    { $is_answer ->
        [yes] { $name } గారికి { $give } ఇచ్చి, బదులుగా { $take } తీసుకుంటానని { $from } బేరమాడారు.
       *[no] { $name } గారికి { $give } ఇచ్చి, బదులుగా { $take } తీసుకుంటానని { $from } ఆఫర్ చేశారు.
    }
offer_refused = { $from } చేసిన ఆఫర్‌ను { $name } కాదన్నారు.
offer_taken = డీల్ కుదిరింది: { $from } వైపు నుంచి { $give }; { $name } వైపు నుంచి { $take }.
offer_objection =
    { $why ->
        [never_deals] { $name }: "నేను డీల్స్ అసలు చేయను."
        [below_price] { $name }: "ఇచ్చేదానికన్నా ఎక్కువ వస్తేనే ఒప్పుకుంటా."
        [breaks_own_set] { $name }: "దాంతో నా సెట్ పోతుంది."
        [gives_away_set] { $name }: "అలా అయితే మీకు సెట్ మరీ చవగ్గా వచ్చేస్తుంది."
        [needs_the_cash] { $name }: "ఆ డబ్బు నాకు కావాలి."
       *[too_little] { $name }: "నేను ఇచ్చేదానికి అది మరీ తక్కువ."
    }
