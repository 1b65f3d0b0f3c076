setup_offer =
    { $id ->
        [race_snakes] పాము-నిచ్చెన
        [race_classic] రేస్
        [business_family] బిజినెస్ (ఫ్యామిలీ)
        [business_classic] బిజినెస్
        [business_evening] బిజినెస్ (సాయంత్రం)
        [business_metro] బిజినెస్ (మెట్రో)
        [business_metro_boxed] బిజినెస్ (మెట్రో బాక్స్)
       *[business_boxed] బిజినెస్ (బాక్స్)
    }
setup_offer_blurb =
    { $id ->
        [race_snakes] నిచ్చెనతో పైకి, పాముతో కిందికి, 100 దాకా
        [race_classic] ఒక పాచికతో గమ్యానికి పరుగు
        [business_family] చిన్న ఆట, ఫైన్లు లేవు, కొంటే లాభం
        [business_classic] నగరాలు కొని అద్దె వసూలు చేయండి
        [business_evening] పూర్తి ఆట, ఒక్క పూటలో
        [business_metro] 40 గడుల వేరే బోర్డు
        [business_metro_boxed] 40 గడులు, స్టేషన్లు, కలిపిన కార్డులు
       *[business_boxed] పూర్తి ఆట, ఒక్కరే మిగిలేదాకా
    }
setup_offer_fit =
    { $id ->
        [race_snakes] వయసు 4+, 4–7 నిమిషాలు
        [race_classic] వయసు 4+, 2–6 నిమిషాలు
        [business_family] వయసు 7+, 7–10 నిమిషాలు
        [business_classic] వయసు 8+, 9–35 నిమిషాలు
        [business_evening] వయసు 10+, 15–55 నిమిషాలు
        [business_metro] వయసు 8+, 10–60 నిమిషాలు
        [business_metro_boxed] వయసు 10+, 25–55 నిమిషాలు
       *[business_boxed] వయసు 10+, 55–120 నిమిషాలు
    }

setup_edition = బోర్డు
setup_edition_help = ఈ బోర్డు: { $blurb }.
setup_lot = సీట్లు
setup_lot_help = మొదట ఎవరు వేస్తారు, తర్వాత ఎవరు.
setup_lot_value =
    { $by_lot ->
        [yes] చీటీలతో
       *[no] రాసిన వరుసలో
    }
setup_dice = పాచికలు
setup_dice_help = సొంత పాచికలైతే మీరే వేసి, ఎంత పడిందో టైప్ చేస్తారు.
setup_dice_value =
    { $real ->
        [yes] మీవే, లెక్క pasa చూస్తుంది
       *[no] pasa వేస్తుంది
    }

setup_not_offered = అది ఇక్కడ లేదు. లిస్టులో ఉన్నది ఎంచుకోండి.
setup_dead_end = అప్పుడు రేస్ పూర్తి కాదు: ఎంత పడినా గడి { $position } నుంచి గమ్యం చేరలేరు. గమ్యాన్ని లేదా ముగింపు రూల్‌ను మార్చండి.
setup_note_too_large = ఈ ఆటలో { $amount } అనే మొత్తం ఉంది. అతి చిన్న నోటు { $note } అయితే అది ఇవ్వడం కుదరదు. ఇంకా చిన్న నోటు ఎంచుకోండి.
setup_no_sets = సెట్లే లేని ఆటలో ఇళ్లకు సెట్ ఉండాలనడం కుదరదు. సెట్లు పెట్టండి, లేదా సెట్ లేకుండానే కట్టనివ్వండి.
setup_no_jail_turns = జైల్లో వంతులే లేని ఆటలో డబుల్‌తో విడుదల కుదరదు. జైల్లో వంతులు పెట్టండి, లేదా ఆ డబుల్ రూల్ తీసేయండి.
setup_no_free_square = గల్లా గెలుచుకునే ఫ్రీ గడి ఈ బోర్డులో లేదు. అది ఉన్న బోర్డు ఎంచుకోండి, లేదా గల్లా తీసేయండి.
setup_over_limit = ఈ బోర్డులో 2 నుంచి { $most } ప్లేయర్లు ఆడొచ్చు, { $found } కాదు. { $rule }={ $found } అనే సొంత రూల్ పెడితే అందరూ ఆడొచ్చు.
setup_raised = అందరూ ఆడేలా { $most } వరకు పెంచాం
setup_exact_count = ఈ ఆటకు సరిగ్గా { $most } ప్లేయర్లు కావాలి, { $found } కాదు. "{ $rule }" అనే సొంత రూల్‌తో దాన్ని మార్చొచ్చు.
setup_count = ఈ ఆటకు { $least } నుంచి { $most } ప్లేయర్లు కావాలి, { $found } కాదు.
setup_lone_bot = ఒక్క బాట్‌కు ఆడేందుకు తోడు లేదు. ప్లేయర్‌ను లేదా ఇంకో బాట్‌ను చేర్చండి.
setup_no_bots = ఈ ఆటలో ఎంచుకోవడానికి బాట్లు లేవు. బదులుగా పేర్లు ఇవ్వండి.
setup_name_blank = పేరు ఖాళీగా ఉండకూడదు. కనీసం ఒక అక్షరం రాయండి.
setup_name_too_long = పేరు { $most } అక్షరాలు మించకూడదు. చిన్న పేరు రాయండి.
setup_name_control = పేరులో { $code } అనే కంట్రోల్ క్యారెక్టర్ ఉండకూడదు. అది లేకుండా రాయండి.

start_welcome = pasa: రెండు బోర్డు ఆటలు
start_phones = ఫోన్లలో ఆడండి
start_phones_blurb = మీ నెట్‌వర్క్‌లోని అందరూ కోడ్ స్కాన్ చేసి చేరతారు
start_continue = కొనసాగించండి
setup_start = మొదలుపెట్టండి
setup_go_back = వెనక్కి
setup_no_change = మార్పు వద్దు
setup_house_rules = సొంత రూల్స్
setup_rules_unchanged = ఈ బోర్డులో ఉన్నట్టే
setup_rules_set_aside = ఈ బోర్డుకు వర్తించని మీ మార్పులు
setup_bots = బాట్లు
setup_bot_if_alone = మీరొక్కరే ఉంటే ఒకటి
setup_add_bot = బాట్‌ను చేర్చండి
setup_remove_bots = అన్నీ తీసేయండి
setup_how_many = ఎంతమంది ప్లేయర్లు? (1 నుంచి { $most }; ఒక్కరే అయితే కంప్యూటర్‌తో ఆట)
setup_how_many_besides = ఎంతమంది ప్లేయర్లు? (1 నుంచి { $most }, కంప్యూటర్ కాకుండా)
setup_name_of = ప్లేయర్ { $number } పేరు
