### No word agrees with a player or with a square's name, since their gender is unknown.

business_ask_throw = { $name } की बारी। गोटी { $square } पर, पास में { $cash }।
business_ask_another_throw = फिर { $name } की बारी। गोटी { $square } पर, पास में { $cash }।
business_ask_first_throw =
    { $total ->
        [12] { $name } की बारी। गोटी खोलने के लिए 12 चाहिए।
       *[other] { $name } की बारी। गोटी खोलने के लिए { $total } या ज़्यादा चाहिए।
    }
business_ask_buy =
    { $takes_house ->
        [yes] { $site } बिकाऊ है, दाम { $price }। किराया { $rent }, मकान के साथ { $house_rent }।
       *[no] { $site } बिकाऊ है, दाम { $price }। किराया { $rent }।
    }
business_declining_costs = न खरीदने पर { $fine } जुर्माना लगेगा।
business_declining_is_free = न खरीदने पर कुछ नहीं लगेगा।
business_declining_auctions = न खरीदने पर इसकी नीलामी होगी।
business_joins_set = इससे { $name } का { $colour } सेट बढ़ेगा, और इसका किराया दुगना मिलेगा।
business_nears_set =
    { $is_made ->
        [yes] इससे { $name } का { $colour } सेट बन जाएगा।
       *[no] इससे { $name } के पास इस रंग ({ $colour }) के { $count } शहर हो जाएँगे।
    }
business_makes_pair = { $name } के पास { $pair } है: जोड़ी बनेगी और किराया बढ़ेगा।
group_joins = { $name } के पास { $others } भी है, इसलिए किराया { $rent } होगा।
group_earns_then = तब { $site } का किराया { $rent } होगा।
business_ask_build =
    { $is_hotel ->
        [yes] { $site } पर होटल { $cost } में बनेगा, और किराया { $rent } से { $house_rent } हो जाएगा।
       *[no] { $site } पर मकान { $cost } में बनेगा, और किराया { $rent } से { $house_rent } हो जाएगा।
    }
business_ask_bail =
    { $turns ->
        [1] { $name } की गोटी जेल में है। { $bail } देकर छूटें, या रुककर 1 बारी छोड़ें।
        [0] { $name } की गोटी जेल में है। ज़मानत के { $bail } देने पर भी एक बारी छूटेगी।
       *[other] { $name } की गोटी जेल में है। { $bail } देकर छूटें, या रुककर { $turns } बारियाँ छोड़ें।
    }
business_only_a_deal = बैंक से जो मिल सकता है, वह सब लेकर भी { $short } कम पड़ेंगे: दिवाले से अब कोई सौदा ही बचा सकता है।
business_has = { $name } के पास { $cash } हैं।
business_has_too_little =
    { $mortgages ->
        [yes] { $name } के पास { $cash } हैं, यानी { $short } कम: पहले कुछ गिरवी रखें, या { $way_out }।
       *[no] { $name } के पास { $cash } हैं, यानी { $short } कम: पहले कुछ बेचें, या { $way_out }।
    }
business_is_short = { $name } के पास { $short } कम हैं।

business_throw_meaning = पासे फेंकें
business_buy = { $site } खरीदें
business_buy_meaning = यह जगह खरीदें
business_decline = मना करें
business_decline_meaning =
    { $auctions ->
        [yes] इस जगह की नीलामी होने दें
       *[no] यह जगह न खरीदें
    }
business_build =
    { $is_hotel ->
        [yes] होटल बनाएँ
       *[no] मकान बनाएँ
    }
business_build_meaning = यहाँ बनाएँ
business_skip = रहने दें
business_skip_meaning = कुछ न बनाएँ
business_sell = बेचें
business_sell_meaning = अपनी जगहें देखें; साथ में नाम या नंबर लिखकर वह जगह हमेशा के लिए बेचें
business_pay = ज़मानत दें
business_pay_meaning = ज़मानत दें; कोई बारी नहीं छूटेगी
business_wait = रुकें
business_wait_meaning = जेल में रहें; कुछ देना नहीं पड़ेगा
business_give_up = दिवाला मानें
business_give_up_meaning = सब कुछ सौंपकर खेल से बाहर हो जाएँ
business_give_up_warning =
    { $may_offer ->
        [yes] दिवाला मानें? किसी दूसरे खिलाड़ी से सौदा { $name } को अब भी बचा सकता है।
       *[no] दिवाला मानें? { $name } को खेल से बाहर होना पड़ेगा।
    }
business_give_up_ends_game = इससे खेल सबके लिए खत्म हो जाएगा।
business_free = मुफ़्त
business_to_auction = नीलामी होगी
business_miss_turns =
    { $turns ->
        [1] 1 बारी छूटेगी
       *[other] { $turns } बारियाँ छूटेंगी
    }
business_fine = { $fine } जुर्माना

business_sale_cue = हमेशा के लिए { $sell }/{ $mortgage } रखें
business_sale_title = बैंक को बेचें
business_sale_which =
    { $is_short ->
        [yes] { $name } के पास { $cash } हैं, { $short } और चाहिए। कौन-सी जगह बेचनी है?
       *[no] { $name } के पास { $cash } हैं। कौन-सी जगह बेचनी है?
    }
business_sale_is_final = बिक्री पक्की होती है: जगह छुड़ाई नहीं जा सकती, और उस पर बना मकान भी चला जाता है।
business_sell_site = { $site } बेचें
business_sale_raises =
    { $buildings ->
        [0] { $amount } मिलेंगे
        [1] { $amount } मिलेंगे, मकान जाएगा
       *[other] { $amount } मिलेंगे, इमारतें जाएँगी
    }
business_column_site = जगह
business_column_raises = मिलेंगे
business_column_outcome =
    { $is_short ->
        [yes] फिर भी कम
       *[no] तब नकद
    }
business_sale_covers = काफ़ी

business_nothing_on_offer = अभी हाँ या ना कहने को कुछ नहीं है। यह जवाब तब दें जब कुछ खरीदने या बनाने को पूछा जाए या किसी की पेशकश आए।
business_not_this_question = यह इस सवाल का जवाब नहीं है।
business_debt_comes_first =
    { $mortgages ->
        [yes] पहले कर्ज़ चुकाना है: कोई जगह गिरवी रखें, या कोई इमारत बेचें।
       *[no] पहले कर्ज़ चुकाना है: बेचने के लिए कोई जगह चुनें।
    }
business_nothing_to_sell = आपके पास ऐसी कोई जगह नहीं जो अभी बिक सके।
business_short_of_cash =
    { $mortgages ->
        [yes] आपके पास { $short } कम हैं। पहले कुछ गिरवी रखें, या { $way_out }।
       *[no] आपके पास { $short } कम हैं। पहले कुछ बेचें, या { $way_out }।
    }
business_raise_first = आपके पास { $short } कम हैं। पहले पैसे जुटाएँ।
business_under_offer = अभी { $site } पर मकान बनाने की बात चल रही है, इसलिए उससे पैसे नहीं जुटाए जा सकते।
business_not_owned = { $site } आपके पास नहीं है।
business_not_in_notes = { $amount } नहीं दिए जा सकते: सबसे छोटा नोट { $note } का है।
business_try_sum = { $sum } लिखकर देखें।
business_any_multiple = ऐसी रकम लिखें जो { $note } के नोटों से बन जाए।
business_no_building_sales = इस खेल में इमारत अकेले नहीं बिकती, अपनी जगह के साथ ही बिकती है।
business_can_pay = आपका दिवाला नहीं निकला है: इस कर्ज़ जितने पैसे बैंक से मिल जाएँगे। पैसे जुटाएँ, या सौदे की पेशकश करें।

business_undone =
    { $answer ->
        [buy] { $name } का खरीदने का फ़ैसला वापस लिया गया।
        [decline] { $name } का न खरीदने का फ़ैसला वापस लिया गया।
        [build]
            { $has_site ->
                [yes] { $name } का { $site } पर इमारत बनाने का फ़ैसला वापस लिया गया।
               *[no] { $name } का मकान बनाने का फ़ैसला वापस लिया गया।
            }
        [skip] { $name } का कुछ न बनाने का फ़ैसला वापस लिया गया।
        [pass] { $name } का पास करने का फ़ैसला वापस लिया गया।
        [pay] { $name } का ज़मानत देने का फ़ैसला वापस लिया गया।
        [wait] { $name } का जेल में रुकने का फ़ैसला वापस लिया गया।
        [offer] { $name } की पेशकश वापस ली गई।
        [accept] { $name } ने जो सौदा माना था, वह वापस लिया गया।
        [refuse] { $name } का इनकार वापस लिया गया।
        [bankrupt] { $name } का दिवाला मानने का फ़ैसला वापस लिया गया।
        [mortgage] { $name } का { $site } गिरवी रखने का फ़ैसला वापस लिया गया।
        [redeem] { $name } का { $site } छुड़ाने का फ़ैसला वापस लिया गया।
        [sell_house] { $name } का { $site } वाला मकान बेचने का फ़ैसला वापस लिया गया।
        [sell_hotel] { $name } का { $site } वाला होटल बेचने का फ़ैसला वापस लिया गया।
        [transfer] पैसों का सुधार वापस लिया गया।
        [place] गोटी का सुधार वापस लिया गया।
        [deed] जगह के कागज़ का सुधार वापस लिया गया।
        [result] नीलामी का नतीजा वापस लिया गया।
        [use_card] { $name } का कार्ड चलाना वापस लिया गया।
        [card] { $name } का उठाया कार्ड वापस लिया गया।
       *[sell] { $name } का { $site } बेचने का फ़ैसला वापस लिया गया।
    }

business_starts = { $name } को शुरू में { $cash } मिले: { $notes }।
business_misses_turn = { $name } की यह बारी छूटी, पर किराया मिलता रहेगा।
business_throws = { $name } ने पासे फेंके: { $first } + { $second } = { $total }।
business_throws_again = डबल आया, इसलिए फिर { $name } की बारी।
business_third_double = { $name } का लगातार तीसरा डबल आया, इसलिए इस बार गोटी नहीं चलेगी।
business_stays =
    { $total ->
        [12] { $name } की गोटी नहीं खुली: { $start } से निकलने के लिए 12 चाहिए।
       *[other] { $name } की गोटी नहीं खुली: { $start } से निकलने के लिए { $total } या ज़्यादा चाहिए।
    }
business_moves = { $name } की गोटी { $square } (खाना नं. { $number }) पर पहुँची।
    .page = { $name } की गोटी { $square } पर पहुँची।
business_is_sent = { $name } की गोटी सीधे { $square } (खाना नं. { $number }) पर गई।
    .page = { $name } की गोटी सीधे { $square } पर गई।
business_draws = { $name } ने { $deck } का { $total } नंबर वाला कार्ड उठाया: { $card }
business_draws_caption = { $name } ने { $deck } का कार्ड उठाया।
business_card_total = { $total } आने पर
business_declines = { $name } ने { $site } को नहीं खरीदा।
business_cannot_afford = { $site } का दाम { $price } है, और { $name } के पास इतने पैसों का इंतज़ाम नहीं हो सकता।
business_no_house_service = { $site } { $name } की अपनी जगह है। कंपनियों पर मकान नहीं बनते।
business_at_home = { $site } { $name } की अपनी जगह है, कुछ नहीं देना है।
business_no_rent = { $site } गिरवी है, इसलिए { $name } से किराया नहीं लिया जाएगा।
business_no_house_built =
    { $buildings ->
        [1] { $site } { $name } की अपनी जगह है, और वहाँ एक मकान बन चुका है।
       *[other] { $site } { $name } की अपनी जगह है, पर वहाँ अब और इमारत नहीं बन सकती।
    }
business_no_house_mortgaged = { $site } { $name } की अपनी जगह है, पर गिरवी रहते वहाँ कुछ नहीं बन सकता।
business_no_house_set = { $site } { $name } की अपनी जगह है, पर कुछ बनाने के लिए उस रंग का सेट चाहिए।
even_no_house = { $site } { $name } की अपनी जगह है, पर पहले उसी रंग के दूसरे शहर पर बनाना होगा।
business_set_changed =
    { $is_made ->
        [yes]
            { $builds ->
                [yes] { $name } का { $colour } सेट बन गया: अब किराया दुगना है, और मकान भी बन सकते हैं।
               *[no] { $name } का { $colour } सेट बन गया: अब किराया दुगना है।
            }
       *[no] { $name } का { $colour } सेट टूट गया।
    }
business_no_house_crossings =
    { $crossings ->
        [0] { $site } { $name } की अपनी जगह है, पर मकान के लिए { $start } को { $needed } बार पार करना होता है, और { $name } ने एक बार भी नहीं किया है।
       *[other] { $site } { $name } की अपनी जगह है, पर मकान के लिए { $start } को { $needed } बार पार करना होता है, और { $name } ने { $crossings } ही बार किया है।
    }
business_no_house_cash = { $site } { $name } की अपनी जगह है, पर मकान के लिए { $cost } नहीं जुट सकते।
business_no_house_skipped = { $name } ने { $site } पर मकान नहीं बनाया।
business_tax =
    { $once ->
        [yes] पिछली बार यहाँ आने के बाद { $name } ने किराए से { $rent_earned } कमाए। उस पर { $percent }% टैक्स: { $sum }।
       *[no] { $name } ने किराए से { $rent_earned } कमाए। उस पर { $percent }% टैक्स: { $sum }।
    }
business_repairs =
    { $houses ->
        [0] { $name } के पास कोई मकान नहीं है।
        [1] { $name } के पास 1 मकान है, और एक मकान के { $each } लगते हैं: कुल { $sum }।
       *[other] { $name } के पास { $houses } मकान हैं, और हर एक के { $each } लगते हैं: कुल { $sum }।
    }
business_repairs_with_hotels =
    { $houses ->
        [0] { $name } को होटलों के { $hotels } × { $per_hotel } बैंक में भरने हैं: कुल { $sum }।
       *[other] { $name } को मकानों के { $houses } × { $each } और होटलों के { $hotels } × { $per_hotel } बैंक में भरने हैं: कुल { $sum }।
    }
business_per_site =
    { $sites ->
        [0] { $name } के पास कोई शहर या कंपनी नहीं है।
        [1] { $name } के पास 1 जगह है, और एक जगह के { $each } लगते हैं: कुल { $sum }।
       *[other] { $name } के पास { $sites } जगहें हैं, और हर एक के { $each } लगते हैं: कुल { $sum }।
    }
business_capped = ज़्यादा से ज़्यादा { $cap } लगते हैं।
business_rounded = छुट्टे छोड़कर { $rounded } हुए।
business_sites_left =
    { $count ->
        [0] { $name } के पास अब कोई जगह नहीं बची।
        [1] { $name } के पास अब एक ही जगह है: { $sites }।
       *[other] { $name } के पास अब भी ये जगहें हैं: { $sites }।
    }
business_no_bail = { $name } के पास ज़मानत के { $bail } का इंतज़ाम नहीं हो सकता।
business_is_detained =
    { $turns ->
        [1] { $name } को वहीं रुकना होगा, और अगली बारी छूटेगी।
       *[other] { $name } को वहीं रुकना होगा, और अगली { $turns } बारियाँ छूटेंगी।
    }
business_owes =
    { $reason ->
        [rent] { $creditor } को { $name } से { $square } के किराए के { $amount } लेने हैं।
        [house_rent] { $creditor } को { $name } से मकान समेत { $square } के किराए के { $amount } लेने हैं।
        [gift] { $creditor } को { $name } से तोहफ़े के { $amount } लेने हैं।
        [fine] { $square } न खरीदने पर { $name } को जुर्माने के { $amount } बैंक में भरने हैं।
        [bail] { $name } को ज़मानत के { $amount } बैंक में भरने हैं।
        [income_tax] { $name } को इनकम टैक्स के { $amount } बैंक में भरने हैं।
        [fee] { $name } को { $square } के { $amount } बैंक में भरने हैं।
       *[card] { $name } को कार्ड के { $amount } बैंक में भरने हैं।
    }
business_must_sell =
    { $is_ruined ->
        [yes] { $name } के पास सिर्फ़ { $cash } हैं, और बैंक से भी पूरे पैसे नहीं जुट सकते।
       *[no]
            { $mortgages ->
                [yes] { $name } के पास सिर्फ़ { $cash } हैं, बाकी पैसे जुटाने होंगे।
               *[no] { $name } के पास सिर्फ़ { $cash } हैं, कुछ बेचना होगा।
            }
    }
business_forfeits =
    { $to_bank ->
        [yes] { $name } की जायदाद फिर से बिकाऊ है: { $sites }।
       *[no] { $name } की जायदाद { $heir } को मिली: { $sites }।
    }
business_is_bankrupt = सिर्फ़ { $could_raise } जुट सके, और { $name } का दिवाला निकल गया।
business_ends_turn = बारी के बाद { $name } के पास { $cash } हैं।

business_buys = { $payer } ने { $square } को बैंक से { $amount } में खरीदा। अब { $cash } बचे।
business_sells =
    { $house_lost ->
        [yes] { $payee } ने { $square } को { $amount } में बैंक के हाथ बेचा, मकान भी गया। अब पास में { $cash } हैं।
       *[no] { $payee } ने { $square } को { $amount } में बैंक के हाथ बेचा। अब पास में { $cash } हैं।
    }
business_is_paid =
    { $reason ->
        [salary] { $square } पार करने पर { $payee } को बैंक से तनख्वाह के { $amount } मिले। अब पास में { $cash } हैं।
        [prize] { $square } पर { $payee } को बैंक से { $amount } मिले। अब पास में { $cash } हैं।
        [mortgage] { $payee } ने { $square } को { $amount } में बैंक के पास गिरवी रखा। अब पास में { $cash } हैं।
        [house_sale] { $payee } ने { $square } का एक मकान { $amount } में बेचा। अब पास में { $cash } हैं।
        [hotel_sale] { $payee } ने { $square } का होटल { $amount } में बेचा। अब पास में { $cash } हैं।
        [correction] सुधार: { $payee } को बैंक से { $amount } मिले। अब पास में { $cash } हैं।
        [pot] { $payee } को गुल्लक के { $amount } मिले। अब पास में { $cash } हैं।
       *[card] { $payee } को बैंक से कार्ड के { $amount } मिले। अब पास में { $cash } हैं।
    }
business_pays_bank =
    { $reason ->
        [house] { $payer } ने { $square } पर मकान के लिए बैंक को { $amount } दिए। अब { $cash } बचे।
        [hotel] { $payer } ने { $square } पर होटल के लिए बैंक को { $amount } दिए। अब { $cash } बचे।
        [redemption] { $payer } ने { $square } को छुड़ाने के लिए बैंक को { $amount } दिए। अब { $cash } बचे।
        [fine] { $square } न खरीदने पर { $payer } ने बैंक को जुर्माने के { $amount } दिए। अब { $cash } बचे।
        [bail] { $payer } ने बैंक को ज़मानत के { $amount } दिए। अब { $cash } बचे।
        [income_tax] { $payer } ने बैंक को इनकम टैक्स के { $amount } दिए। अब { $cash } बचे।
        [fee] { $payer } ने बैंक को { $square } के { $amount } दिए। अब { $cash } बचे।
        [correction] सुधार: { $payer } ने बैंक को { $amount } दिए। अब { $cash } बचे।
       *[card] { $payer } ने बैंक को कार्ड के { $amount } दिए। अब { $cash } बचे।
    }
business_pays_player =
    { $reason ->
        [trade] { $payer } ने { $payee } को सौदे के { $amount } दिए।
        [correction] सुधार: { $payer } ने { $payee } को { $amount } दिए।
       *[gift] { $payer } ने { $payee } को तोहफ़े में { $amount } दिए।
    }
business_pays_rent =
    { $basis ->
        [set]
            { $count ->
                [1] { $payer } ने { $payee } को { $square } के किराए के { $amount } दिए। इस रंग ({ $colour }) का अकेला शहर है, इसलिए किराया दुगना लगा।
               *[other] { $payer } ने { $payee } को { $square } के किराए के { $amount } दिए। एक रंग ({ $colour }) के { $count } शहर हैं, इसलिए किराया दुगना लगा।
            }
        [pair] { $payer } ने { $payee } को { $square } के किराए के { $amount } दिए ({ $pair } के साथ जोड़ी है)।
        [houses]
            { $count ->
                [1] { $payer } ने { $payee } को मकान समेत { $square } के किराए के { $amount } दिए।
               *[other] { $payer } ने { $payee } को { $count } मकानों समेत { $square } के किराए के { $amount } दिए।
            }
        [hotel] { $payer } ने { $payee } को होटल समेत { $square } के किराए के { $amount } दिए।
        [group] { $payer } ने { $payee } को { $square } के किराए के { $amount } दिए (इस समूह की { $count } कंपनियाँ एक ही मालिक की हैं)।
       *[bare] { $payer } ने { $payee } को { $square } के किराए के { $amount } दिए।
    }
business_times_throw = पासों पर { $throw } आया, इसलिए किराया { $each } × { $throw } है।
pot_filled = यह रकम गुल्लक में गई।
pot_label = गुल्लक में
business_nothing_changes_hands = कोई लेन-देन नहीं हुआ।
business_breaks_note = बैंक ने { $payer } के { $note } के नोट के छुट्टे किए: { $count }×{ $smaller }।
business_hands_notes =
    { $bank ->
        [pays] बैंक से { $payee } को नोट: { $notes }।
        [is_paid] { $payer } से बैंक को नोट: { $notes }।
       *[neither] { $payer } से { $payee } को नोट: { $notes }।
    }
business_holds = { $name } के पास { $cash } हैं: { $notes }।
business_no_notes = कोई नोट नहीं

business_worth = दौलत { $worth }
business_bankrupt = दिवालिया
business_will_miss_turn =
    { $turns ->
        [1] 1 बारी छूटेगी
       *[other] { $turns } बारियाँ छूटेंगी
    }
business_sits_out = बारी छूटेगी
business_not_started = गोटी बंद
business_site_count =
    { $sites ->
        [0] 0 जगह
        [1] 1 जगह
       *[other] { $sites } जगहें
    }
business_whereabouts =
    { $sites ->
        [0] { $name } की गोटी { $square } पर है। पास में { $cash }, जगह कोई नहीं।
        [1] { $name } की गोटी { $square } पर है। पास में { $cash } और 1 जगह।
       *[other] { $name } की गोटी { $square } पर है। पास में { $cash } और { $sites } जगहें।
    }
business_owned =
    { $state ->
        [houses]
            { $houses ->
                [1] { $name } के पास, एक मकान समेत
               *[other] { $name } के पास, { $houses } मकानों समेत
            }
        [hotel] { $name } के पास, होटल समेत
        [mortgaged] { $name } के पास, पर अभी गिरवी
        [set] { $name } के पास, सेट में
        [pair] { $name } के पास, जोड़ी समेत
        [group] { $name } की जगह, समूह की और कंपनियों के साथ
       *[bare] { $name } के पास
    }
business_unsold = बिकाऊ
business_show = सबका हिसाब
business_show_cash = नकद
business_show_notes = नोट
business_show_square = गोटी
business_show_crossings = पूरे चक्कर
business_show_sites = जगहें
business_show_houses = मकान
business_show_hotels = होटल
business_show_mortgaged = गिरवी
business_show_sets = सेट
business_show_rent = किराया मिला
business_show_paid = बैंक को दिए
business_show_received = बैंक से मिले
business_show_worth = कुल दौलत
