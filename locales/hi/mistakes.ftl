mistakes_found = { $path } में { $count ->
        [1] { $count } गलती है
       *[other] { $count } गलतियाँ हैं
    }।
mistakes_more = इन्हें सुधारें, फिर बाकी देखने के लिए दोबारा जाँचें।
mistake_label = गलती
cure_label = मदद

mistake_syntax = यह TOML नहीं है: { $message }
cure_syntax = key = value लिखें। टेक्स्ट "कोट्स" में रखें, और सूची में हर { "{" } ... { "}" } के बाद कॉमा लगाएँ।
cure_too_deep = बोर्ड में ब्रैकेट की दो ही परतें लगती हैं। क्या यही सही फ़ाइल है?
cure_code_fence = यह लाइन हटा दें। यह सिर्फ़ वेब पेज पर कोड का निशान है।
cure_duplicate = हर कुंजी और [शीर्षक] एक ही बार लिखें।
cure_control = कंट्रोल कैरेक्टर हटा दें।
cure_quote_amount = कॉमा या निशान वाली रकम कोट्स में रखें, जैसे "₹8,500" या "20%"।
cure_quote_digits = 0 से 9 के अलावा दूसरे अंकों वाली संख्या कोट्स में रखें, जैसे "८५००"।
mistake_curly_quotes = ये कोट्स मुड़े हुए हैं।
cure_curly_quotes = सीधे कोट्स लगाएँ, "इस तरह"।
mistake_not_text = यहाँ टेक्स्ट होना चाहिए।
cure_not_text = इसे कोट्स में रखें, "इस तरह"।
mistake_not_table = यहाँ टेबल होनी चाहिए।
cure_not_table = {"{"} key = value, ... {"}"} लिखें, या कोई [शीर्षक]।
mistake_not_list = यहाँ सूची होनी चाहिए।
cure_not_list = squares = [ ... ] लिखें, या हर खाने के ऊपर [[squares]]।

mistake_unknown_key = यहाँ { $key } नाम की कोई कुंजी नहीं होती।
mistake_unknown_word = यहाँ { $word } शब्द नहीं चलता।
cure_write = { $meant } लिखें।
cure_write_one_of = इनमें से एक लिखें: { $known }।
cure_move_to_rules = { $key } को [rules] वाली लाइन के नीचे रखें।
cure_move_to_top = इसे सबसे पहले वाले [शीर्षक] से ऊपर ले जाएँ।
cure_other_games_rule = इसे हटा दें: यह { $game } का नियम है।
mistake_repeated_key = यह कुंजी दो बार लिखी है।
cure_repeated_key = दोनों में से एक हटा दें।
mistake_missing_key = कुंजी "{ $key }" छूट गई है।
cure_missing_key = { $key ->
        [game] सबसे ऊपर game = "business" या game = "race" जोड़ें।
        [squares] पहले [शीर्षक] से ऊपर squares = [ ... ] या based_on = "classic" जोड़ें।
        [kind] kind = "city" या कोई और किस्म जोड़ें।
        [price] price = 2000 या कोई और रकम जोड़ें।
        [amount] amount = 200 या कोई और रकम जोड़ें।
        [pair_rent] pair_rent = 1000 या कोई और रकम जोड़ें।
        [to] to = "Jail" या किसी और खाने का नाम जोड़ें।
       *[other] { $key } = "..." जोड़ें।
    }
mistake_other_game = यह { $found } का बोर्ड है, { $wanted } का नहीं।
cure_other_game = इसे खेलने के लिए pasa { $command } --board के बाद इस फ़ाइल का नाम लिखें।

mistake_and_cure = { $problem } { $cure }
mistake_unreadable = यह समझ में नहीं आया।
mistake_ambiguous = साफ़ नहीं कि यह बिंदु दशमलव है या कॉमा की जगह लगा है।
mistake_fraction = यह पूरी संख्या नहीं है।
mistake_out_of_range = यह संख्या हद से बाहर है।
mistake_not_in_notes = { $amount } की रकम { $step } के पहाड़े में नहीं आती।
cure_not_in_notes = { $below } या { $above } लिखें।
cure_amount = 0 से { $most } तक पूरे रुपये लिखें।
cure_percent = 0 से { $most } तक पूरा प्रतिशत लिखें, जैसे 20।
cure_count = { $least } से { $most } तक की पूरी संख्या लिखें।
cure_no_room = इसे हटा दें: मंज़िल इतनी पास है कि इसकी गुंजाइश नहीं।
cure_switch = true या false लिखें।
mistake_blank = यहाँ कुछ नहीं लिखा है।
cure_blank = कम से कम एक अक्षर लिखें।
mistake_too_long = यह बहुत लंबा है।
cure_too_long = ज़्यादा से ज़्यादा { $most } अक्षर लिखें।
mistake_control = इसमें कंट्रोल कैरेक्टर { $code } है।

mistake_square_count = इस बोर्ड में { $count ->
        [0] एक भी खाना नहीं है
        [1] { $count } ही खाना है
       *[other] { $count } खाने हैं
    }।
cure_square_count = { $least } से { $most } खाने रखें।
mistake_first_is_not_start = बोर्ड का पहला खाना शुरुआत होना चाहिए।
cure_first_is_not_start = सबसे पहले {"{"} kind = "start", name = "शुरुआत" {"}"} लिखें।
mistake_second_start = "शुरुआत" सिर्फ़ पहला खाना हो सकता है।
cure_second_start = कोई और किस्म लिखें, जैसे "free"।
mistake_same_site_name = पहले की एक जगह का नाम भी { $name } है।
cure_same_site_name = हर जगह को अलग नाम दें।
mistake_number_as_name = जगह का नाम सिर्फ़ संख्या नहीं हो सकता।
cure_number_as_name = साथ में कोई शब्द जोड़ें, जैसे "सेक्टर 17"।
mistake_no_such_square = किसी खाने का नाम { $name } नहीं है।
cure_no_such_square = इसी बोर्ड के किसी खाने का नाम लिखें।
mistake_several_squares = कई खानों का नाम { $name } है।
cure_several_squares = जिसकी बात है, उसे अलग नाम दें।
mistake_leads_onward = { $name } कार्ड, go_to या start वाला खाना है।
cure_leads_onward = किसी और किस्म के खाने का नाम लिखें। गोटी को "शुरुआत" पर सिर्फ़ कार्ड से भेजा जा सकता है।
mistake_house_rents = यहाँ 1 से { $most } रकमों की सूची होनी चाहिए।
cure_house_rents = एक, दो, तीन मकानों का किराया क्रम से लिखें, जैसे [1000, 2000, 3000]।
mistake_no_such_pair = किसी दूसरी कंपनी का नाम { $name } नहीं है।
cure_no_such_pair = इसी बोर्ड की किसी दूसरी कंपनी का नाम लिखें।
cure_group_rents = समूह की दो, तीन वगैरह कंपनियाँ होने पर किराया लिखें, जैसे [600, 1200, 2400]।
mistake_no_such_group = { $name } नाम के समूह में कोई कंपनी नहीं है।
cure_no_such_group = कुछ कंपनियों के group में यह नाम लिखें।
mistake_rivals = { $key } और { $other } साथ नहीं आ सकते।

mistake_inherited_amount = इस बोर्ड में { $amount } की एक रकम है, जो सबसे छोटा नोट { $note } का होने पर नहीं दी जा सकती।
cure_inherited_amount = smallest_note को छोटा करें।
mistake_no_sets = मकान के लिए सेट ज़रूरी है, पर set_size 0 है, इसलिए सेट बनते ही नहीं।
cure_no_sets = set_size में 3 जैसी कोई संख्या लिखें, या build_needs_set को false करें।
mistake_no_jail_turns = jail_doubles के लिए जेल में बारियाँ चाहिए, पर jail_turns 0 है।
cure_no_jail_turns = jail_turns में 3 जैसी कोई संख्या लिखें, या jail_doubles को false करें।
mistake_no_free_square = गुल्लक है, पर कोई free खाना नहीं है जहाँ वह मिल सके।
cure_no_free_square = किसी खाने में kind = "free" लिखें, या pot को false करें।

mistake_missing_cards = { $deck } में { $totals } के लिए कोई कार्ड नहीं है।
cure_missing_cards = [{ $table }] के नीचे हर एक के लिए ऐसी लाइन जोड़ें: { $line }
mistake_inherited_card = मूल बोर्ड से आया { $deck } का { $total } नंबर वाला कार्ड { $to } पर भेजता है, जो इन खानों से मेल नहीं खाता।
cure_inherited_card = [{ $table }] के नीचे यह लाइन जोड़ें: { $line }
mistake_inherited_deck = { $deck } की विरासत में मिली गड्डी का एक कार्ड { $to } पर ले जाता है, जो इन खानों से मेल नहीं खाता।
cure_inherited_deck = वह खाना रहने दें, या पूरी गड्डी लिखें: हर कार्ड के ऊपर [[{ $table }]]।
mistake_card_count = इस गड्डी में { $count } कार्ड हैं।
mistake_kept_by_total = सिर्फ़ फेंटी हुई गड्डी का कार्ड रखा जा सकता है।
cure_kept_by_total = इसे कोई और असर दें, या गड्डी को सूची बनाकर लिखें: हर कार्ड के ऊपर [[chance]] या [[chest]]।
cure_example_prize = लॉटरी
cure_example_go_to = { $square } वाले खाने पर जाएँ
mistake_not_one_effect = कार्ड या घटना का ठीक एक असर होता है।
cure_not_one_effect = इनमें से एक लिखें: { $effects }।
mistake_lonely = { $key } सिर्फ़ { $partners } के साथ चलता है।
cure_lonely = इसे हटा दें।
cure_steps = 1 से { $most } तक खानों की गिनती लिखें। पीछे जाने के लिए माइनस लगाएँ।

mistake_dead_end = यह दौड़ पूरी नहीं हो सकती: नंबर { $position } से मंज़िल तक किसी भी तरह नहीं पहुँचा जा सकता।
cure_dead_end = कोई साँप या सीढ़ी हटाएँ या खिसकाएँ, ताकि किसी अंक पर तो गोटी आगे निकल सके।
mistake_language_tag = { $tag } किसी भाषा का कोड नहीं है।
cure_language_tag = टेबल के नाम में भाषा के दो या तीन अक्षर लिखें, जैसे हिंदी के लिए [translations.hi]।
mistake_nothing_to_translate = इस बोर्ड में { $text } नाम का कोई खाना या कार्ड नहीं है।
cure_nothing_to_translate = { "=" } से पहले बोर्ड का नाम, किसी खाने का नाम या कार्ड की बात ठीक वैसे लिखें जैसे ऊपर लिखी है।
mistake_too_many_languages = इस बोर्ड में बहुत ज़्यादा भाषाएँ हैं।
cure_too_many_languages = ज़्यादा से ज़्यादा { $most } रखें।
