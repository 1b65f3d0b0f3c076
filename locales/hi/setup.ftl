setup_offer =
    { $id ->
        [race_snakes] साँप-सीढ़ी
        [race_classic] दौड़
        [business_family] परिवार वाला व्यापार
        [business_classic] व्यापार
        [business_evening] एक शाम वाला व्यापार
        [business_metro] व्यापार (मेट्रो)
        [business_metro_boxed] मेट्रो के डिब्बे वाला बिज़नेस
       *[business_boxed] डिब्बे वाला व्यापार
    }
setup_offer_blurb =
    { $id ->
        [race_snakes] सीढ़ी से ऊपर, साँप से नीचे, 100 तक
        [race_classic] एक पासे से मंज़िल तक की दौड़
        [business_family] छोटा खेल, जुर्माना नहीं, खरीदने में फ़ायदा
        [business_classic] शहर खरीदें, किराया कमाएँ
        [business_evening] पूरा खेल, एक ही बैठक में
        [business_metro] 40 खानों का अलग बोर्ड
        [business_metro_boxed] 40 खाने, स्टेशन और फेंटे हुए कार्ड
       *[business_boxed] पूरा खेल, आखिरी खिलाड़ी तक
    }
setup_offer_fit =
    { $id ->
        [race_snakes] उम्र 4+, 4–7 मिनट
        [race_classic] उम्र 4+, 2–6 मिनट
        [business_family] उम्र 7+, 7–10 मिनट
        [business_classic] उम्र 8+, 9–35 मिनट
        [business_evening] उम्र 10+, 15–55 मिनट
        [business_metro] उम्र 8+, 10–60 मिनट
        [business_metro_boxed] उम्र 10+, 25–55 मिनट
       *[business_boxed] उम्र 10+, 55–120 मिनट
    }

setup_edition = बोर्ड
setup_edition_help = यह बोर्ड: { $blurb }।
setup_lot = सीटें
setup_lot_help = पहली बारी किसकी, और उसके बाद किसकी।
setup_lot_value =
    { $by_lot ->
        [yes] पर्ची से
       *[no] लिखे हुए क्रम में
    }
setup_dice = पासे
setup_dice_help = अपने पासे हों तो उन्हें खुद फेंकें, और जो आए वह लिखें।
setup_dice_value =
    { $real ->
        [yes] आपके पासे, हिसाब pasa रखेगा
       *[no] pasa फेंकेगा
    }

setup_not_offered = यह सूची में नहीं है। सूची में से चुनें।
setup_dead_end = तब दौड़ पूरी नहीं हो सकेगी: नंबर { $position } से मंज़िल तक किसी भी तरह नहीं पहुँचा जा सकता। मंज़िल या जीत का नियम बदलें।
setup_note_too_large = इस खेल में { $amount } की एक रकम है, जो सबसे छोटा नोट { $note } का होने पर नहीं दी जा सकती। इससे छोटा नोट चुनें।
setup_no_sets = जिस खेल में सेट ही नहीं, उसमें मकान के लिए सेट ज़रूरी नहीं हो सकता। या तो सेट रखें, या बिना सेट के मकान बनने दें।
setup_no_jail_turns = जेल में कोई बारी ही न हो तो डबल से जेल नहीं खुल सकती। जेल की बारियाँ रखें, या यह नियम बंद करें।
setup_no_free_square = इस बोर्ड पर कोई खाली खाना नहीं है जहाँ गुल्लक मिल सके। दूसरा बोर्ड चुनें, या गुल्लक बंद करें।
setup_over_limit = इस बोर्ड पर 2 से { $most } खिलाड़ी बैठते हैं, { $found } नहीं। अपना नियम { $rule }={ $found } रखें, तो सब बैठ जाएँगे।
setup_raised = सबके बैठने के लिए बढ़ाकर { $most }
setup_exact_count = इस खेल में ठीक { $most } खिलाड़ी चाहिए, { $found } नहीं। यह गिनती "अपने नियम" में "{ $rule }" से बदली जा सकती है।
setup_count = इस खेल में { $least } से { $most } खिलाड़ी चाहिए, { $found } नहीं।
setup_lone_bot = अकेला बॉट किसके साथ खेले? कोई खिलाड़ी या एक और बॉट जोड़ें।
setup_no_bots = इस खेल में चुनने के लिए बॉट नहीं हैं। खिलाड़ियों के नाम दें।
setup_name_blank = नाम खाली नहीं हो सकता। कम से कम एक अक्षर लिखें।
setup_name_too_long = नाम में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं। छोटा नाम लिखें।
setup_name_control = नाम में कंट्रोल कैरेक्टर { $code } नहीं हो सकता। उसके बिना लिखें।

start_welcome = pasa: दो बोर्ड गेम
start_phones = फ़ोन पर खेलें
start_phones_blurb = आपके Wi-Fi पर सब लोग कोड स्कैन करके जुड़ें
start_continue = आगे खेलें
setup_start = शुरू करें
setup_go_back = लौटें
setup_no_change = यही रहने दें
setup_house_rules = अपने नियम
setup_rules_unchanged = जैसे इस बोर्ड में हैं
setup_rules_set_aside = आपके ये बदलाव यहाँ लागू नहीं
setup_bots = बॉट
setup_bot_if_alone = एक, अगर कोई और न हो
setup_add_bot = बॉट जोड़ें
setup_remove_bots = सारे बॉट हटाएँ
setup_how_many = कितने खिलाड़ी? (1 से { $most }; 1 हो तो खेल कंप्यूटर के साथ)
setup_how_many_besides = कितने खिलाड़ी? (1 से { $most }, कंप्यूटर के अलावा)
setup_name_of = खिलाड़ी { $number } का नाम
