edition_blurb_race = मुक्काम { $goal }, { $jumps ->
        [0] उड्या नाहीत
        [1] { $jumps } उडी
       *[other] { $jumps } उड्या
    }
edition_blurb_business = { $squares } चौकोन, { $rent }% भाडं, { $at_once ->
        [yes] सगळ्यांची लगेच सुरुवात
       *[no] सुरुवातीला { $entry_throw } हवेत
    }, { $fined ->
        [yes] { $fine } दंड
       *[no] दंड नाही
    }
edition_blurb_boxed = { $squares } चौकोन, { $set_size ->
        [0] सौदे
        [1] 1 शहराचा सेट
       *[other] { $set_size } शहरांचा सेट
    }, { $rounds ->
        [0]
            { $plays_on ->
                [yes] एकच खेळाडू उरेपर्यंत, याला काही तास लागतात
               *[no] पहिलं दिवाळं निघेपर्यंत
            }
        [1] 1 फेरी
       *[other] { $rounds } फेऱ्या
    }

edition_listed = { $name }: { $blurb }
edition_listed_own = { $name } (तुमचा स्वतःचा): { $blurb }
edition_list_broken = खेळता येणार नाही; कारण पाहायला: pasa boards check NAME
edition_list_folder = खेळायला --board NAME लिहा. तुमचे स्वतःचे बोर्ड NAME.toml या नावाने इथे ठेवा:
edition_list_no_folder = खेळायला --board NAME लिहा. स्वतःचा बोर्ड हवा असेल तर हा फोल्डर बनवा (तो अजून नाही), आणि त्यात NAME.toml ठेवा:

edition_playable = { $title } हा बोर्ड खेळता येईल: { $blurb }.
edition_no_sites = लक्ष द्या: या बोर्डवर विकत घ्यायला काहीच नाही.
edition_no_rent = लक्ष द्या: सुटे सोडल्यावर इथलं भाडं ₹0 होतं: { $sites }.
edition_no_sale_value = लक्ष द्या: सुटे सोडल्यावर इथली विक्रीची किंमत ₹0 होते: { $sites }.
edition_house_adds_no_rent = लक्ष द्या: इमारत बांधूनही इथलं भाडं वाढत नाही: { $sites }.
edition_too_dear = लक्ष द्या: हे विकत घ्यायला सुरुवातीचे पैसे पुरत नाहीत: { $sites }.
edition_mortgage_above_price = लक्ष द्या: इथे गहाणाची रक्कम किमतीपेक्षा जास्त आहे: { $sites }.
edition_unused_deck = लक्ष द्या: कुठल्याच चौकोनावर { $deck } कार्ड उचललं जात नाही.
edition_alone_in_group = लक्ष द्या: यांच्या गटात दुसरी कंपनीच नाही: { $sites }.
edition_unreachable_jumps = लक्ष द्या: इथल्या उडीवर कोणाचीच सोंगटी येऊ शकत नाही: { $squares }.

edition_comment_file =
    हा pasa खेळाचा बोर्ड आहे. town.toml या नावाने सेव्ह करा, हवं ते बदला, आणि मग:
      pasa boards check town.toml
      pasa { $game } --board town.toml
edition_comment_squares =
    पूर्ण बोर्ड, { $least } ते { $most } चौकोन. फक्त पहिला चौकोन start असतो. रकमा { $step } या संख्येच्या पटीत हव्यात.
    प्रकार: { $kinds }.
    city किंवा service असेल तर price हवी; fee किंवा rest असेल तर amount; go_to असेल तर "to", म्हणजे चौकोनाचं नाव.
    कुठल्याही जागेला rent आणि mortgage देता येतं. city असेल तर house_rents (एक ते चार), hotel_rent आणि house_cost हेही; service असेल तर pair आणि pair_rent, किंवा group आणि group_rents, तसंच times_dice.
    event या चौकोनाला कार्डासारखा एकच परिणाम असतो, पण सोंगटी हलवणारा किंवा जपून ठेवायचा नाही.
    रंग: { $colours }.
edition_comment_cards =
    { $is_shuffled ->
        [yes] { $deck } कार्डं, जी पिसली जातात.
       *[no] प्रत्येक दानाचं { $deck } कार्ड. याऐवजी कार्डांची यादी दिली तर ती पिसली जाते.
    } प्रत्येक कार्डाला text असतो, आणि यांतलं एक:
    { $effects }. go_to असताना via_start = true दिल्यास पगारही मिळतो, आणि forward = true दिल्यास सोंगटी चालत जाते. go_to_nearest असताना भाडं rent_times पट होतं. pay_per_house असताना per_hotel ही हॉटेलची रक्कम; ते किंवा pay_per_site असताना at_most ही वरची मर्यादा.
edition_comment_jumps = सोंगटी जोडीतल्या पहिल्या चौकोनावर थांबली की दुसऱ्यावर जाते, पुढे किंवा मागे.

edition_unknown = { $name } नावाचा बोर्ड किंवा फाइल नाही. बोर्ड हे आहेत: { $known }.
edition_misspelt = { $name } नावाचा बोर्ड किंवा फाइल नाही. तुम्हाला "{ $nearest }" म्हणायचंय का? बोर्ड हे आहेत: { $known }.
edition_of_other_game = "{ $name }" हा { $game } या खेळाचा बोर्ड आहे. तो असा खेळा: pasa { $command } --board { $name }
edition_unreadable = { $path } ही फाइल वाचता येत नाही: { $cause }. बोर्डांच्या यादीसाठी: pasa boards list
edition_not_a_file = { $path } हा फोल्डर, पाइप किंवा डिव्हाइस आहे. TOML फाइलचं नाव द्या.
edition_too_large = { $path } ही फाइल बोर्डच्या { $megabytes } MB या मर्यादेपेक्षा मोठी आहे. हीच फाइल हवी होती ना?
edition_not_text = { $path } या फाइलमधली ओळ { $line } UTF-8 किंवा UTF-16 मजकूर नाही. UTF-8 एन्कोडिंगमध्ये पुन्हा सेव्ह करा.

edition_setting_without_value = { $written } इथे व्हॅल्यू दिलेली नाही. KEY=VALUE असं लिहा.
edition_setting_bad_value = { $written } हे चालणार नाही. { $why }
edition_setting_unknown = { $game } या खेळात { $key } नावाचा नियम नाही. { $cure }
edition_setting_dead_end = या नियमांनी शर्यत पूर्ण होणार नाही: चौकोन { $position } इथून कुठल्याच दानांनी मुक्काम गाठता येत नाही. मुक्काम बदला, किंवा "शेवटी जास्त पडलं तर" हा नियम बदला.
