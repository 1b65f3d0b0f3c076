edition_blurb_race = मंज़िल { $goal }, { $jumps ->
        [0] कोई साँप, सीढ़ी या सज़ा नहीं
        [1] { $jumps } साँप, सीढ़ी या सज़ा
       *[other] { $jumps } साँप, सीढ़ियाँ या सज़ाएँ
    }
edition_blurb_business = { $squares } खाने, { $rent }% किराया, { $at_once ->
        [yes] सबकी गोटी खुली
       *[no] गोटी { $entry_throw } पर खुले
    }, { $fined ->
        [yes] { $fine } जुर्माना
       *[no] जुर्माना नहीं
    }
edition_blurb_boxed = { $squares } खाने, { $set_size ->
        [0] सौदे
       *[other] { $set_size } का सेट
    }, { $rounds ->
        [0]
            { $plays_on ->
                [yes] आखिरी खिलाड़ी तक, जिसमें घंटों लगते हैं
               *[no] पहले दिवाले तक
            }
       *[other] { $rounds } राउंड
    }

edition_listed = { $name }: { $blurb }
edition_listed_own = { $name } (आपका अपना): { $blurb }
edition_list_broken = खेला नहीं जा सकता; वजह pasa boards check NAME से देखें
edition_list_folder = खेलने के लिए --board NAME लिखें। अपने बोर्ड NAME.toml नाम से यहाँ रखें:
edition_list_no_folder = खेलने के लिए --board NAME लिखें। अपना बोर्ड जोड़ना हो तो यह फ़ोल्डर बनाएँ, जो अभी नहीं है, और उसमें NAME.toml रखें:

edition_playable = { $title } खेलने के लिए तैयार है: { $blurb }।
edition_no_sites = ध्यान दें: इस बोर्ड पर खरीदने को कुछ नहीं है।
edition_no_rent = ध्यान दें: छुट्टे छोड़ने पर { $sites } का किराया ₹0 रह जाता है।
edition_no_sale_value = ध्यान दें: छुट्टे छोड़ने पर { $sites } की बिक्री का दाम ₹0 रह जाता है।
edition_house_adds_no_rent = ध्यान दें: { $sites } पर इमारत बनाने से किराया नहीं बढ़ता।
edition_too_dear = ध्यान दें: शुरू के पैसे { $sites } को खरीदने के लिए कम हैं।
edition_mortgage_above_price = ध्यान दें: { $sites } की गिरवी की रकम दाम से ज़्यादा है।
edition_unused_deck = ध्यान दें: { $deck } के कार्ड किसी खाने पर नहीं उठते।
edition_alone_in_group = ध्यान दें: { $sites } के समूह में कोई और कंपनी नहीं है।
edition_unreachable_jumps = ध्यान दें: { $squares } के साँप या सीढ़ी तक कोई गोटी पहुँच ही नहीं सकती।

edition_comment_file =
    यह pasa का एक बोर्ड है। इसे town.toml नाम से सेव करें, जो चाहें बदलें, और फिर:
      pasa boards check town.toml
      pasa { $game } --board town.toml
edition_comment_squares =
    पूरा घेरा, { $least } से { $most } खाने। सिर्फ़ पहला खाना start है। हर रकम { $step } के पहाड़े में हो।
    किस्में: { $kinds }।
    city या service में price होता है; fee या rest में amount; go_to में "to", यानी किसी खाने का नाम।
    किसी भी जगह में rent और mortgage हो सकते हैं। city में house_rents (एक से चार), hotel_rent और house_cost भी; service में pair के साथ pair_rent या group के साथ group_rents, और times_dice।
    कार्ड की तरह event का भी एक असर होता है, पर गोटी चलाने या कार्ड रखने वाला नहीं।
    रंग: { $colours }।
edition_comment_cards =
    { $is_shuffled ->
        [yes] { $deck } के कार्ड, जो फेंटे जाते हैं।
       *[no] पासों के हर जोड़ के लिए { $deck } का कार्ड। इसकी जगह कार्डों की सूची लिखें तो वह फेंटी जाती है।
    } हर कार्ड में text होता है, और इनमें से एक:
    { $effects }। go_to के साथ via_start = true हो तो तनख्वाह भी मिलती है, और forward = true हो तो गोटी चलकर जाती है। go_to_nearest के साथ rent_times किराए को गुना करता है। pay_per_house के साथ per_hotel होटल की रकम है; उसके या pay_per_site के साथ at_most ऊपरी हद है।
edition_comment_jumps = हर लाइन में दो नंबर हैं। गोटी बाएँ वाले पर रुके तो दाएँ वाले पर चली जाती है, चाहे वह आगे हो या पीछे।

edition_unknown = { $name } नाम का कोई बोर्ड या फ़ाइल नहीं है। बोर्ड ये हैं: { $known }।
edition_misspelt = { $name } नाम का कोई बोर्ड या फ़ाइल नहीं है। कहीं आपका मतलब "{ $nearest }" तो नहीं? बोर्ड ये हैं: { $known }।
edition_of_other_game = "{ $name }" { $game } का बोर्ड है। इसे ऐसे खेलें: pasa { $command } --board { $name }
edition_unreadable = { $path } को पढ़ा नहीं जा सका: { $cause }। बोर्डों की सूची के लिए: pasa boards list
edition_not_a_file = { $path } फ़ोल्डर, पाइप या डिवाइस है। किसी TOML फ़ाइल का नाम दें।
edition_too_large = { $path } का आकार { $megabytes } MB से ज़्यादा है, जो बोर्ड की हद है। क्या यही सही फ़ाइल है?
edition_not_text = { $path } की लाइन { $line } में UTF-8 या UTF-16 टेक्स्ट नहीं है। इसे UTF-8 एन्कोडिंग में फिर से सेव करें।

edition_setting_without_value = { $written } में कोई वैल्यू नहीं दी है। KEY=VALUE लिखें।
edition_setting_bad_value = { $written } नहीं चलेगा। { $why }
edition_setting_unknown = { $game } में { $key } नाम का कोई नियम नहीं है। { $cure }
edition_setting_dead_end = इन नियमों से दौड़ पूरी नहीं हो सकती: नंबर { $position } से मंज़िल तक किसी भी तरह नहीं पहुँचा जा सकता। मंज़िल या जीत का नियम बदलें।
