bot_names =
    { $level ->
        [easy] लाडू, मोदक, जिलबी, बर्फी, पेढा, करंजी, श्रीखंड, बासुंदी
        [miser] कवडी, दमडी, पै, पैसा, चवली, छदाम, पावली, अधेली
        [hard] मिरची, जायफळ, वेलची, जिरं, हळद, लवंग, केशर, चिंच
       *[normal] मिसळ, पोहे, चकली, चिवडा, भजी, भेळ, पापड, वडापाव
    }
bot_level =
    { $level ->
        [easy] सोपा
        [miser] कंजूस
        [hard] वस्ताद
       *[normal] मध्यम
    }
room_face_chosen = { $name } यांना नवा चेहरा मिळाला.
room_face_spoken = चेहरा निवडा: { $name }
table_length =
    { $is_long ->
        [yes] या खेळाडूंना साधारण { $hours } तास लागतील
       *[no]
            { $minutes ->
                [1] या खेळाडूंना साधारण एक मिनिट लागेल
               *[other] या खेळाडूंना साधारण { $minutes } मिनिटं लागतील
            }
    }
table_limit = { $rounds } फेऱ्यांनंतर थांबा: साधारण { $minutes } मिनिटं

table_entry =
    { $total ->
        [12] सुरुवात करायला 12 पडायला हवेत.
       *[other] सुरुवात करायला { $total } किंवा जास्त पडायला हवेत.
    }
table_sale_is_final = विक्री कायमची असते.
table_bid_up_to = { $price } पर्यंत
table_sell_buildings =
    { $count ->
        [1] { $sites } इथली एक इमारत विका
       *[other] { $sites } इथल्या { $count } इमारती विका
    }

table_guide_throw = फाशांवर टॅप करा.
table_guide = हिरवी बरोबरची खूण म्हणजे: { $yes }. लाल फुली म्हणजे: { $no }.

recap_for = तेवढ्यात { $name } यांचं काय झालं: { $changes }.
recap_received = { $received } मिळाले
recap_paid = { $paid } दिले
recap_gained = { $site } ही जागा मिळाली
recap_went_to = { $site } आता { $name } यांच्याकडे
recap_sold = { $site } आता बँकेकडे
recap_refused = ऑफर नामंजूर
recap_jailed = जेल
recap_turn_missed = एक डाव बुडाला
recap_jumped =
    { $is_up ->
        [yes] वर { $way }
       *[no] मागे { $way }
    }
