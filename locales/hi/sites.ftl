# The direct masculine form, since it is also shown alone. A sentence puts it before a सेट that no postposition follows, or in brackets.
colour_name =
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
colour_title =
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

sites_title = मेरी जगहें
sites_meaning = अपनी जगहें देखें, और यह भी कि किसका क्या किया जा सकता है
sites_can_build = बनाने का मौका
sites_situation =
    { $is_short ->
        [yes] { $name } के पास { $cash } हैं, { $short } और चाहिए।
       *[no] { $name } के पास { $cash } हैं।
    }
sites_set = { $colour }: सेट पूरा
sites_towards_set = { $colour }: सेट के लिए { $missing } और, { $unsold ->
        [0] बिकाऊ कोई नहीं
       *[other] { $unsold } बिकाऊ
    }
sites_others = बाकी जगहें
sites_column_state = हाल
sites_bare_status = किराया { $rent }
sites_built_status = { $state }, किराया { $rent }
sites_houses = { $houses } मकान
sites_hotel = होटल
sites_mortgaged = गिरवी

sites_build =
    { $is_hotel ->
        [yes] होटल बनाएँ
       *[no] मकान बनाएँ
    }
sites_build_on =
    { $is_hotel ->
        [yes] { $site } पर होटल बनाएँ
       *[no] { $site } पर मकान बनाएँ
    }
sites_sell =
    { $is_hotel ->
        [yes] होटल बेचें
       *[no] मकान बेचें
    }
sites_sell_from =
    { $is_hotel ->
        [yes] { $site } का होटल बेचें
       *[no] { $site } का मकान बेचें
    }
sites_mortgage = गिरवी रखें
sites_mortgage_site = { $site } गिरवी रखें
sites_redeem = छुड़ाएँ
sites_redeem_site = { $site } छुड़ाएँ
sites_costs = −{ $cost }, तब किराया { $rent }
sites_pledges =
    { $covers ->
        [yes] +{ $amount } (काफ़ी), किराया बंद
       *[no] +{ $amount }, किराया बंद
    }
sites_refunds =
    { $covers ->
        [yes] +{ $amount } (काफ़ी), तब किराया { $rent }
       *[no] +{ $amount }, तब किराया { $rent }
    }
sites_build_meaning = साथ में शहर का नाम या नंबर लिखकर वहाँ अगली इमारत बनाएँ
sites_sell_meaning = कोई इमारत बेचें, जैसे "आगरा का मकान बेचें" या "आगरा का होटल बेचें"
sites_mortgage_meaning = साथ में जगह का नाम या नंबर लिखकर उसे बैंक में गिरवी रखें
sites_redeem_meaning = साथ में जगह का नाम या नंबर लिखकर उसे गिरवी से छुड़ाएँ

sites_none = आपके पास अभी कोई शहर या कंपनी नहीं है।
sites_only_before_throw = "{ $word }" सिर्फ़ अपनी बारी में, पासे फेंकने से पहले चलता है।
sites_no_sales = इस खेल में जगहें बैंक के पास गिरवी रखी जाती हैं, बेची नहीं जातीं। बैंक सिर्फ़ इमारतें खरीदता है।
sites_instead = वहाँ से पैसे जुटाने के लिए: { $answer }।
sites_sell_buildings_first = इमारतें बिकने तक { $site } को गिरवी नहीं रखा जा सकता।
sites_not_on_top =
    { $is_hotel ->
        [yes] { $site } पर होटल नहीं है।
       *[no] { $site } पर ऐसा कोई मकान नहीं जो अभी बिक सके।
    }
sites_already_mortgaged = { $site } पहले से गिरवी है।
sites_not_mortgaged = { $site } गिरवी नहीं है।
sites_service_takes_none = { $site } एक कंपनी है, और इमारतें सिर्फ़ शहरों पर बनती हैं।
sites_full = { $site } पर अब और इमारत नहीं बन सकती।
sites_redeem_first = { $site } गिरवी है। पहले उसे छुड़ाएँ।
sites_too_few_crossings =
    कुछ बनाने के लिए { $start } को { $needed } बार पार करना होता है, और आपने { $crossings ->
        [0] एक बार भी नहीं
       *[other] { $crossings } ही बार
    } किया है।
sites_needs_set = { $site } पर कुछ बनाने के लिए उसके रंग ({ $colour }) के { $needed } शहरों का सेट चाहिए, और आपके पास सिर्फ़ { $held ->
        [1] 1 है
       *[other] { $held } हैं
    }।
sites_in_no_set = कुछ बनाने के लिए सेट चाहिए, और { $site } का कोई रंग नहीं है।
even_build_first = इस खेल में इमारतें बराबर बनती हैं। पहले { $first } पर बनाएँ।
even_sell_first = इस खेल में इमारतें बराबर बिकती हैं। { $site } से पहले { $first } की इमारत बेचें।
sites_typed = { $site } { $verb }
