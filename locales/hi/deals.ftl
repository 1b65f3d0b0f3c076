auction_ask = { $site } (दाम { $price }) की नीलामी है। बोली कम से कम { $least }।
auction_leads = { $name } आगे: { $bid }
auction_bidder =
    { $is_out ->
        [yes] { $name } बाहर
       *[no] { $name } शामिल
    }
auction_bid = बोली { $bid }
auction_bid_meaning = सबसे छोटी बोली लगाएँ; ज़्यादा लगानी हो तो इसके आगे रकम लिखें, या सिर्फ़ रकम लिखें
auction_other_bid = दूसरी रकम
auction_how_much = { $name } की बोली { $least } से { $most } तक हो सकती है। कितने की लगाएँ?
auction_pass = पास
auction_pass_meaning = यह नीलामी छोड़ दें; फिर इसमें बोली नहीं लगेगी
auction_too_low = बोली कम से कम { $least } की होगी। इतनी या ज़्यादा लगाएँ, या पास करें।
auction_too_high = इसके लिए { $name } के पास { $short } कम हैं। अभी बोली { $cash } तक ही हो सकती है।
auction_undone_bid = { $name } की { $bid } की बोली वापस ली गई।
auction_opens = { $site } की नीलामी { $least } से शुरू।
auction_bids = { $name } ने { $bid } की बोली लगाई।
auction_passes =
    { $was_asked ->
        [yes] { $name } ने पास किया।
       *[no] बोली के पैसे नहीं जुट सकते, इसलिए { $name } नीलामी से बाहर।
    }
auction_won = { $payer } ने नीलामी में { $square } को { $amount } में खरीदा। अब { $cash } बचे।
auction_unsold = किसी ने बोली नहीं लगाई, और { $site } की बिक्री नहीं हुई।

offer_ask = { $from } ने { $name } से सौदे की पेशकश की है।
offer_gives =
    { $is_empty ->
        [yes] { $name } की ओर से अभी कुछ नहीं।
       *[no] { $name } की ओर से: { $lot }।
    }
offer_site =
    { $is_mortgaged ->
        [yes] { $site } ({ $price }, गिरवी)
       *[no] { $site } ({ $price })
    }
offer_changes_set =
    { $is_made ->
        [yes] { $name } का { $colour } सेट बनेगा।
       *[no] { $name } का { $colour } सेट टूटेगा।
    }
offer_changes_pair =
    { $is_made ->
        [yes] { $name } की कंपनियों की जोड़ी बनेगी।
       *[no] { $name } की कंपनियों की जोड़ी टूटेगी।
    }
offer_cash_then = तब { $name } के पास { $cash } होंगे।
offer_accept = मंज़ूर
offer_accept_meaning = यह सौदा पक्का करें
offer_refuse = नामंज़ूर
offer_refuse_meaning = यह पेशकश नामंज़ूर करें
offer_label = { $name } को { $take } के बदले { $give } की पेशकश करें

offer_open =
    { $is_answer ->
        [yes] मोलभाव करें
       *[no] सौदा करें
    }
offer_meaning = किसी दूसरे खिलाड़ी से सौदा करें
offer_title =
    { $is_answer ->
        [yes] { $name } से मोलभाव
       *[no] { $name } से सौदा
    }
offer_side = { $name } की ओर से
offer_cash = नकद, { $cash } में से
offer_send = { $name } को भेजें
offer_how_to_type =
    { $has_choice ->
        [yes] किसी जगह को सौदे में जोड़ने या हटाने के लिए उसका नंबर या नाम लिखें। पैसे देने हों तो "{ $pay } 500", माँगने हों तो "{ $ask } 500" लिखें। खिलाड़ी बदलने के लिए "{ $to }" और नाम लिखें।
       *[no] किसी जगह को सौदे में जोड़ने या हटाने के लिए उसका नंबर या नाम लिखें। पैसे देने हों तो "{ $pay } 500", माँगने हों तो "{ $ask } 500" लिखें।
    }
offer_cue = जगह, { $pay }, { $ask }, { $send } या { $back }
offer_send_or_back = यह पेशकश भेजने के लिए "{ $send }" लिखें, छोड़ने के लिए "{ $back }"।
offer_which_partner = बाकी खिलाड़ियों में से किसी का नाम लिखें: { $names }।
offer_which_site = { $typed } से पता नहीं चला कि इनमें से कौन-सी जगह है। उसका नंबर लिखें।

offer_no_trades = इस खेल में खिलाड़ियों के बीच सौदे नहीं होते।
offer_not_now = पेशकश पासे फेंकने से पहले, कर्ज़ होने पर, या किसी पेशकश के जवाब में की जा सकती है।
offer_comes_first = पहले पेशकश का जवाब दें: मंज़ूर करें, नामंज़ूर करें, या मोलभाव करें।
offer_nothing_to_trade = अभी किसी के पास कोई शहर या कंपनी नहीं है, इसलिए सौदा नहीं हो सकता।
offer_too_many = इस बारी में आपने { $most } बार पेशकश कर ली है। इससे ज़्यादा नहीं हो सकती।
offer_no_partner = पेशकश किसी ऐसे दूसरे खिलाड़ी से करें जो अभी खेल में हो।
offer_not_an_answer = मोलभाव { $name } से ही होगा, क्योंकि यह पेशकश उन्हीं की है।
offer_gives_nothing = सौदे में दोनों ओर से कुछ होना चाहिए। { $name } की ओर से कोई जगह या पैसे जोड़ें।
offer_no_site = सौदे में कम से कम एक जगह होनी चाहिए। कोई एक चुनें।
offer_cash_both_ways = पैसे एक ही ओर से दिए जा सकते हैं। दूसरी ओर से हटा दें।
offer_not_owned = { $site } { $name } के पास नहीं है।
offer_built = इमारतें बिकने तक { $site } का सौदा नहीं हो सकता।
offer_short_of_cash = { $name } के पास सिर्फ़ { $cash } हैं।
offer_leaves_debt = कर्ज़ के लिए { $name } के पास तब भी { $short } कम पड़ेंगे। सौदा ऐसा हो कि कर्ज़ चुकाया जा सके।
offer_site_twice = पेशकश में { $typed } दो बार है। एक जगह का नाम एक ही बार लिखें।
offer_no_such_site = इस बोर्ड पर { $typed } नाम की कोई जगह नहीं है।

offer_made =
    { $is_answer ->
        [yes] { $from } ने मोलभाव किया, और { $name } को { $take } के बदले { $give } की पेशकश की।
       *[no] { $from } ने { $name } को { $take } के बदले { $give } की पेशकश की।
    }
offer_refused = { $name } ने { $from } की पेशकश नहीं मानी।
offer_taken = सौदा पक्का: { $from } की ओर से { $give }, और { $name } की ओर से { $take }।
offer_objection =
    { $why ->
        [never_deals] { $name }: "मुझे सौदे करने ही नहीं हैं।"
        [below_price] { $name }: "जितना दूँ, उससे ज़्यादा मिले, तभी बात बनेगी।"
        [breaks_own_set] { $name }: "इससे तो मेरा सेट टूट जाएगा।"
        [gives_away_set] { $name }: "ऐसे तो आपका सेट बहुत सस्ते में बन जाएगा।"
        [needs_the_cash] { $name }: "इन पैसों की मुझे ज़रूरत है।"
       *[too_little] { $name }: "बदले में यह तो बहुत कम है।"
    }
