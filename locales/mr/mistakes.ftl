mistakes_found = { $path } या फाइलमध्ये { $count ->
        [1] { $count } चूक आहे
       *[other] { $count } चुका आहेत
    }.
mistakes_more = या दुरुस्त करा, आणि बाकीच्या पाहायला पुन्हा तपासा.
mistake_label = चूक
cure_label = उपाय

mistake_syntax = हे TOML नाही: { $message }
cure_syntax = key = value असं लिहा. मजकूर "कोट्समध्ये" ठेवा, आणि यादीत प्रत्येक {"{"} ... {"}"} झाल्यावर स्वल्पविराम द्या.
cure_too_deep = बोर्डला कंसांचे दोनच थर लागतात. हीच फाइल हवी होती ना?
cure_code_fence = ही ओळ काढा. ती फक्त वेब पेजवर कोड दाखवायची खूण आहे.
cure_duplicate = प्रत्येक की आणि [हेडिंग] एकदाच द्या.
cure_control = कंट्रोल कॅरेक्टर काढा.
cure_quote_amount = स्वल्पविराम किंवा चिन्ह असलेली रक्कम कोट्समध्ये ठेवा, जसं "₹8,500" किंवा "20%".
cure_quote_digits = 0 ते 9 सोडून दुसऱ्या अंकांत लिहिलेली संख्या कोट्समध्ये ठेवा, जसं "८५००".
mistake_curly_quotes = हे कोट्स वळणदार आहेत.
cure_curly_quotes = सरळ कोट्स वापरा, "असे".
mistake_not_text = इथे मजकूर हवा.
cure_not_text = तो कोट्समध्ये ठेवा, "असा".
mistake_not_table = इथे टेबल हवं.
cure_not_table = {"{"} key = value, ... {"}"} लिहा, किंवा [हेडिंग] द्या.
mistake_not_list = इथे यादी हवी.
cure_not_list = squares = [ ... ] लिहा, किंवा प्रत्येकाच्या वर [[squares]] लिहा.

mistake_unknown_key = { $key } ही की इथे चालत नाही.
mistake_unknown_word = { $word } हा शब्द इथे चालत नाही.
cure_write = { $meant } लिहा.
cure_write_one_of = यांतलं एक लिहा: { $known }.
cure_move_to_rules = { $key } ही की [rules] या ओळीखाली ठेवा.
cure_move_to_top = हे पहिल्या [हेडिंगच्या] वर न्या.
cure_other_games_rule = हे काढा: हा { $game } या खेळाचा नियम आहे.
mistake_repeated_key = ही की दोनदा दिली आहे.
cure_repeated_key = दोनपैकी एक काढा.
mistake_missing_key = "{ $key }" ही की दिलेली नाही.
cure_missing_key = { $key ->
        [game] सर्वात वर game = "business" किंवा game = "race" लिहा.
        [squares] पहिल्या [हेडिंगच्या] वर squares = [ ... ] किंवा based_on = "classic" लिहा.
        [kind] kind = "city" किंवा दुसरा प्रकार लिहा.
        [price] price = 2000 किंवा दुसरी रक्कम लिहा.
        [amount] amount = 200 किंवा दुसरी रक्कम लिहा.
        [pair_rent] pair_rent = 1000 किंवा दुसरी रक्कम लिहा.
        [to] to = "Jail" किंवा दुसरा चौकोन लिहा.
       *[other] { $key } = "..." लिहा.
    }
mistake_other_game = हा बोर्ड { $found } या खेळाचा आहे, { $wanted } या खेळाचा नाही.
cure_other_game = खेळायला pasa { $command } --board लिहून पुढे ही फाइल द्या.

mistake_and_cure = { $problem } { $cure }
mistake_unreadable = ही व्हॅल्यू वाचता येत नाही.
mistake_ambiguous = हे टिंब हजारांचं की दशांशाचं ते कळत नाही.
mistake_fraction = ही पूर्ण संख्या नाही.
mistake_out_of_range = ही व्हॅल्यू मर्यादेबाहेर आहे.
mistake_not_in_notes = { $amount } ही रक्कम { $step } या रकमेच्या पटीत नाही.
cure_not_in_notes = { $below } किंवा { $above } लिहा.
cure_amount = 0 ते { $most } यांमधले पूर्ण रुपये लिहा.
cure_percent = 0 ते { $most } यांमधले पूर्ण टक्के लिहा, जसे 20.
cure_count = { $least } ते { $most } यांमधली पूर्ण संख्या लिहा.
cure_no_room = हे काढा: मुक्कामाआधी याला जागाच नाही.
cure_switch = true किंवा false लिहा.
mistake_blank = हा मजकूर रिकामा आहे.
cure_blank = कमीत कमी एक अक्षर लिहा.
mistake_too_long = हा मजकूर फार लांब आहे.
cure_too_long = जास्तीत जास्त { $most } अक्षरं वापरा.
mistake_control = या मजकुरात { $code } हे कंट्रोल कॅरेक्टर आहे.

mistake_square_count = या बोर्डवर { $count ->
        [0] एकही चौकोन नाही
        [1] { $count } चौकोन आहे
       *[other] { $count } चौकोन आहेत
    }.
cure_square_count = { $least } ते { $most } चौकोन ठेवा.
mistake_first_is_not_start = पहिला चौकोन स्टार्टच हवा.
cure_first_is_not_start = सर्वात आधी {"{"} kind = "start", name = "स्टार्ट" {"}"} लिहा.
mistake_second_start = फक्त पहिला चौकोनच स्टार्ट असतो.
cure_second_start = दुसरा प्रकार लिहा, जसं "free".
mistake_same_site_name = आधीच्या एका जागेचं नावही { $name } आहे.
cure_same_site_name = प्रत्येक जागेला वेगळं नाव द्या.
mistake_number_as_name = जागेचं नाव नुसती संख्या असून चालत नाही.
cure_number_as_name = सोबत एखादा शब्द लिहा, जसं "सेक्टर 17".
mistake_no_such_square = { $name } नावाचा चौकोन नाही.
cure_no_such_square = याच बोर्डवरच्या चौकोनाचं नाव द्या.
mistake_several_squares = { $name } नावाचे अनेक चौकोन आहेत.
cure_several_squares = तुम्हाला हव्या त्या चौकोनाला वेगळं नाव द्या.
mistake_leads_onward = { $name } हा कार्डाचा, go_to किंवा स्टार्ट चौकोन आहे.
cure_leads_onward = दुसऱ्या प्रकारच्या चौकोनाचं नाव द्या. स्टार्टवर फक्त कार्डच पाठवू शकतं.
mistake_house_rents = इथे 1 ते { $most } रकमांची यादी हवी.
cure_house_rents = घरांच्या प्रत्येक संख्येचं भाडं लिहा, जसं [1000, 2000, 3000].
mistake_no_such_pair = { $name } नावाची दुसरी कंपनी नाही.
cure_no_such_pair = याच बोर्डवरच्या दुसऱ्या कंपनीचं नाव द्या.
cure_group_rents = गटातल्या दोन कंपन्या असतानाचं, तीन असतानाचं, असं क्रमाने भाडं लिहा, जसं [600, 1200, 2400].
mistake_no_such_group = { $name } नावाच्या गटात एकही कंपनी नाही.
cure_no_such_group = काही कंपन्यांना गट म्हणून हे नाव द्या.
mistake_rivals = { $key } आणि { $other } एकत्र चालत नाहीत.

mistake_inherited_amount = या बोर्डमध्ये { $amount } अशी एक रक्कम आहे. सर्वात लहान नोट { $note } असताना ती देता येत नाही.
cure_inherited_amount = smallest_note कमी करा.
mistake_no_sets = बांधायला सेट हवा, पण set_size 0 असल्याने सेटच नाहीत.
cure_no_sets = set_size इथे एखादी संख्या द्या, जसं 3, किंवा build_needs_set false करा.
mistake_no_jail_turns = jail_doubles या नियमाला जेलचे डाव लागतात, पण jail_turns 0 आहे.
cure_no_jail_turns = jail_turns इथे एखादी संख्या द्या, जसं 3, किंवा jail_doubles false करा.
mistake_no_free_square = गल्ला आहे, पण तो जिंकायला मोकळा चौकोनच नाही.
cure_no_free_square = एखाद्या चौकोनाला kind = "free" द्या, किंवा pot false करा.

mistake_missing_cards = या दानांसाठी { $deck } कार्ड नाही: { $totals }.
cure_missing_cards = [{ $table }] या हेडिंगखाली प्रत्येकासाठी अशी ओळ लिहा: { $line }
mistake_inherited_card = मूळ बोर्डमधलं { $total } या दानाचं { $deck } कार्ड { $to } इथे पाठवतं, ते या चौकोनांशी जुळत नाही.
cure_inherited_card = [{ $table }] या हेडिंगखाली ही ओळ लिहा: { $line }
mistake_inherited_deck = मूळ बोर्डमधलं एक { $deck } कार्ड { $to } इथे पाठवतं, ते या चौकोनांशी जुळत नाही.
cure_inherited_deck = तो चौकोन ठेवा, किंवा प्रत्येक कार्डाच्या वर [[{ $table }]] लिहून सगळी कार्डं द्या.
mistake_card_count = या गठ्ठ्यातली कार्डं: { $count }.
mistake_kept_by_total = पिसायच्या गठ्ठ्यातलं कार्डच जपून ठेवता येतं.
cure_kept_by_total = त्याला दुसरा परिणाम द्या, किंवा प्रत्येक कार्डाच्या वर [[chance]] वा [[chest]] लिहून कार्डांची यादी करा.
cure_example_prize = लॉटरी
cure_example_go_to = { $square } इथे जा
mistake_not_one_effect = कार्डाला किंवा घटनेला बरोबर एकच परिणाम असतो.
cure_not_one_effect = यांतला एक द्या: { $effects }.
mistake_lonely = { $key } ही की फक्त यासोबत चालते: { $partners }.
cure_lonely = ती काढा.
cure_steps = चौकोनांची संख्या 1 ते { $most } लिहा; मागे जायला वजा चिन्ह लावा.

mistake_dead_end = ही शर्यत पूर्ण होणार नाही: चौकोन { $position } इथून कुठल्याच दानांनी मुक्काम गाठता येत नाही.
cure_dead_end = एखादी उडी काढा किंवा हलवा, म्हणजे कुठल्यातरी दानाने पुढे जाता येईल.

mistake_language_tag = { $tag } हा भाषेचा टॅग नाही.
cure_language_tag = टेबलच्या नावात भाषेची दोन किंवा तीन अक्षरं लिहा, जसं हिंदीसाठी [translations.hi].
mistake_nothing_to_translate = या बोर्डमध्ये { $text } असं नाव किंवा कार्ड नाही.
cure_nothing_to_translate = = या चिन्हाआधी बोर्डचं नाव, चौकोनाचं नाव किंवा कार्डाचा मजकूर वर आहे तसाच लिहा.
mistake_too_many_languages = या बोर्डमध्ये फार जास्त भाषा आहेत.
cure_too_many_languages = जास्तीत जास्त { $most } ठेवा.
