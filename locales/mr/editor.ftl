editor_copy_name = आमचा { $name } बोर्ड
editor_own_board = तुमचा स्वतःचा बोर्ड
editor_playable = हा खेळता येईल: { $blurb }.
editor_mistakes =
    { $count ->
        [1] खेळण्याआधी 1 चूक दुरुस्त करा.
       *[other] खेळण्याआधी { $count } चुका दुरुस्त करा.
    }
editor_squares = चौकोन
editor_add_square = चौकोन जोडा
editor_new_city = शहर { $number }
editor_card = { $deck }, { $total } पडल्यावर
editor_shuffled_card = { $deck }, कार्ड { $number }
editor_add_card =
    { $is_shuffled ->
        [yes] कार्ड जोडा
       *[no] याऐवजी पिसायची कार्डं लिहा
    }
editor_next_card = पुढचं कार्ड
editor_clear_cards = याऐवजी दानाप्रमाणे कार्ड
editor_cleared_cards = पिसायची कार्डं काढून टाकली.
editor_add_after = यानंतर एक जोडा
editor_jumps = साप आणि शिड्या
editor_add_jump = साप किंवा शिडी जोडा
editor_clear_jumps = सगळे साप आणि शिड्या काढा
editor_cleared_jumps = सगळे साप आणि शिड्या (एकूण { $count }) काढून टाकल्या.
editor_remove = काढा
editor_removed = काढून टाकलं: { $part }.

editor_field =
    { $key ->
        [name] नाव
        [kind] प्रकार
        [colour] रंग
        [price] किंमत
        [rent] भाडं
        [house_rent_1] 1 घर असताना
        [house_rent_2] 2 घरं असताना
        [house_rent_3] 3 घरं असताना
        [house_rent_4] 4 घरं असताना
        [hotel_rent] हॉटेल असताना
        [house_cost] इमारतीचा खर्च
        [mortgage] गहाण
        [times_dice] भाडं गुणिले दान
        [pair] कोणाशी जोडी
        [pair_rent] जोडीचं भाडं
        [text] कार्डावरचा मजकूर
        [effect] काय होतं
        [to] कुठे जायचं
        [via_start] स्टार्ट ओलांडल्याच्या पगारासकट
        [steps] किती चौकोन पुढे; मागे जायला वजा चिन्ह
        [per_hotel] प्रत्येक हॉटेलचे
        [at_most] जास्तीत जास्त
        [from] या चौकोनावरून
        [leads_to] या चौकोनावर
        [group] गट, जसं स्टेशनं
        [forward] चालत जायचं
        [nearest] कोणता गट
        [rent_times] भाडं किती पट
       *[amount] रक्कम
    }
editor_kind =
    { $kind ->
        [start] स्टार्ट
        [city] शहर
        [service] कंपनी
        [fee] फी
        [rest] फी आणि एक डाव
        [go_to] दुसरीकडे जा
        [jail] जेल
        [income_tax] इन्कम टॅक्स
        [chance] चान्स
        [chest] चेस्ट
        [event] घटना
       *[free] मोकळा
    }
editor_colour =
    { $colour ->
        [red] लाल
        [orange] केशरी
        [yellow] पिवळा
        [green] हिरवा
        [cyan] आकाशी
        [blue] निळा
        [pink] गुलाबी
       *[brown] तपकिरी
    }
editor_effect =
    { $effect ->
        [pay] बँकेला द्या
        [receive] बँकेकडून घ्या
        [collect_from_each] प्रत्येकाकडून घ्या
        [pay_each] प्रत्येकाला द्या
        [pay_per_site] प्रत्येक जागेचे भरा
        [pay_per_house] प्रत्येक घराचे भरा
        [go_to] एखाद्या चौकोनावर जा
        [go_to_nearest] गटातल्या पुढच्या जागी जा
        [jail_free] जेलमधून सुटायला ठेवा
       *[move] पुढे किंवा मागे जा
    }
editor_none = काही नाही

editor_fill_in = हे रिकामं ठेवू नका.
editor_two_jumps = तिथे आधीच दुसरा साप किंवा शिडी सुरू होते. दुसरा चौकोन निवडा.
editor_one_start = फक्त पहिला चौकोनच स्टार्ट असतो. प्रकार बदला.
editor_leads_onward = इथून सोंगटी { $name } या चौकोनावर पाठवता येत नाही. दुसऱ्या प्रकारचा चौकोन निवडा.
editor_unplayable = त्या बोर्डमध्ये चूक आहे. "तुमचे बोर्ड" इथे जाऊन ती दुरुस्त करा: { $problem }
editor_too_large = तो बोर्ड फार मोठा आहे: इथली मर्यादा { $kilobytes } kB आहे. नावं आणि कार्डं छोटी करा, किंवा फाइल वा लिंक बरोबर आहे ना ते पाहा.
editor_bad_copy = त्या कॉपीमधला एक बोर्ड खराब झाला आहे.
editor_bad_link = त्या लिंकमध्ये बोर्ड नाही. ती अर्धवट आली असेल: ती पुन्हा मागा, किंवा बोर्डची फाइल मागा.

trial_title = खेळ कसा चालतो
trial_heading = { $players } खेळाडू, कॉम्प्युटरने खेळलेले { $games } खेळ
trial_length = निम्मे खेळ { $median } फेऱ्यांत संपतात, आणि दहापैकी नऊ खेळ { $most } फेऱ्यांत.
trial_unfinished = { $rounds } फेऱ्यांनंतरही न संपलेले खेळ: { $unfinished }.
trial_fair = कुठल्याच सीटला खास फायदा नाही. खेळण्याच्या क्रमाने, जिंकण्याचं प्रमाण: { $shares }.
trial_unfair = { $seat } नंबरच्या सीटला फायदा आहे, म्हणून चिठ्ठ्या टाकून क्रम ठरवा. खेळण्याच्या क्रमाने, जिंकण्याचं प्रमाण: { $shares }.
trial_ruin =
    { $count ->
        [0] कोणाचंच दिवाळं निघालं नाही.
        [1] एका खेळाडूचं दिवाळं निघालं. कारण: { $causes }.
       *[other] { $count } खेळाडूंचं दिवाळं निघालं. मुख्य कारण: { $causes }.
    }
trial_cause =
    { $cause ->
        [rent] भाडं
        [gift] भेटी
        [fine] दंड
        [card] कार्डं
        [bail] जामीन
        [income_tax] इन्कम टॅक्स
       *[fee] फी
    } ({ $share })
