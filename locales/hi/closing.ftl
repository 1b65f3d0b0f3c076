closing_game_over = खेल खत्म
closing_wins = जीत { $name } की हुई!
closing_draw = { $names } के बीच बराबरी रही!
closing_shared_win = { $names } की साझा जीत हुई!
closing_goal = दौड़ राउंड { $round } में पूरी हुई।
closing_limit =
    { $round ->
        [1] खेल 1 राउंड का था, जो पूरा हुआ।
       *[other] खेल के सारे { $round } राउंड पूरे हुए।
    }
closing_bankrupt =
    { $reason ->
        [rent] { $name } का दिवाला निकल गया: { $creditor } को { $name } से { $square } के किराए के { $amount } लेने थे।
        [house_rent] { $name } का दिवाला निकल गया: { $creditor } को { $name } से मकान समेत { $square } के किराए के { $amount } लेने थे।
        [gift] { $name } का दिवाला निकल गया: { $creditor } को { $name } से तोहफ़े के { $amount } लेने थे।
        [fine] { $name } का दिवाला निकल गया: { $square } न खरीदने पर जुर्माने के { $amount } बैंक में भरने थे।
        [bail] { $name } का दिवाला निकल गया: ज़मानत के { $amount } बैंक में भरने थे।
        [income_tax] { $name } का दिवाला निकल गया: इनकम टैक्स के { $amount } बैंक में भरने थे।
        [fee] { $name } का दिवाला निकल गया: { $square } के { $amount } बैंक में भरने थे।
       *[card] { $name } का दिवाला निकल गया: एक कार्ड के { $amount } बैंक में भरने थे।
    }
closing_card = यह { $deck } के कार्ड "{ $text }" की वजह से हुआ।
closing_net_worth = कुल दौलत: { $worths }।
closing_tie_broken = कुल दौलत बराबर है, इसलिए जीत उसकी जिसके पास सबसे ज़्यादा जगहें हैं: { $cards }।
closing_tie_stands =
    { $cards ->
        [0] कुल दौलत बराबर है, और बराबरी वालों में किसी के पास कोई जगह नहीं है।
       *[other] कुल दौलत बराबर है, और जगहों की गिनती भी: हर एक के पास { $cards }।
    }

closing_who_wins = जो आगे है, जीत उसकी होगी।
closing_finished =
    { $by_host ->
        [yes] मेज़बान ने खेल राउंड { $round } में ही खत्म कर दिया।
       *[no] खेल राउंड { $round } में ही खत्म कर दिया गया।
    }
closing_debt_dropped =
    { $is_done ->
        [yes]
            { $is_bank ->
                [yes] { $name } पर बैंक के { $amount } बाकी थे। यह कर्ज़ माफ़ हुआ और गिना नहीं गया।
               *[no] { $name } पर { $creditor } के { $amount } बाकी थे। यह कर्ज़ माफ़ हुआ और गिना नहीं गया।
            }
       *[no]
            { $is_bank ->
                [yes] { $name } पर बैंक के { $amount } बाकी हैं। यह कर्ज़ माफ़ हो जाएगा, जिससे नतीजा बदल सकता है।
               *[no] { $name } पर { $creditor } के { $amount } बाकी हैं। यह कर्ज़ माफ़ हो जाएगा, जिससे नतीजा बदल सकता है।
            }
    }
closing_offer_dropped =
    { $is_done ->
        [yes] { $site } खरीदने का मौका गया, और जुर्माना नहीं लगा।
       *[no] { $site } खरीदने का मौका चला जाएगा, और जुर्माना नहीं लगेगा।
    }
closing_auction_dropped =
    { $is_done ->
        [yes] { $site } की नीलामी रद्द हुई, और किसी ने कुछ नहीं दिया।
       *[no] { $site } की नीलामी रद्द होगी, और किसी को कुछ नहीं देना होगा।
    }
closing_deal_dropped =
    { $is_done ->
        [yes] अधूरा सौदा रद्द हुआ।
       *[no] अधूरा सौदा रद्द होगा।
    }
closing_ruin_stands = कर्ज़ के पैसों का इंतज़ाम नहीं हो सकता, इसलिए खेल खत्म होने से पहले { $name } का दिवाला निकलेगा।
closing_round_cut =
    { $is_done ->
        [yes] तब राउंड अधूरा था: { $names } की बारी नहीं आई थी।
       *[no]
            { $count ->
                [1] यह राउंड अभी अधूरा है: { $names } की बारी बाकी है।
               *[other] यह राउंड अभी अधूरा है: { $names } की बारियाँ बाकी हैं।
            }
    }

closing_standings =
    { $rounds } राउंड के बाद का हाल ({ $undos ->
        [0] कोई चाल वापस नहीं ली गई
        [1] 1 चाल वापस ली गई
       *[other] { $undos } चालें वापस ली गईं
    })
closing_position = खाना नं. { $position } पर
closing_worth_and_cards =
    { $cards ->
        [0] { $worth }, 0 जगह
        [1] { $worth }, 1 जगह
       *[other] { $worth }, { $cards } जगहें
    }
closing_position_chart = हर राउंड में कौन कहाँ
closing_worth_chart = हर राउंड में कुल दौलत
closing_chart_start = शुरू
closing_chart_caption = शुरू से राउंड { $rounds } तक; * यानी कई खिलाड़ी।
closing_earners = सबसे कमाऊ जगहें
closing_earner = { $site }: { $rent } किराया
closing_deals = खास सौदे
closing_deal = राउंड { $round } का सौदा: { $from } की ओर से { $give }, और { $name } की ओर से { $take }।
closing_deal_earned = इससे { $name } को किराए के { $rent } मिले।
closing_fair = आना चाहिए था
closing_throws =
    { $throws ->
        [0] { $name }: पासा फेंका ही नहीं
       *[other] { $name }: { $throws } बार फेंका, औसत { $mean } (आम तौर पर { $fair })
    }
