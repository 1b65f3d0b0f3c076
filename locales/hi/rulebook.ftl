rulebook_title = नियम
rulebook_heading = { $title } के नियम
rulebook_turn = शुरू में सबको { $cash } मिलते हैं। अपनी बारी पर दो पासे फेंकें, और जितना जोड़ आए उतने खाने चलें।
rulebook_entry =
    { $total ->
        [12] 12 आने तक आपकी गोटी { $start } पर ही रहती है।
       *[other] { $total } या ज़्यादा आने तक आपकी गोटी { $start } पर ही रहती है।
    }
rulebook_entry_for_all = किसी एक की गोटी खुल जाए, तो सबकी गोटी हर अंक पर चलती है।
rulebook_doubles =
    { $has_jail ->
        [yes] डबल आए तो फिर फेंकें। एक ही बारी में तीसरा डबल आए तो जेल जाना पड़ता है।
       *[no] डबल आए तो फिर फेंकें। एक ही बारी में तीसरे डबल की चाल नहीं मिलती।
    }
rulebook_salary = { $start } पर पहुँचने या उसे पार करने पर { $salary } तनख्वाह मिलती है।
rulebook_buying = गोटी किसी बिकाऊ जगह, यानी शहर या सेवा, पर पहुँचे तो उसे खरीदा जा सकता है।
rulebook_auctions = न खरीदें तो उसकी नीलामी होती है: बारी-बारी सबको बोली लगाने का मौका मिलता है, आपको भी, और जो पास करे वह नीलामी से बाहर।
rulebook_no_fine = न खरीदने पर कुछ नहीं लगता।
rulebook_fine =
    { $on_services ->
        [yes] न खरीदने पर { $fine } जुर्माना लगता है।
       *[no] शहर न खरीदने पर { $fine } जुर्माना लगता है; सेवा पर कोई जुर्माना नहीं।
    }
rulebook_rent = दूसरे खिलाड़ी की जगह पर पहुँचें तो उसके दाम का { $percent }% किराया दें, और मकान हो तो { $house_percent }%।
rulebook_rent_by_deed = दूसरे खिलाड़ी की जगह पर पहुँचें तो उसके कार्ड पर लिखा किराया दें, जो हर इमारत के साथ बढ़ता है।
rulebook_pairs = जोड़ी की दोनों सेवाएँ एक ही खिलाड़ी के पास हों तो किराया ज़्यादा मिलता है।
rulebook_sets =
    { $cities ->
        [1] रंग वाला हर शहर अपने आप में सेट है, और इमारत बनने तक उसका किराया दुगना रहता है।
       *[other] एक रंग के { $cities } शहरों से सेट बनता है। उनमें जिन पर इमारत न हो, उनका किराया दुगना होता है।
    }
rulebook_building =
    { $anywhere ->
        [yes]
            { $needs_set ->
                [yes] पासे फेंकने से पहले अपने सेट वाले शहरों पर इमारतें बनाई जा सकती हैं, जब तक पैसे हों।
               *[no] पासे फेंकने से पहले अपने शहरों पर इमारतें बनाई जा सकती हैं, जब तक पैसे हों।
            }
       *[no]
            { $needs_set ->
                [yes] अपने सेट वाले शहर पर पहुँचें तो वहाँ एक इमारत बनाई जा सकती है।
               *[no] अपने शहर पर पहुँचें तो वहाँ एक इमारत बनाई जा सकती है।
            }
    }
rulebook_building_cost =
    { $has_deeds ->
        [yes] पहले मकान बनते हैं, फिर होटल। खर्च उस जगह के कार्ड पर लिखा है।
       *[no] एक शहर पर एक ही मकान बनता है, { $cost } में।
    }
rulebook_building_crossings = इससे पहले { $start } को { $crossings } बार पार करना होता है।
rulebook_mortgages = पैसे चाहिए तो बिना इमारत वाली कोई जगह गिरवी रखें। छुड़ाने तक उसका किराया नहीं मिलता। छुड़ाने के लिए पासे फेंकने से पहले गिरवी की रकम और { $interest }% ब्याज दें। बैंक इमारत को उसकी लागत के { $percent }% में वापस खरीदता है।
rulebook_trades = पासे फेंकने से पहले, या कर्ज़ होने पर, दूसरे खिलाड़ी से सौदे की पेशकश की जा सकती है, एक बारी में { $most } बार तक। सौदा पैसों और बिना इमारत वाली जगहों का होता है। वे चाहें तो मंज़ूर करें, नामंज़ूर करें या मोलभाव करें।
rulebook_forfeit = उसकी जगहें उस खिलाड़ी को मिलती हैं जिसे पैसे मिलने थे। कर्ज़ बैंक का हो तो जगहें बैंक को लौट जाती हैं।
rulebook_house =
    { $crossings ->
        [0] अपने शहर पर पहुँचें तो वहाँ { $cost } में एक मकान बनाया जा सकता है।
       *[other] { $start } को { $crossings } बार पार करने के बाद अपने शहर पर पहुँचें, तो वहाँ { $cost } में एक मकान बनाया जा सकता है।
    }
rulebook_sale = बैंक किसी भी जगह को उसके दाम के { $percent }% में वापस खरीद लेता है।
rulebook_rounding = हर रकम में { $step } से कम के छुट्टे छोड़ दिए जाते हैं।
rulebook_bankruptcy =
    { $plays_on ->
        [yes] जो सब कुछ बेचकर भी पैसे न चुका सके, उसका दिवाला निकल जाता है और वह खेल से बाहर। जो आखिर तक बचे, जीत उसकी।
       *[no] जो सब कुछ बेचकर भी पैसे न चुका सके, उसका दिवाला निकल जाता है। खेल वहीं खत्म, और बाकियों में जिसकी कुल दौलत सबसे ज़्यादा हो, जीत उसकी।
    }
rulebook_limit = दौर { $round } के बाद जिसकी कुल दौलत सबसे ज़्यादा हो, जीत उसकी।
rulebook_net_worth =
    { $mortgages ->
        [yes] कुल दौलत यानी नकद और जगहों-इमारतों का पूरा दाम, गिरवी की रकम घटाकर। बराबरी हो तो जीत उसकी जिसके पास ज़्यादा जगहें हों।
       *[no] कुल दौलत यानी नकद और जगहों-मकानों का पूरा दाम। बराबरी हो तो जीत उसकी जिसके पास ज़्यादा जगहें हों।
    }
rulebook_other_squares = बोर्ड के बाकी खाने
rulebook_square =
    { $has_stop ->
        [yes] { $square }: { $blurb }
       *[no] { $square }: { $blurb }।
    }
rulebook_cards = { $deck } के कार्ड, पासों के जोड़ के हिसाब से

square_start = पहुँचने या पार करने पर { $salary } लें
square_city =
    { $colour ->
        [red] शहर (लाल)
        [orange] शहर (नारंगी)
        [yellow] शहर (पीला)
        [green] शहर (हरा)
        [cyan] शहर (आसमानी)
        [blue] शहर (नीला)
        [pink] शहर (गुलाबी)
        [brown] शहर (भूरा)
       *[none] शहर
    }
square_service = सेवा
square_fee = { $amount } दें
square_rest = { $amount } दें और एक बारी छोड़ें
square_jail =
    { $turns ->
        [0] ज़मानत के { $bail } दें और एक बारी छोड़ें
        [1] ज़मानत के { $bail } दें, या एक बारी छोड़ें
       *[other] ज़मानत के { $bail } दें, या { $turns } बारियाँ छोड़ें
    }
square_income_tax =
    { $once ->
        [yes] पिछली बार यहाँ आने के बाद कमाए किराए का { $percent }% दें
       *[no] अब तक कमाए पूरे किराए का { $percent }% दें
    }
square_card = पासों के जोड़ वाला { $deck } का कार्ड
square_go_to = सीधे { $square } पर जाएँ
square_free = यहाँ कुछ नहीं होता

square_price = दाम
square_rent = किराया
square_times_throw = { $rent } × पासों का जोड़
square_set_rent = { $cities } के सेट में
square_pair_rent = { $pair } के साथ
square_house_rent =
    { $is_hotel ->
        [yes] होटल पर
       *[no]
            { $houses ->
                [1] 1 मकान पर
               *[other] { $houses } मकानों पर
            }
    }
square_house_cost = हर इमारत
square_sale_value =
    { $mortgages ->
        [yes] गिरवी
       *[no] बेचने पर
    }
square_redemption = छुड़ाने की रकम
square_rent_and_set = किराया, सेट
square_price_and_value =
    { $mortgages ->
        [yes] दाम, गिरवी
       *[no] दाम, बिक्री
    }
square_landing_chance = गोटी रुकने की संभावना
square_legend = { $houses } यानी दो मकान, { $hotel } होटल, { $mortgaged } गिरवी, और { $set } सेट या जोड़ी।

card_pay = { $amount } दें।
card_receive = { $amount } लें।
card_collect_from_each = हर खिलाड़ी से { $amount } लें।
card_pay_each = हर खिलाड़ी को { $amount } दें।
card_pay_per_site = हर जगह के { $amount } दें।
card_pay_per_house = हर मकान के { $amount } दें।
card_pay_per_building = हर मकान के { $amount } और हर होटल के { $per_hotel } दें।
card_at_most = ज़्यादा से ज़्यादा { $cap }।
card_move =
    { $is_back ->
        [yes]
            { $steps ->
                [1] 1 खाना पीछे जाएँ।
               *[other] { $steps } खाने पीछे जाएँ।
            }
       *[no]
            { $steps ->
                [1] 1 खाना आगे बढ़ें।
               *[other] { $steps } खाने आगे बढ़ें।
            }
    }
card_go_to =
    { $via_start ->
        [yes] तनख्वाह लें, और आगे { $square } पर जाएँ।
       *[no] सीधे { $square } पर जाएँ, तनख्वाह नहीं मिलेगी।
    }
card_in_full =
    { $has_stop ->
        [yes] { $text } { $effect }
       *[no] { $text }। { $effect }
    }
