auction_ask = { $site } या जागेचा लिलाव (किंमत { $price }). बोली कमीत कमी { $least }.
auction_leads = { $name } पुढे: { $bid }
auction_bidder =
    { $is_out ->
        [yes] { $name } बाहेर
       *[no] { $name } सामील
    }
auction_bid = बोली { $bid }
auction_bid_meaning = सर्वात कमी बोली लावा; जास्त लावायची तर सोबत रक्कम लिहा, किंवा नुसती रक्कम लिहा
auction_other_bid = दुसरी रक्कम
auction_how_much = { $name } यांना { $least } ते { $most } बोली लावता येईल. किती लावायची?
auction_pass = पास
auction_pass_meaning = हा लिलाव सोडा; यात पुन्हा बोली लावता येणार नाही
auction_too_low = बोली कमीत कमी { $least } हवी. तेवढी किंवा जास्त लावा, किंवा पास करा.
auction_too_high = त्यासाठी { $name } यांना { $short } कमी पडतायत. रोख पैशांत जास्तीत जास्त { $cash } बोली लावता येईल.
auction_undone_bid = { $name } यांची { $bid } ही बोली मागे घेतली.
auction_opens = { $site } या जागेचा लिलाव सुरू. बोली कमीत कमी { $least }.
auction_bids = { $name } यांनी { $bid } बोली लावली.
auction_passes =
    { $was_asked ->
        [yes] { $name } यांनी पास केलं.
       *[no] बोलीचे पैसे उभे करता येत नाहीत, म्हणून { $name } लिलावातून बाहेर.
    }
auction_won = { $payer } यांनी लिलावात { $amount } देऊन { $square } ही जागा घेतली. शिल्लक { $cash }.
auction_unsold = कोणीच बोली लावली नाही, म्हणून { $site } ही जागा विकली गेली नाही.

offer_ask = { $from } यांनी { $name } यांना सौद्याची ऑफर दिली आहे.
offer_gives =
    { $is_empty ->
        [yes] { $name } यांच्याकडून अजून काही नाही.
       *[no] { $name } देणार: { $lot }.
    }
offer_site =
    { $is_mortgaged ->
        [yes] { $site } ({ $price }, गहाण)
       *[no] { $site } ({ $price })
    }
offer_changes_set =
    { $is_made ->
        [yes] { $name } यांचा { $colour } सेट पूर्ण होईल.
       *[no] { $name } यांचा { $colour } सेट मोडेल.
    }
offer_changes_pair =
    { $is_made ->
        [yes] { $name } यांची कंपन्यांची जोडी जमेल.
       *[no] { $name } यांची कंपन्यांची जोडी फुटेल.
    }
offer_cash_then = मग { $name } यांच्याकडे { $cash } असतील.
offer_accept = मंजूर
offer_accept_meaning = हा सौदा पक्का करा
offer_refuse = नामंजूर
offer_refuse_meaning = ही ऑफर नाकारा
offer_label = { $name } यांना { $give } देऊन { $take } घेण्याची ऑफर द्या

offer_open =
    { $is_answer ->
        [yes] उलट ऑफर द्या
       *[no] सौदा करा
    }
offer_meaning = दुसऱ्या खेळाडूशी सौदा ठरवा
offer_title =
    { $is_answer ->
        [yes] { $name } यांना उलट ऑफर
       *[no] { $name } यांच्याशी सौदा
    }
offer_side = { $name } देणार
offer_cash = रोख (शिल्लक { $cash })
offer_send = { $name } यांना ऑफर पाठवा
offer_how_to_type =
    { $has_choice ->
        [yes] जागा सौद्यात घालायला किंवा काढायला तिचा नंबर किंवा नाव लिहा. पैसे द्यायचे तर "{ $pay } 500", मागायचे तर "{ $ask } 500" लिहा. खेळाडू बदलायला "{ $to }" आणि नाव लिहा.
       *[no] जागा सौद्यात घालायला किंवा काढायला तिचा नंबर किंवा नाव लिहा. पैसे द्यायचे तर "{ $pay } 500", मागायचे तर "{ $ask } 500" लिहा.
    }
offer_cue = जागेचं नाव, { $pay }, { $ask }, { $send } किंवा { $back }
offer_send_or_back = ही ऑफर द्यायला "{ $send }" लिहा, रद्द करायला "{ $back }" लिहा.
offer_which_partner = बाकीच्या खेळाडूंपैकी एक नाव लिहा: { $names }.
offer_which_site = { $typed } म्हणजे यांतली नेमकी कोणती जागा ते कळलं नाही. तिचा नंबर लिहा.

offer_no_trades = या खेळात खेळाडूंमध्ये सौदे होत नाहीत.
offer_not_now = फासे टाकण्याआधी, कर्ज असताना किंवा दुसऱ्या ऑफरला उत्तर म्हणून ऑफर देता येते.
offer_comes_first = आधी ऑफरला उत्तर द्या: मंजूर करा, नामंजूर करा, किंवा उलट ऑफर द्या.
offer_nothing_to_trade = अजून कोणाकडेच जागा नाही, म्हणून सौदा होणार नाही.
offer_too_many = तुम्ही { $most } ऑफर दिल्या आहेत. तुमचा पुढचा डाव येईपर्यंत आणखी देता येणार नाहीत.
offer_no_partner = ऑफर अजून खेळात असलेल्या दुसऱ्या खेळाडूलाच देता येते.
offer_not_an_answer = ही ऑफर { $name } यांनी दिली आहे, म्हणून उलट ऑफर त्यांनाच देता येईल.
offer_gives_nothing = दोन्ही बाजूंनी काहीतरी द्यायला हवं. { $name } यांच्याकडून एखादी जागा किंवा पैसे घाला.
offer_no_site = सौद्यात कमीत कमी एक जागा हवी. एक निवडा.
offer_cash_both_ways = पैसे एकाच बाजूने देता येतात. एका बाजूचे काढून टाका.
offer_not_owned = { $site } ही जागा { $name } यांची नाही.
offer_built = इमारती विकल्याशिवाय { $site } या जागेचा सौदा होणार नाही.
offer_short_of_cash = { $name } यांच्याकडे फक्त { $cash } आहेत.
offer_leaves_debt = तरीही { $name } यांना कर्ज फेडायला { $short } कमी पडतील. कर्ज फिटेल असाच सौदा हवा.
offer_site_twice = ऑफरमध्ये { $typed } हे नाव दोनदा आलंय. प्रत्येक जागा एकदाच लिहा.
offer_no_such_site = या बोर्डवर { $typed } नावाची जागा नाही.

offer_made =
    { $is_answer ->
        [yes] { $from } यांनी { $name } यांना उलट ऑफर दिली: { $from } देणार { $give }, आणि बदल्यात घेणार { $take }.
       *[no] { $from } यांनी { $name } यांना ऑफर दिली: { $from } देणार { $give }, आणि बदल्यात घेणार { $take }.
    }
offer_refused = { $name } यांनी { $from } यांची ऑफर नाकारली.
offer_taken = सौदा पक्का: { $from } यांच्याकडून { $give }, आणि { $name } यांच्याकडून { $take }.
offer_objection =
    { $why ->
        [never_deals] { $name }: "मी कधीच सौदा करत नाही."
        [below_price] { $name }: "मी देईन त्यापेक्षा जास्त मिळालं तरच जमेल."
        [breaks_own_set] { $name }: "याने माझा सेट मोडेल."
        [gives_away_set] { $name }: "याने तुमचा सेट फारच स्वस्तात होईल."
        [needs_the_cash] { $name }: "ते पैसे मला लागणार आहेत."
       *[too_little] { $name }: "मी देणार त्या मानाने हे फारच कमी आहे."
    }
