editor_copy_name = हमारा बोर्ड: { $name }
editor_own_board = आपका अपना बोर्ड
editor_playable = खेलने के लिए तैयार: { $blurb }।
editor_mistakes =
    { $count ->
        [1] खेलने के लिए 1 गलती सुधारें।
       *[other] खेलने के लिए { $count } गलतियाँ सुधारें।
    }
editor_squares = बोर्ड के खाने
editor_add_square = नया खाना जोड़ें
editor_new_city = शहर { $number }
editor_card = { $deck }, { $total } आने पर
editor_shuffled_card = { $deck }, कार्ड { $number }
editor_add_card =
    { $is_shuffled ->
        [yes] कार्ड जोड़ें
       *[no] इसकी जगह फेंटी जाने वाली गड्डी लिखें
    }
editor_next_card = अगला कार्ड
editor_clear_cards = पासों के जोड़ से चुनें
editor_cleared_cards = फेंटी जाने वाली गड्डी हटा दी गई।
editor_add_after = इसके बाद जोड़ें
editor_jumps = साँप और सीढ़ियाँ
editor_add_jump = साँप या सीढ़ी जोड़ें
editor_clear_jumps = सारे साँप और सीढ़ियाँ हटाएँ
editor_cleared_jumps = सभी { $count } साँप और सीढ़ियाँ हटा दी गईं।
editor_remove = हटाएँ
editor_removed = हटा दिया: { $part }।

editor_field =
    { $key ->
        [name] नाम
        [kind] किस्म
        [colour] रंग
        [price] दाम
        [rent] किराया
        [house_rent_1] 1 मकान समेत किराया
        [house_rent_2] 2 मकानों समेत किराया
        [house_rent_3] 3 मकानों समेत किराया
        [house_rent_4] 4 मकानों समेत किराया
        [hotel_rent] होटल समेत किराया
        [house_cost] इमारत बनाने का खर्च
        [mortgage] गिरवी की रकम
        [times_dice] किराया × पासों का जोड़
        [pair] किससे जोड़ी
        [pair_rent] जोड़ी का किराया
        [text] कार्ड पर लिखा है
        [effect] क्या होगा
        [to] गोटी कहाँ जाए
        [via_start] शुरुआत पार करने की तनख्वाह भी
        [steps] कितने खाने आगे (पीछे के लिए माइनस)
        [per_hotel] हर होटल की रकम
        [at_most] ज़्यादा से ज़्यादा
        [from] किस खाने से
        [leads_to] किस खाने तक
        [group] समूह, जैसे स्टेशन
        [forward] चलकर जाए
        [nearest] कौन-सा समूह
        [rent_times] किराया कितने गुना
       *[amount] रकम
    }
editor_kind =
    { $kind ->
        [start] शुरुआत
        [city] शहर
        [service] कंपनी
        [fee] फ़ीस
        [rest] फ़ीस दें, बारी छोड़ें
        [go_to] दूसरे खाने पर जाएँ
        [jail] जेल
        [income_tax] इनकम टैक्स
        [chance] चांस
        [chest] कम्युनिटी चेस्ट
        [event] घटना
       *[free] खाली
    }
editor_colour =
    { $colour ->
        [red] लाल
        [orange] नारंगी
        [yellow] पीला
        [green] हरा
        [cyan] आसमानी
        [blue] नीला
        [pink] गुलाबी
       *[brown] भूरा
    }
editor_effect =
    { $effect ->
        [pay] बैंक को दें
        [receive] बैंक से लें
        [collect_from_each] सबसे लें
        [pay_each] सबको दें
        [pay_per_site] जगहें गिनकर दें
        [pay_per_house] मकान गिनकर दें
        [go_to] किसी खाने पर जाएँ
        [go_to_nearest] समूह की अगली कंपनी पर जाएँ
        [jail_free] रिहाई के लिए रखें
       *[move] आगे या पीछे जाएँ
    }
editor_none = कोई नहीं

editor_fill_in = इसे भरें।
editor_two_jumps = उस खाने पर पहले से साँप का मुँह या सीढ़ी का निचला सिरा है। दूसरा नंबर चुनें।
editor_one_start = "शुरुआत" सिर्फ़ पहला खाना हो सकता है। इस खाने की किस्म बदलें।
editor_leads_onward = यहाँ से गोटी { $name } पर नहीं भेजी जा सकती। उसे किसी और किस्म के खाने पर भेजें।
editor_unplayable = उस बोर्ड में गलती है। उसे "आपके बोर्ड" में जाकर सुधारें: { $problem }
editor_too_large = वह बोर्ड बहुत बड़ा है: यहाँ हद { $kilobytes } kB है। उसके नाम और कार्ड छोटे करें, या देख लें कि फ़ाइल या लिंक सही है।
editor_bad_copy = उस कॉपी में एक बोर्ड खराब है।
editor_bad_link = उस लिंक में कोई बोर्ड नहीं है। शायद लिंक अधूरा है: उसे दोबारा माँगें, या बोर्ड की फ़ाइल माँगें।

trial_title = खेल कैसा चलेगा
trial_heading = कंप्यूटर ने { $players } खिलाड़ियों वाले { $games } खेल खेलकर देखे
trial_length = आधे खेल { $median } राउंड के अंदर खत्म होते हैं, और दस में से नौ { $most } राउंड के अंदर।
trial_unfinished = { $rounds } राउंड के बाद भी अधूरे खेल: { $unfinished }।
trial_fair = किसी सीट को खास फ़ायदा नहीं है। बारी के क्रम से जीत का हिस्सा: { $shares }।
trial_unfair = सीट { $seat } को फ़ायदा है, इसलिए क्रम पर्ची से तय करें। बारी के क्रम से जीत का हिस्सा: { $shares }।
trial_ruin =
    { $count ->
        [0] किसी का दिवाला नहीं निकला।
        [1] एक खिलाड़ी का दिवाला निकला। वजह: { $causes }।
       *[other] { $count } खिलाड़ियों का दिवाला निकला। बड़ी वजह: { $causes }।
    }
trial_cause =
    { $cause ->
        [rent] किराया
        [gift] तोहफ़े
        [fine] जुर्माने
        [card] कार्ड
        [bail] ज़मानत
        [income_tax] इनकम टैक्स
       *[fee] फ़ीस
    } ({ $share })
