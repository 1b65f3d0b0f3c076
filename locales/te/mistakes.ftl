mistakes_found = { $path } ఫైల్లో { $count ->
        [1] { $count } తప్పు ఉంది
       *[other] { $count } తప్పులు ఉన్నాయి
    }.
mistakes_more = వీటిని సరిచేసి, మిగతావి చూడటానికి మళ్లీ చెక్ చేయండి.
mistake_label = తప్పు
cure_label = సాయం

mistake_syntax = ఇది TOML కాదు: { $message }
cure_syntax = key = value అని రాయండి. టెక్స్ట్ "కోట్స్" మధ్య ఉండాలి, లిస్టులో ప్రతి {"{"} ... {"}"} తర్వాత కామా ఉండాలి.
cure_too_deep = బోర్డుకు బ్రాకెట్లు ఒకదానిలో ఒకటిగా రెండు లెవెల్స్ చాలు. ఇది సరైన ఫైలేనా?
cure_code_fence = ఈ లైన్ తీసేయండి. ఇది వెబ్ పేజీలో కోడ్‌కు పెట్టే గుర్తు మాత్రమే.
cure_duplicate = ప్రతి కీ, ప్రతి [హెడ్డింగ్] ఒక్కసారే రాయండి.
cure_control = కంట్రోల్ క్యారెక్టర్ తీసేయండి.
cure_quote_amount = కామాలు లేదా గుర్తు ఉన్న మొత్తాన్ని "₹8,500" లేదా "20%" లాగా కోట్స్‌లో పెట్టండి.
cure_quote_digits = 0 నుంచి 9 కాకుండా వేరే లిపి అంకెలతో రాసిన సంఖ్యను కోట్స్‌లో పెట్టండి, ఉదాహరణకు "౮౫౦౦".
mistake_curly_quotes = ఇవి వంపు తిరిగిన కోట్స్.
cure_curly_quotes = నిలువు కోట్స్ రాయండి, "ఇలా".
mistake_not_text = ఇక్కడ టెక్స్ట్ ఉండాలి.
cure_not_text = కోట్స్‌లో పెట్టండి, "ఇలా".
mistake_not_table = ఇక్కడ టేబుల్ ఉండాలి.
cure_not_table = {"{"} key = value, ... {"}"} లేదా ఒక [హెడ్డింగ్] రాయండి.
mistake_not_list = ఇక్కడ లిస్టు ఉండాలి.
cure_not_list = squares = [ ... ] అని రాయండి, లేదా ప్రతిదాని పైన [[squares]] రాయండి.

mistake_unknown_key = ఇక్కడ { $key } అనే కీ లేదు.
mistake_unknown_word = ఇక్కడ { $word } అనే పదం చెల్లదు.
cure_write = { $meant } అని రాయండి.
cure_write_one_of = వీటిలో ఒకటి రాయండి: { $known }.
cure_move_to_rules = [rules] లైన్ కింద { $key } పెట్టండి.
cure_move_to_top = దీన్ని మొదటి [హెడ్డింగ్] పైకి జరపండి.
cure_other_games_rule = దీన్ని తీసేయండి: ఇది { $game } ఆట రూల్.
mistake_repeated_key = ఈ కీ రెండుసార్లు ఉంది.
cure_repeated_key = రెండిట్లో ఒకటి తీసేయండి.
mistake_missing_key = "{ $key }" అనే కీ రాయలేదు.
cure_missing_key = { $key ->
        [game] అన్నిటికన్నా పైన game = "business" లేదా game = "race" చేర్చండి.
        [squares] మొదటి [హెడ్డింగ్] పైన squares = [ ... ] లేదా based_on = "classic" చేర్చండి.
        [kind] kind = "city" లేదా వేరే రకం చేర్చండి.
        [price] price = 2000 లేదా వేరే మొత్తం చేర్చండి.
        [amount] amount = 200 లేదా వేరే మొత్తం చేర్చండి.
        [pair_rent] pair_rent = 1000 లేదా వేరే మొత్తం చేర్చండి.
        [to] to = "Jail" లేదా వేరే గడి చేర్చండి.
       *[other] { $key } = "..." చేర్చండి.
    }
mistake_other_game = ఇది { $found } బోర్డు, { $wanted } బోర్డు కాదు.
cure_other_game = ఆడటానికి pasa { $command } --board పక్కన ఈ ఫైల్ పేరు ఇవ్వండి.

mistake_and_cure = { $problem } { $cure }
mistake_unreadable = ఈ విలువ అర్థం కాలేదు.
mistake_ambiguous = ఈ చుక్క వేలకు గుర్తో, దశాంశానికో తెలియడం లేదు.
mistake_fraction = ఇది పూర్తి సంఖ్య కాదు.
mistake_out_of_range = ఈ విలువ హద్దుల్లో లేదు.
mistake_not_in_notes = { $step } నోట్లతో సరిగ్గా { $amount } ఇవ్వడం కుదరదు.
cure_not_in_notes = { $below } లేదా { $above } రాయండి.
cure_amount = 0 నుంచి { $most } వరకు, పైసలు లేకుండా రూపాయలు రాయండి.
cure_percent = 0 నుంచి { $most } వరకు, 20 లాంటి పూర్తి శాతం రాయండి.
cure_count = { $least } నుంచి { $most } వరకు ఒక పూర్తి సంఖ్య రాయండి.
cure_no_room = దీన్ని తీసేయండి: గమ్యం మరీ దగ్గరగా ఉంది, దీనికి చోటు లేదు.
cure_switch = true లేదా false రాయండి.
mistake_blank = ఇక్కడ ఏమీ రాయలేదు.
cure_blank = కనీసం ఒక అక్షరం రాయండి.
mistake_too_long = ఇది మరీ పొడవుగా ఉంది.
cure_too_long = { $most } అక్షరాలు మించకూడదు.
mistake_control = ఇందులో { $code } అనే కంట్రోల్ క్యారెక్టర్ ఉంది.

mistake_square_count = ఈ బోర్డులో { $count ->
        [0] ఒక్క గడి కూడా లేదు
        [1] { $count } గడి ఉంది
       *[other] { $count } గడులు ఉన్నాయి
    }.
cure_square_count = { $least } నుంచి { $most } వరకు గడులు పెట్టండి.
mistake_first_is_not_start = మొదటి గడి స్టార్ట్ అయి ఉండాలి.
cure_first_is_not_start = మొదట {"{"} kind = "start", name = "స్టార్ట్" {"}"} రాయండి.
mistake_second_start = మొదటి గడి ఒక్కటే స్టార్ట్.
cure_second_start = "free" లాంటి వేరే రకం రాయండి.
mistake_same_site_name = ఇంతకు ముందు ఒక స్థలం పేరు కూడా { $name }.
cure_same_site_name = ఒక్కో స్థలానికి వేరే పేరు పెట్టండి.
mistake_number_as_name = స్థలం పేరు ఒట్టి సంఖ్య కాకూడదు.
cure_number_as_name = "సెక్టార్ 17" లాగా ఒక పదం చేర్చండి.
mistake_no_such_square = { $name } అనే గడి లేదు.
cure_no_such_square = ఈ బోర్డులోని గడి పేరు రాయండి.
mistake_several_squares = { $name } అనే గడులు ఒకటికన్నా ఎక్కువ ఉన్నాయి.
cure_several_squares = మీకు కావాల్సిన గడికి వేరే పేరు పెట్టండి.
mistake_leads_onward = { $name } అనేది కార్డు, go_to లేదా start గడి.
cure_leads_onward = వేరే రకం గడి పేరు రాయండి. స్టార్ట్ గడికి కార్డు మాత్రమే పంపగలదు.
mistake_house_rents = ఇక్కడ 1 నుంచి { $most } మొత్తాల లిస్టు ఉండాలి.
cure_house_rents = ఎన్ని ఇళ్లకు ఎంత అద్దో [1000, 2000, 3000] లాగా వరుసగా రాయండి.
mistake_no_such_pair = { $name } అనే వేరే కంపెనీ లేదు.
cure_no_such_pair = ఈ బోర్డులోని వేరే కంపెనీ పేరు రాయండి.
cure_group_rents = గ్రూప్‌లో రెండు ఉంటే, మూడు ఉంటే, అలా ఎంత అద్దో [600, 1200, 2400] లాగా రాయండి.
mistake_no_such_group = { $name } అనే గ్రూప్‌లో ఏ కంపెనీ లేదు.
cure_no_such_group = కొన్ని కంపెనీలకు group పక్కన ఈ పేరు రాయండి.
mistake_rivals = { $key }, { $other } రెండూ కలిసి ఉండకూడదు.

mistake_inherited_amount = ఈ బోర్డులో { $amount } అనే మొత్తం ఉంది. అతి చిన్న నోటు { $note } అయితే అది ఇవ్వడం కుదరదు.
cure_inherited_amount = smallest_note విలువ తగ్గించండి.
mistake_no_sets = బిల్డింగులకు సెట్ కావాలి, కానీ set_size 0 కాబట్టి సెట్లే ఉండవు.
cure_no_sets = set_size పక్కన 3 లాంటి సంఖ్య రాయండి, లేదా build_needs_set పక్కన false రాయండి.
mistake_no_jail_turns = jail_doubles కోసం జైల్లో వంతులు ఉండాలి, కానీ jail_turns 0 ఉంది.
cure_no_jail_turns = jail_turns పక్కన 3 లాంటి సంఖ్య రాయండి, లేదా jail_doubles పక్కన false రాయండి.
mistake_no_free_square = గల్లా ఉంది, కానీ దాన్ని గెలుచుకునే free గడి లేదు.
cure_no_free_square = ఒక గడికి kind = "free" రాయండి, లేదా pot పక్కన false రాయండి.

mistake_missing_cards = { $totals } పడితే తీయడానికి { $deck } కార్డు లేదు.
cure_missing_cards = [{ $table }] కింద ఒక్కోదానికి ఇలాంటి లైన్ చేర్చండి: { $line }
mistake_inherited_card = అసలు బోర్డు నుంచి వచ్చిన { $deck } కార్డు ({ $total } పడితే తీసేది) { $to } గడికి పంపుతుంది. అది ఈ గడులకు సరిపోదు.
cure_inherited_card = [{ $table }] కింద ఈ లైన్ చేర్చండి: { $line }
mistake_inherited_deck = అసలు బోర్డు నుంచి వచ్చిన { $deck } కట్టలో ఒక కార్డు { $to } గడికి పంపుతుంది. అది ఈ గడులకు సరిపోదు.
cure_inherited_deck = ఆ గడిని ఉంచండి, లేదా ప్రతి కార్డు పైన [[{ $table }]] పెట్టి కట్ట మొత్తం రాయండి.
mistake_card_count = ఈ కట్టలో { $count } కార్డులు ఉన్నాయి.
mistake_kept_by_total = కలిపే కట్టలోని కార్డునే దాచుకోవచ్చు.
cure_kept_by_total = దీనికి వేరే ప్రభావం ఇవ్వండి, లేదా ప్రతి కార్డు పైన [[chance]] లేదా [[chest]] పెట్టి కట్టను లిస్టుగా రాయండి.
cure_example_prize = లాటరీ
cure_example_go_to = { $square } గడికి వెళ్లండి
mistake_not_one_effect = కార్డుకైనా సంఘటనకైనా సరిగ్గా ఒక్క ప్రభావమే ఉండాలి.
cure_not_one_effect = వీటిలో ఒకటి ఇవ్వండి: { $effects }.
mistake_lonely = { $partners } ఉన్నప్పుడే { $key } రాయొచ్చు.
cure_lonely = దీన్ని తీసేయండి.
cure_steps = ఎన్ని గడులో 1 నుంచి { $most } వరకు రాయండి. వెనక్కి వెళ్లాలంటే మైనస్ పెట్టండి.

mistake_dead_end = ఈ రేస్ పూర్తి కాదు: ఎంత పడినా గడి { $position } నుంచి గమ్యం చేరలేరు.
cure_dead_end = ఏదో ఒక అంకెతో దాటగలిగేలా ఒక జంప్ తీసేయండి లేదా జరపండి.

mistake_language_tag = { $tag } ఏ భాష కోడూ కాదు.
cure_language_tag = టేబుల్ పేరులో రెండు మూడు అక్షరాల కోడ్ రాయండి. ఉదాహరణకు హిందీకి [translations.hi].
mistake_nothing_to_translate = ఈ బోర్డులో { $text } అనే పేరు గానీ కార్డు గానీ లేదు.
cure_nothing_to_translate = { "=" } ముందు బోర్డు పేరు, గడి పేరు లేదా కార్డు మీది రాతను పైన ఉన్నట్టే రాయాలి.
mistake_too_many_languages = ఈ బోర్డులో భాషలు మరీ ఎక్కువ ఉన్నాయి.
cure_too_many_languages = { $most } మించకుండా ఉంచండి.
