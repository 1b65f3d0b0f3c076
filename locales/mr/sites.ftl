colour_name =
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
colour_title =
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

sites_typed = { $site } { $verb }
sites_title = माझ्या जागा
sites_meaning = तुमच्या जागा, आणि प्रत्येकीचं काय करता येईल ते पाहा
sites_can_build = बांधता येईल
sites_situation =
    { $is_short ->
        [yes] { $name } यांच्याकडे { $cash } आहेत, आणखी { $short } हवेत.
       *[no] { $name } यांच्याकडे { $cash } आहेत.
    }
sites_set = { $colour }: सेट पूर्ण
sites_towards_set = { $colour }: सेटसाठी आणखी { $missing }, विकायला { $unsold ->
        [0] एकही नाही
       *[other] { $unsold }
    }
sites_others = बाकीच्या जागा
sites_column_state = स्थिती
sites_bare_status = भाडं { $rent }
sites_built_status = { $state }, भाडं { $rent }
sites_houses =
    { $houses ->
        [1] 1 घर
       *[other] { $houses } घरं
    }
sites_hotel = हॉटेल
sites_mortgaged = गहाण

sites_build =
    { $is_hotel ->
        [yes] हॉटेल बांधा
       *[no] घर बांधा
    }
sites_build_on =
    { $is_hotel ->
        [yes] { $site } इथे हॉटेल बांधा
       *[no] { $site } इथे घर बांधा
    }
sites_sell =
    { $is_hotel ->
        [yes] हॉटेल विका
       *[no] घर विका
    }
sites_sell_from =
    { $is_hotel ->
        [yes] { $site } इथलं हॉटेल विका
       *[no] { $site } इथलं घर विका
    }
sites_mortgage = गहाण ठेवा
sites_mortgage_site = { $site } गहाण ठेवा
sites_redeem = सोडवा
sites_redeem_site = { $site } सोडवा
sites_costs = −{ $cost }, मग भाडं { $rent }
sites_pledges =
    { $covers ->
        [yes] +{ $amount } (पुरतील), मग भाडं बंद
       *[no] +{ $amount }, मग भाडं बंद
    }
sites_refunds =
    { $covers ->
        [yes] +{ $amount } (पुरतील), मग भाडं { $rent }
       *[no] +{ $amount }, मग भाडं { $rent }
    }
sites_build_meaning = सोबत शहराचं नाव किंवा नंबर लिहून तिथे पुढची इमारत बांधा
sites_sell_meaning = शहराच्या नावासोबत "घर विका" किंवा "हॉटेल विका" लिहून ती इमारत विका
sites_mortgage_meaning = सोबत जागेचं नाव किंवा नंबर लिहून तिच्यावर बँकेकडून पैसे घ्या
sites_redeem_meaning = सोबत जागेचं नाव किंवा नंबर लिहून ती गहाणातून सोडवा

sites_none = तुमच्याकडे अजून एकही जागा नाही.
sites_only_before_throw = "{ $word }" हे फक्त स्वतःच्या डावात, फासे टाकण्याआधी चालतं.
sites_no_sales = या खेळात तुम्ही जागा गहाण ठेवली की बँक पैसे देते; बँक विकत फक्त इमारतीच घेते.
sites_instead = तिथून पैसे उभे करायला: { $answer }.
sites_sell_buildings_first = इमारती विकल्याशिवाय { $site } ही जागा गहाण ठेवता येणार नाही.
sites_not_on_top =
    { $is_hotel ->
        [yes] { $site } इथे हॉटेल नाही.
       *[no] { $site } इथे आत्ता विकता येईल असं घर नाही.
    }
sites_already_mortgaged = { $site } ही जागा आधीच गहाण आहे.
sites_not_mortgaged = { $site } ही जागा गहाण नाही.
sites_service_takes_none = { $site } ही कंपनी आहे, आणि इमारती फक्त शहरांतच बांधता येतात.
sites_full = { $site } इथे आणखी इमारत मावणार नाही.
sites_redeem_first = { $site } ही जागा गहाण आहे. आधी ती सोडवा.
sites_too_few_crossings = बांधायला { $start } हा चौकोन { $needed ->
        [1] एकदा
       *[other] { $needed } वेळा
    } ओलांडावा लागतो. तुम्ही तो { $crossings ->
        [0] एकदाही ओलांडलेला नाही
        [1] एकदाच ओलांडला आहे
       *[other] { $crossings } वेळाच ओलांडला आहे
    }.
sites_needs_set = { $site } इथे बांधायला त्या रंगाच्या ({ $colour }) { $needed } शहरांचा सेट हवा, आणि तुमच्याकडे फक्त { $held ->
        [1] 1 आहे
       *[other] { $held } आहेत
    }.
sites_in_no_set = बांधायला सेट हवा, आणि { $site } या जागेला रंगच नाही.
even_build_first = या खेळात सगळीकडे समान बांधकाम करावं लागतं. आधी { $first } इथे बांधा.
even_sell_first = या खेळात इमारती सगळीकडे समान ठेवाव्या लागतात. आधी { $first } इथली इमारत विका, मग { $site } इथली.
