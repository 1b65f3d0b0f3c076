closing_game_over = खेल खत्म
closing_wins = जीत { $name } की हुई!
closing_draw = { $names } के बीच बराबरी रही!
closing_shared_win = { $names } की साझा जीत हुई!
closing_goal = दौड़ दौर { $round } में पूरी हुई।
closing_limit =
    { $round ->
        [1] खेल 1 दौर का था, जो पूरा हुआ।
       *[other] खेल के सारे { $round } दौर पूरे हुए।
    }
closing_bankrupt =
    { $reason ->
        [rent] { $name } का दिवाला निकल गया: { $creditor } को { $square } के किराए के { $amount } देने थे।
        [house_rent] { $name } का दिवाला निकल गया: { $creditor } को मकान समेत { $square } के किराए के { $amount } देने थे।
        [gift] { $name } का दिवाला निकल गया: { $creditor } को तोहफ़े में { $amount } देने थे।
        [fine] { $name } का दिवाला निकल गया: { $square } न खरीदने पर बैंक को जुर्माने के { $amount } देने थे।
        [bail] { $name } का दिवाला निकल गया: बैंक को ज़मानत के { $amount } देने थे।
        [income_tax] { $name } का दिवाला निकल गया: बैंक को इनकम टैक्स के { $amount } देने थे।
        [fee] { $name } का दिवाला निकल गया: बैंक को { $square } के { $amount } देने थे।
       *[card] { $name } का दिवाला निकल गया: बैंक को एक कार्ड के { $amount } देने थे।
    }
closing_card = यह { $deck } के कार्ड "{ $text }" की वजह से हुआ।
closing_net_worth = कुल दौलत: { $worths }।
closing_tie_broken = कुल दौलत बराबर है, इसलिए जीत उसकी जिसके पास सबसे ज़्यादा जगहें हैं: { $cards }।
closing_tie_stands = कुल दौलत बराबर है, और जगहों की गिनती भी: हर एक के पास { $cards }।

closing_who_wins = जो आगे है, जीत उसकी होगी।
closing_finished =
    { $by_host ->
        [yes] मेज़बान ने खेल दौर { $round } में ही खत्म कर दिया।
       *[no] खेल दौर { $round } में ही खत्म कर दिया गया।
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
        [yes] तब दौर अधूरा था: { $names } की बारी नहीं आई थी।
       *[no]
            { $count ->
                [1] यह दौर अभी अधूरा है: { $names } की बारी बाकी है।
               *[other] यह दौर अभी अधूरा है: { $names } की बारियाँ बाकी हैं।
            }
    }

closing_standings =
    { $rounds } दौर के बाद का हाल ({ $undos ->
        [0] कोई चाल वापस नहीं ली गई
        [1] 1 चाल वापस ली गई
       *[other] { $undos } चालें वापस ली गईं
    })
closing_position = खाना नं. { $position } पर
closing_worth_and_cards =
    { $cards ->
        [1] { $worth }, 1 जगह
       *[other] { $worth }, { $cards } जगहें
    }
closing_position_chart = हर दौर में कौन कहाँ
closing_worth_chart = हर दौर में कुल दौलत
closing_chart_start = शुरू
closing_chart_caption = शुरू से दौर { $rounds } तक; * यानी कई खिलाड़ी।
closing_earners = सबसे कमाऊ जगहें
closing_earner = { $site }: { $rent } किराया
closing_deals = खास सौदे
closing_deal = दौर { $round } का सौदा: { $from } की ओर से { $give }, और { $name } की ओर से { $take }।
closing_deal_earned = इससे { $name } को किराए के { $rent } मिले।
closing_throws_heading = पासों पर क्या आया, और औसतन क्या आना चाहिए था
closing_fair = आना चाहिए था
closing_throws =
    { $throws ->
        [0] { $name }: पासा फेंका ही नहीं
       *[other] { $name }: { $throws } बार फेंका, औसत { $mean } (आम तौर पर { $fair })
    }
