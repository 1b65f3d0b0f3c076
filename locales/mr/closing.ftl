closing_game_over = खेळ संपला
closing_wins = { $name } यांनी खेळ जिंकला!
closing_draw = { $names } यांच्यात बरोबरी!
closing_shared_win = { $names } यांनी मिळून खेळ जिंकला!
closing_goal = मुक्काम गाठला तेव्हा फेरी { $round } चालू होती.
closing_limit =
    { $round ->
        [1] ठरलेली 1 फेरी पूर्ण झाली.
       *[other] ठरलेल्या { $round } फेऱ्या पूर्ण झाल्या.
    }
closing_bankrupt =
    { $reason ->
        [rent] { $name } यांचं दिवाळं निघालं: त्यांनी { $creditor } यांना { $square } या जागेचं { $amount } भाडं द्यायचं होतं.
        [house_rent] { $name } यांचं दिवाळं निघालं: त्यांनी { $creditor } यांना { $square } या जागेचं घरासकट { $amount } भाडं द्यायचं होतं.
        [gift] { $name } यांचं दिवाळं निघालं: त्यांनी { $creditor } यांना भेट म्हणून { $amount } द्यायचे होते.
        [fine] { $name } यांचं दिवाळं निघालं: { $square } ही जागा न घेतल्याबद्दल त्यांनी बँकेला { $amount } दंड द्यायचा होता.
        [bail] { $name } यांचं दिवाळं निघालं: त्यांनी बँकेला जामिनाचे { $amount } द्यायचे होते.
        [income_tax] { $name } यांचं दिवाळं निघालं: त्यांनी बँकेला { $amount } इन्कम टॅक्स द्यायचा होता.
        [fee] { $name } यांचं दिवाळं निघालं: त्यांनी { $square } इथे बँकेला { $amount } द्यायचे होते.
       *[card] { $name } यांचं दिवाळं निघालं: त्यांनी एका कार्डाप्रमाणे बँकेला { $amount } द्यायचे होते.
    }
closing_card = हे "{ $text }" या { $deck } कार्डामुळे झालं.
closing_net_worth = एकूण संपत्ती: { $worths }.
closing_tie_broken = एकूण संपत्ती सारखी आहे, म्हणून सर्वात जास्त जागा ({ $cards }) ज्यांच्याकडे, त्यांचा विजय.
closing_tie_stands =
    { $cards ->
        [0] एकूण संपत्ती सारखी आहे, आणि बरोबरी झालेल्यांपैकी कोणाकडेच जागा नाही.
       *[other] एकूण संपत्ती सारखी आहे, आणि जागाही सारख्याच: प्रत्येकी { $cards }.
    }

closing_who_wins = जे पुढे आहेत ते जिंकतील.
closing_finished =
    { $by_host ->
        [yes] फेरी { $round } चालू असतानाच होस्टने खेळ संपवला.
       *[no] फेरी { $round } चालू असतानाच खेळ संपवला.
    }
closing_debt_dropped =
    { $is_done ->
        [yes]
            { $is_bank ->
                [yes] { $name } यांनी बँकेला { $amount } द्यायचे होते. ते कर्ज न फेडताच रद्द झालं, आणि हिशोबात धरलं नाही.
               *[no] { $name } यांनी { $creditor } यांना { $amount } द्यायचे होते. ते कर्ज न फेडताच रद्द झालं, आणि हिशोबात धरलं नाही.
            }
       *[no]
            { $is_bank ->
                [yes] { $name } यांनी बँकेला { $amount } द्यायचे आहेत. ते कर्ज न फेडताच रद्द होईल, त्यामुळे निकाल बदलू शकतो.
               *[no] { $name } यांनी { $creditor } यांना { $amount } द्यायचे आहेत. ते कर्ज न फेडताच रद्द होईल, त्यामुळे निकाल बदलू शकतो.
            }
    }
closing_offer_dropped =
    { $is_done ->
        [yes] { $site } ही जागा घेण्याची संधी गेली; दंड लागला नाही.
       *[no] { $site } ही जागा घेण्याची संधी जाईल; दंड लागणार नाही.
    }
closing_auction_dropped =
    { $is_done ->
        [yes] { $site } या जागेचा लिलाव रद्द झाला; कोणीही पैसे दिले नाहीत.
       *[no] { $site } या जागेचा लिलाव रद्द होईल; कोणीही पैसे द्यायचे नाहीत.
    }
closing_deal_dropped =
    { $is_done ->
        [yes] चालू ऑफर रद्द झाली.
       *[no] चालू ऑफर रद्द होईल.
    }
closing_ruin_stands = { $name } यांना कर्जाचे पैसे उभे करता येत नाहीत, म्हणून आधी त्यांचं दिवाळं निघेल.
closing_round_cut =
    { $is_done ->
        [yes] तेव्हा फेरी अर्धवट होती: { $names } यांनी फासे टाकले नव्हते.
       *[no]
            { $count ->
                [1] ही फेरी संपलेली नाही: { $names } यांचा डाव बाकी आहे.
               *[other] ही फेरी संपलेली नाही: { $names } यांचे डाव बाकी आहेत.
            }
    }

closing_standings =
    { $rounds ->
        [1] 1 फेरीनंतरची
       *[other] { $rounds } फेऱ्यांनंतरची
    } स्थिती ({ $undos ->
        [0] एकही चाल मागे घेतली नाही
        [1] 1 चाल मागे घेतली
       *[other] { $undos } चाली मागे घेतल्या
    })
closing_position = चौकोन { $position }
closing_worth_and_cards =
    { $cards ->
        [0] { $worth }, 0 जागा
       *[other] { $worth }, { $cards } जागा
    }
closing_position_chart = प्रत्येक फेरीत कोण कुठे
closing_worth_chart = प्रत्येक फेरीतली एकूण संपत्ती
closing_chart_start = सुरुवात
closing_chart_caption = सुरुवात ते फेरी { $rounds }; * म्हणजे अनेक खेळाडू.
closing_earners = सर्वात जास्त कमाईच्या जागा
closing_earner = { $site }: { $rent } भाडं
closing_deals = महत्त्वाचे सौदे
closing_deal = फेरी { $round }: { $from } यांच्याकडून { $name } यांना { $give }, आणि बदल्यात { $name } यांच्याकडून { $take }.
closing_deal_earned = त्यातून { $name } यांना { $rent } भाडं मिळालं.
closing_fair = अपेक्षित
closing_throws =
    { $throws ->
        [0] { $name }: एकही दान नाही
        [1] { $name }: 1 दान, सरासरी { $mean } (अपेक्षित: { $fair })
       *[other] { $name }: { $throws } दानं, सरासरी { $mean } (अपेक्षित: { $fair })
    }
