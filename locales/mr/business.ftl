business_ask_throw = { $name } यांचा डाव. सोंगटी { $square } इथे, शिल्लक { $cash }.
business_ask_another_throw = पुन्हा { $name } यांचाच डाव. सोंगटी { $square } इथे, शिल्लक { $cash }.
business_ask_first_throw =
    { $total ->
        [12] { $name } यांचा डाव. सुरुवात करायला 12 पडायला हवेत.
       *[other] { $name } यांचा डाव. सुरुवात करायला { $total } किंवा जास्त पडायला हवेत.
    }
business_ask_buy =
    { $takes_house ->
        [yes] { $site } ही जागा विकायला आहे, किंमत { $price }. भाडं { $rent }, घर बांधल्यावर { $house_rent }.
       *[no] { $site } ही जागा विकायला आहे, किंमत { $price }. भाडं { $rent }.
    }
business_declining_costs = घेतली नाही तर { $fine } दंड आहे.
business_declining_is_free = घेतली नाही तरी दंड नाही.
business_declining_auctions = घेतली नाही तर लिलाव होईल.
business_joins_set = या जागेने { $name } यांचा { $colour } सेट वाढेल, आणि हिचं भाडं दुप्पट मिळेल.
business_nears_set =
    { $is_made ->
        [yes] या जागेने { $name } यांचा { $colour } सेट पूर्ण होईल.
       *[no] ही जागा धरून { $name } यांच्याकडे या रंगाची ({ $colour }) { $count } शहरं होतील.
    }
business_makes_pair = { $name } यांच्याकडे { $pair } आहेच: जोडी जमेल आणि भाडं वाढेल.
group_joins = { $name } यांच्याकडे { $others } असल्यामुळे या जागेचं भाडं { $rent } होईल.
group_earns_then = मग { $site } या जागेचं भाडं { $rent } होईल.
business_ask_build =
    { $is_hotel ->
        [yes] { $site } इथे हॉटेल बांधायला { $cost } लागतील. भाडं { $rent } आहे, ते { $house_rent } होईल.
       *[no] { $site } इथे घर बांधायला { $cost } लागतील. भाडं { $rent } आहे, ते { $house_rent } होईल.
    }
business_ask_bail =
    { $turns ->
        [1] { $name } यांची सोंगटी जेलमध्ये आहे. { $bail } भरून पुढे खेळा किंवा थांबून 1 डाव सोडा.
        [0] { $name } यांची सोंगटी जेलमध्ये आहे. { $bail } जामीन भरला तरी एक डाव बुडेल.
       *[other] { $name } यांची सोंगटी जेलमध्ये आहे. { $bail } भरून पुढे खेळा किंवा थांबून { $turns } डाव सोडा.
    }
business_only_a_deal = बँकेकडून मिळेल ते सगळं घेऊनही { $short } कमी पडतील: आता सौदा केला तरच दिवाळं टळेल.
business_has = { $name } यांच्याकडे { $cash } आहेत.
business_has_too_little =
    { $mortgages ->
        [yes] { $name } यांच्याकडे { $cash } आहेत, म्हणजे { $short } कमी: आधी काहीतरी गहाण ठेवा, किंवा { $way_out }.
       *[no] { $name } यांच्याकडे { $cash } आहेत, म्हणजे { $short } कमी: आधी काहीतरी विका, किंवा { $way_out }.
    }
business_is_short = { $name } यांना { $short } कमी पडतायत.

business_throw_meaning = फासे टाका
business_buy = { $site } विकत घ्या
business_buy_meaning = ही जागा विकत घ्या
business_decline = घेऊ नका
business_decline_meaning =
    { $auctions ->
        [yes] या जागेचा लिलाव होऊ द्या
       *[no] ही जागा विकत घेऊ नका
    }
business_build =
    { $is_hotel ->
        [yes] हॉटेल बांधा
       *[no] घर बांधा
    }
business_build_meaning = या जागेवर बांधा
business_skip = राहू द्या
business_skip_meaning = काही बांधू नका
business_sell = विका
business_sell_meaning = तुमच्या जागा पाहा; सोबत नाव किंवा नंबर लिहून ती जागा कायमची विका
business_pay = जामीन भरा
business_pay_meaning = जामीन भरा; एकही डाव बुडणार नाही
business_wait = थांबा
business_wait_meaning = जेलमध्ये राहा; काही भरावं लागणार नाही
business_give_up = दिवाळं काढा
business_give_up_meaning = सगळं देऊन टाका आणि खेळातून बाहेर व्हा
business_give_up_warning =
    { $may_offer ->
        [yes] दिवाळं काढायचं? दुसऱ्या खेळाडूशी केलेला सौदा { $name } यांना अजूनही वाचवू शकतो.
       *[no] दिवाळं काढायचं? { $name } यांना खेळातून बाहेर व्हावं लागेल.
    }
business_give_up_ends_game = त्याने सगळ्यांचाच खेळ संपेल.
business_free = खर्च नाही
business_to_auction = लिलाव होईल
business_miss_turns =
    { $turns ->
        [1] 1 डाव बुडेल
       *[other] { $turns } डाव बुडतील
    }
business_fine = { $fine } दंड

business_sale_cue = कायमचं { $sell }/{ $mortgage }
business_sale_title = बँकेला विका
business_sale_which =
    { $is_short ->
        [yes] { $name } यांच्याकडे { $cash } आहेत, आणखी { $short } हवेत. कोणती जागा विकायची?
       *[no] { $name } यांच्याकडे { $cash } आहेत. कोणती जागा विकायची?
    }
business_sale_is_final = विक्री कायमची असते: जागा सोडवता येत नाही, आणि तिच्यावरचं घरही जातं.
business_sell_site = { $site } विका
business_sale_raises =
    { $buildings ->
        [0] { $amount } मिळतील
        [1] { $amount } मिळतील, घर जाईल
       *[other] { $amount } मिळतील, इमारती जातील
    }
business_column_site = जागा
business_column_raises = मिळतील
business_column_outcome =
    { $is_short ->
        [yes] तरीही कमी
       *[no] मग शिल्लक
    }
business_sale_covers = पुरतील

business_nothing_on_offer = आत्ता हो-नाही म्हणण्यासारखं काही नाही. दान पडल्यावर किंवा दुसऱ्या खेळाडूने तसं विचारलं तरच हे उत्तर चालतं.
business_not_this_question = हे या प्रश्नाचं उत्तर नाही.
business_debt_comes_first =
    { $mortgages ->
        [yes] आधी कर्ज फेडायचं आहे: जागा गहाण ठेवा, किंवा इमारत विका.
       *[no] आधी कर्ज फेडायचं आहे: विकायला एखादी जागा निवडा.
    }
business_nothing_to_sell = आत्ता विकता येईल अशी एकही जागा तुमच्याकडे नाही.
business_short_of_cash =
    { $mortgages ->
        [yes] तुम्हाला { $short } कमी पडतायत. आधी काहीतरी गहाण ठेवा, किंवा { $way_out }.
       *[no] तुम्हाला { $short } कमी पडतायत. आधी काहीतरी विका, किंवा { $way_out }.
    }
business_raise_first = तुम्हाला { $short } कमी पडतायत. आधी पैसे उभे करा.
business_under_offer = { $site } इथे घर बांधायचं का ते अजून ठरतंय, म्हणून त्या जागेतून पैसे उभे करता येणार नाहीत.
business_not_owned = { $site } ही जागा तुमची नाही.
business_not_in_notes = { $amount } देता येणार नाहीत: सर्वात लहान नोट { $note } आहे.
business_try_sum = { $sum } लिहून पाहा.
business_any_multiple = रक्कम { $note } या नोटेच्या पटीत लिहा.
business_no_building_sales = या खेळात इमारत फक्त तिच्या जागेसोबतच विकता येते.
business_can_pay = तुमचं दिवाळं निघालेलं नाही: या कर्जापुरते पैसे बँकेकडून मिळतील. पैसे उभे करा, किंवा सौदा करा.

business_undone =
    { $answer ->
        [buy] { $name } यांची खरेदी मागे घेतली.
        [decline] { $name } यांचा विकत न घेण्याचा निर्णय मागे घेतला.
        [build]
            { $has_site ->
                [yes] { $name } यांचं { $site } इथलं बांधकाम मागे घेतलं.
               *[no] { $name } यांचा घर बांधण्याचा निर्णय मागे घेतला.
            }
        [skip] { $name } यांचा न बांधण्याचा निर्णय मागे घेतला.
        [pass] { $name } यांचा पास करण्याचा निर्णय मागे घेतला.
        [pay] { $name } यांचा जामीन भरण्याचा निर्णय मागे घेतला.
        [wait] { $name } यांचा जेलमध्ये थांबण्याचा निर्णय मागे घेतला.
        [offer] { $name } यांची ऑफर मागे घेतली.
        [accept] { $name } यांनी मंजूर केलेला सौदा मागे घेतला.
        [refuse] { $name } यांचा नकार मागे घेतला.
        [bankrupt] { $name } यांचा दिवाळं काढण्याचा निर्णय मागे घेतला.
        [mortgage] { $name } यांचा { $site } ही जागा गहाण ठेवण्याचा निर्णय मागे घेतला.
        [redeem] { $name } यांचा { $site } ही जागा सोडवण्याचा निर्णय मागे घेतला.
        [sell_house] { $name } यांचा { $site } इथलं घर विकण्याचा निर्णय मागे घेतला.
        [sell_hotel] { $name } यांचा { $site } इथलं हॉटेल विकण्याचा निर्णय मागे घेतला.
        [transfer] पैशांची दुरुस्ती मागे घेतली.
        [place] सोंगटीची दुरुस्ती मागे घेतली.
        [deed] जागेच्या कागदाची दुरुस्ती मागे घेतली.
        [result] लिलावाचा निकाल मागे घेतला.
        [use_card] { $name } यांचा कार्ड वापरण्याचा निर्णय मागे घेतला.
        [card] { $name } यांनी उचललेलं कार्ड मागे घेतलं.
       *[sell] { $name } यांचा { $site } ही जागा विकण्याचा निर्णय मागे घेतला.
    }

business_starts = { $name } यांना सुरुवातीला { $cash } मिळाले: { $notes }.
business_misses_turn = { $name } यांचा हा डाव बुडाला, पण भाडं मिळत राहील.
business_throws = { $name } यांनी फासे टाकले: { $first } + { $second } = { $total }.
business_throws_again = डबल पडला, म्हणून पुन्हा { $name } यांचाच डाव.
business_third_double = { $name } यांचा हा सलग तिसरा डबल, म्हणून हे दान चालणार नाही.
business_stays =
    { $total ->
        [12] { $name } यांची सोंगटी हलणार नाही: { $start } इथून निघायला 12 पडायला हवेत.
       *[other] { $name } यांची सोंगटी हलणार नाही: { $start } इथून निघायला { $total } किंवा जास्त पडायला हवेत.
    }
business_moves = { $name } यांची सोंगटी { $square } इथे आली (चौकोन { $number }).
    .page = { $name } यांची सोंगटी { $square } इथे आली.
business_is_sent = { $name } यांची सोंगटी थेट { $square } इथे गेली (चौकोन { $number }).
    .page = { $name } यांची सोंगटी थेट { $square } इथे गेली.
business_draws = { $name } यांनी { $total } या दानाचं { $deck } कार्ड उचललं: { $card }
business_draws_caption = { $name } यांनी { $deck } कार्ड उचललं.
business_card_total = { $total } पडल्यावर
business_declines = { $name } यांनी { $site } ही जागा विकत घेतली नाही.
business_cannot_afford = { $site } या जागेसाठी { $name } यांना { $price } उभे करता येत नाहीत.
business_no_house_service = { $site } ही { $name } यांचीच जागा. कंपनीवर घर बांधता येत नाही.
business_at_home = { $site } ही { $name } यांचीच जागा, म्हणून काही द्यायचं नाही.
business_no_rent = { $site } ही जागा गहाण आहे, म्हणून { $name } यांनी भाडं द्यायचं नाही.
business_no_house_built =
    { $buildings ->
        [1] { $site } ही { $name } यांचीच जागा. तिथे एकच घर मावतं, आणि ते बांधून झालंय.
       *[other] { $site } ही { $name } यांचीच जागा, पण तिथे आणखी इमारत मावणार नाही.
    }
business_no_house_mortgaged = { $site } ही { $name } यांचीच जागा, पण ती गहाण असेपर्यंत बांधता येणार नाही.
business_no_house_set = { $site } ही { $name } यांचीच जागा, पण बांधायला त्या रंगाचा सेट हवा.
even_no_house = { $site } ही { $name } यांचीच जागा, पण आधी त्याच रंगाच्या दुसऱ्या शहरात बांधावं लागेल.
business_set_changed =
    { $is_made ->
        [yes]
            { $builds ->
                [yes] { $name } यांचा { $colour } सेट पूर्ण झाला: आता त्याचं भाडं दुप्पट, आणि तिथे बांधताही येईल.
               *[no] { $name } यांचा { $colour } सेट पूर्ण झाला: आता त्याचं भाडं दुप्पट.
            }
       *[no] { $name } यांचा { $colour } सेट मोडला.
    }
business_no_house_crossings =
    { $site } ही { $name } यांचीच जागा, पण घर बांधायला { $start } हा चौकोन { $needed ->
        [1] एकदा
       *[other] { $needed } वेळा
    } ओलांडावा लागतो. { $name } यांनी तो { $crossings ->
        [0] एकदाही ओलांडलेला नाही
        [1] एकदाच ओलांडला आहे
       *[other] { $crossings } वेळाच ओलांडला आहे
    }.
business_no_house_cash = { $site } ही { $name } यांचीच जागा, पण घरासाठी { $cost } उभे करता येत नाहीत.
business_no_house_skipped = { $name } यांनी { $site } इथे घर बांधलं नाही.
business_tax =
    { $once ->
        [yes] मागच्या वेळी इथे आल्यापासून { $name } यांनी { $rent_earned } भाडं कमावलं. त्यावर { $percent }% टॅक्स: { $sum }.
       *[no] { $name } यांनी { $rent_earned } भाडं कमावलं. त्यावर { $percent }% टॅक्स: { $sum }.
    }
business_repairs =
    { $houses ->
        [0] { $name } यांचं एकही घर नाही.
        [1] { $name } यांचं 1 घर आहे, एका घराचे { $each }: एकूण { $sum }.
       *[other] { $name } यांची { $houses } घरं आहेत, प्रत्येकी { $each }: एकूण { $sum }.
    }
business_repairs_with_hotels =
    { $houses ->
        [0] { $name } यांनी हॉटेलांचे { $hotels } × { $per_hotel } भरायचे: एकूण { $sum }.
       *[other] { $name } यांनी घरांचे { $houses } × { $each } आणि हॉटेलांचे { $hotels } × { $per_hotel } भरायचे: एकूण { $sum }.
    }
business_per_site =
    { $sites ->
        [0] { $name } यांची एकही जागा नाही.
        [1] { $name } यांची 1 जागा आहे, एका जागेचे { $each }: एकूण { $sum }.
       *[other] { $name } यांच्या { $sites } जागा आहेत, प्रत्येकी { $each }: एकूण { $sum }.
    }
business_capped = जास्तीत जास्त { $cap } लागतात.
business_rounded = वरचे सुटे सोडून { $rounded } झाले.
business_sites_left =
    { $count ->
        [0] { $name } यांच्याकडे एकही जागा उरली नाही.
        [1] { $name } यांच्याकडे उरलेली जागा: { $sites }.
       *[other] { $name } यांच्याकडे उरलेल्या जागा: { $sites }.
    }
business_no_bail = { $name } यांना जामिनाचे { $bail } उभे करता येत नाहीत.
business_is_detained =
    { $turns ->
        [1] { $name } यांना तिथेच थांबावं लागेल, आणि पुढचा डाव बुडेल.
       *[other] { $name } यांना तिथेच थांबावं लागेल, आणि पुढचे { $turns } डाव बुडतील.
    }
business_owes =
    { $reason ->
        [rent] { $name } यांनी { $creditor } यांना { $square } या जागेचं { $amount } भाडं द्यायचं आहे.
        [house_rent] { $name } यांनी { $creditor } यांना { $square } या जागेचं घरासकट { $amount } भाडं द्यायचं आहे.
        [gift] { $name } यांनी { $creditor } यांना भेट म्हणून { $amount } द्यायचे आहेत.
        [fine] { $square } ही जागा न घेतल्याबद्दल { $name } यांनी बँकेला { $amount } दंड द्यायचा आहे.
        [bail] { $name } यांनी बँकेला जामिनाचे { $amount } द्यायचे आहेत.
        [income_tax] { $name } यांनी बँकेला { $amount } इन्कम टॅक्स द्यायचा आहे.
        [fee] { $name } यांनी { $square } इथे बँकेला { $amount } द्यायचे आहेत.
       *[card] { $name } यांनी कार्डाप्रमाणे बँकेला { $amount } द्यायचे आहेत.
    }
business_must_sell =
    { $is_ruined ->
        [yes] { $name } यांच्याकडे फक्त { $cash } आहेत, आणि बँकेकडूनही पुरेसे पैसे मिळणार नाहीत.
       *[no]
            { $mortgages ->
                [yes] { $name } यांच्याकडे फक्त { $cash } आहेत; बाकीचे उभे करावे लागतील.
               *[no] { $name } यांच्याकडे फक्त { $cash } आहेत; काहीतरी विकावं लागेल.
            }
    }
business_forfeits =
    { $to_bank ->
        [yes] { $name } यांची मालमत्ता पुन्हा विकायला आहे: { $sites }.
       *[no] { $name } यांची मालमत्ता { $heir } यांना मिळाली: { $sites }.
    }
business_is_bankrupt = { $name } यांना फक्त { $could_raise } उभे करता आले, आणि त्यांचं दिवाळं निघालं.
business_ends_turn = { $name } यांचा डाव झाला. शिल्लक { $cash }.

business_buys = { $payer } यांनी बँकेला { $amount } देऊन { $square } ही जागा विकत घेतली. शिल्लक { $cash }.
business_sells =
    { $house_lost ->
        [yes] { $payee } यांनी { $amount } घेऊन { $square } ही जागा बँकेला विकली; तिथलं घरही गेलं. शिल्लक { $cash }.
       *[no] { $payee } यांनी { $amount } घेऊन { $square } ही जागा बँकेला विकली. शिल्लक { $cash }.
    }
business_is_paid =
    { $reason ->
        [salary] { $square } हा चौकोन ओलांडल्याबद्दल { $payee } यांना बँकेकडून { $amount } पगार मिळाला. शिल्लक { $cash }.
        [prize] { $square } इथे { $payee } यांना बँकेकडून { $amount } मिळाले. शिल्लक { $cash }.
        [mortgage] { $payee } यांनी { $square } ही जागा गहाण ठेवून { $amount } घेतले. शिल्लक { $cash }.
        [house_sale] { $payee } यांनी { $square } इथलं एक घर विकून { $amount } मिळवले. शिल्लक { $cash }.
        [hotel_sale] { $payee } यांनी { $square } इथलं हॉटेल विकून { $amount } मिळवले. शिल्लक { $cash }.
        [correction] दुरुस्ती: { $payee } यांना बँकेकडून { $amount } मिळाले. शिल्लक { $cash }.
        [pot] { $payee } यांना गल्ल्यातले { $amount } मिळाले. शिल्लक { $cash }.
       *[card] { $payee } यांना कार्डाप्रमाणे बँकेकडून { $amount } मिळाले. शिल्लक { $cash }.
    }
business_pays_bank =
    { $reason ->
        [house] { $payer } यांनी { $square } इथे घर बांधायला बँकेला { $amount } दिले. शिल्लक { $cash }.
        [hotel] { $payer } यांनी { $square } इथे हॉटेल बांधायला बँकेला { $amount } दिले. शिल्लक { $cash }.
        [redemption] { $payer } यांनी बँकेला { $amount } देऊन { $square } ही जागा सोडवली. शिल्लक { $cash }.
        [fine] { $square } ही जागा न घेतल्याबद्दल { $payer } यांनी बँकेला { $amount } दंड दिला. शिल्लक { $cash }.
        [bail] { $payer } यांनी बँकेला जामिनाचे { $amount } दिले. शिल्लक { $cash }.
        [income_tax] { $payer } यांनी बँकेला { $amount } इन्कम टॅक्स दिला. शिल्लक { $cash }.
        [fee] { $payer } यांनी { $square } इथे बँकेला { $amount } दिले. शिल्लक { $cash }.
        [correction] दुरुस्ती: { $payer } यांनी बँकेला { $amount } दिले. शिल्लक { $cash }.
       *[card] { $payer } यांनी कार्डाप्रमाणे बँकेला { $amount } दिले. शिल्लक { $cash }.
    }
business_pays_player =
    { $reason ->
        [trade] { $payer } यांनी { $payee } यांना सौद्याचे { $amount } दिले.
        [correction] दुरुस्ती: { $payer } यांनी { $payee } यांना { $amount } दिले.
       *[gift] { $payer } यांनी { $payee } यांना भेट म्हणून { $amount } दिले.
    }
business_pays_rent =
    { $basis ->
        [set]
            { $count ->
                [1] { $payer } यांनी { $payee } यांना { $square } या जागेचं { $amount } भाडं दिलं. या रंगाचं ({ $colour }) हे एकच शहर, म्हणून भाडं दुप्पट.
               *[other] { $payer } यांनी { $payee } यांना { $square } या जागेचं { $amount } भाडं दिलं. एकाच रंगाची ({ $colour }) { $count } शहरं, म्हणून भाडं दुप्पट.
            }
        [pair] { $payer } यांनी { $payee } यांना { $square } या जागेचं { $amount } भाडं दिलं (जोडीला { $pair } आहे).
        [houses]
            { $count ->
                [1] { $payer } यांनी { $payee } यांना { $square } या जागेचं घरासकट { $amount } भाडं दिलं.
               *[other] { $payer } यांनी { $payee } यांना { $square } या जागेचं { $count } घरांसकट { $amount } भाडं दिलं.
            }
        [hotel] { $payer } यांनी { $payee } यांना { $square } या जागेचं हॉटेलसकट { $amount } भाडं दिलं.
        [group] { $payer } यांनी { $payee } यांना { $square } या जागेचं { $amount } भाडं दिलं (या गटातल्या { $count } कंपन्या एकाच मालकाकडे).
       *[bare] { $payer } यांनी { $payee } यांना { $square } या जागेचं { $amount } भाडं दिलं.
    }
business_times_throw = दान { $throw } पडलं, म्हणून भाडं { $each } × { $throw }.
pot_filled = हे पैसे गल्ल्यात गेले.
pot_label = गल्ल्यात
business_nothing_changes_hands = काहीच देवघेव झाली नाही.
business_breaks_note = बँकेने { $payer } यांची { $note } ही नोट सुटी करून दिली: { $count }×{ $smaller }.
business_hands_notes =
    { $bank ->
        [pays] बँकेकडून { $payee } यांना नोटा: { $notes }.
        [is_paid] { $payer } यांच्याकडून बँकेला नोटा: { $notes }.
       *[neither] { $payer } यांच्याकडून { $payee } यांना नोटा: { $notes }.
    }
business_holds = { $name } यांच्याकडे { $cash } आहेत: { $notes }.
business_no_notes = नोटा नाहीत

business_worth = संपत्ती { $worth }
business_bankrupt = दिवाळखोर
business_will_miss_turn =
    { $turns ->
        [1] 1 डाव बुडेल
       *[other] { $turns } डाव बुडतील
    }
business_sits_out = डाव बुडेल
business_not_started = सुरुवात बाकी
business_site_count =
    { $sites ->
        [0] 0 जागा
       *[other] { $sites } जागा
    }
business_whereabouts =
    { $sites ->
        [0] { $name } यांची सोंगटी { $square } इथे आहे. शिल्लक { $cash }, जागा एकही नाही.
       *[other] { $name } यांची सोंगटी { $square } इथे आहे. शिल्लक { $cash } आणि { $sites } जागा.
    }
business_owned =
    { $state ->
        [houses]
            { $houses ->
                [1] { $name } यांची जागा, 1 घर
               *[other] { $name } यांची जागा, { $houses } घरं
            }
        [hotel] { $name } यांची जागा, हॉटेलसकट
        [mortgaged] { $name } यांची जागा, सध्या गहाण
        [set] { $name } यांची जागा, सेटमधली
        [pair] { $name } यांची जागा, जोडीसकट
        [group] { $name } यांची जागा, गटातल्या आणखी कंपन्यांसकट
       *[bare] { $name } यांची जागा
    }
business_unsold = विकायला आहे
business_show = सगळ्यांचा हिशोब
business_show_cash = रोख
business_show_notes = नोटा
business_show_square = चौकोन
business_show_crossings = पूर्ण चकरा
business_show_sites = जागा
business_show_houses = घरं
business_show_hotels = हॉटेलं
business_show_mortgaged = गहाण
business_show_sets = सेट
business_show_rent = कमावलेलं भाडं
business_show_paid = बँकेला दिले
business_show_received = बँकेकडून मिळाले
business_show_worth = एकूण संपत्ती
