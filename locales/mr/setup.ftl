setup_offer =
    { $id ->
        [race_snakes] सापशिडी
        [race_classic] शर्यत
        [business_family] व्यापार (फॅमिली)
        [business_classic] व्यापार
        [business_evening] एका संध्याकाळचा व्यापार
        [business_metro] व्यापार (मेट्रो)
        [business_metro_boxed] मेट्रो बॉक्समधला व्यापार
       *[business_boxed] बॉक्समधला व्यापार
    }
setup_offer_blurb =
    { $id ->
        [race_snakes] शिडीने वर, सापाने खाली, 100 पर्यंत
        [race_classic] एका फाशाने मुक्कामापर्यंत धाव
        [business_family] छोटा खेळ, दंड नाही, खरेदीत फायदा
        [business_classic] शहरं विकत घ्या, भाडं कमवा
        [business_evening] पूर्ण खेळ, एकाच बैठकीत
        [business_metro] 40 चौकोनांचा वेगळा बोर्ड
        [business_metro_boxed] 40 चौकोन, स्टेशनं आणि पिसलेली कार्डं
       *[business_boxed] पूर्ण खेळ, एकच खेळाडू उरेपर्यंत
    }
setup_offer_fit =
    { $id ->
        [race_snakes] वय 4+, 4–7 मिनिटं
        [race_classic] वय 4+, 2–6 मिनिटं
        [business_family] वय 7+, 7–10 मिनिटं
        [business_classic] वय 8+, 9–35 मिनिटं
        [business_evening] वय 10+, 15–55 मिनिटं
        [business_metro] वय 8+, 10–60 मिनिटं
        [business_metro_boxed] वय 10+, 25–55 मिनिटं
       *[business_boxed] वय 10+, 55–120 मिनिटं
    }

setup_edition = बोर्ड
setup_edition_help = हा बोर्ड: { $blurb }.
setup_lot = सीट
setup_lot_help = पहिला डाव कोणाचा, आणि नंतर कोणाचा.
setup_lot_value =
    { $by_lot ->
        [yes] चिठ्ठ्या टाकून
       *[no] दिलेल्या क्रमाने
    }
setup_dice = फासे
setup_dice_help = स्वतःचे फासे असतील तर ते तुम्ही टाका, आणि जे पडेल ते लिहा.
setup_dice_value =
    { $real ->
        [yes] तुमचे स्वतःचे; हिशोब pasa ठेवेल
       *[no] pasa टाकेल
    }

setup_not_offered = ते इथे नाही. यादीतलं एक निवडा.
setup_dead_end = मग शर्यत पूर्ण होणार नाही: चौकोन { $position } इथून कुठल्याच दानांनी मुक्काम गाठता येत नाही. मुक्काम बदला, किंवा "शेवटी जास्त पडलं तर" हा नियम बदला.
setup_note_too_large = या खेळात { $amount } अशी एक रक्कम आहे. सर्वात लहान नोट { $note } असताना ती देता येत नाही. आणखी लहान नोट निवडा.
setup_no_sets = खेळात सेटच नसतील तर बांधायला सेटची अट ठेवता येत नाही. सेट ठेवा, किंवा सेटशिवाय बांधू द्या.
setup_no_jail_turns = जेलचे डावच नसतील तर डबलने सुटका होऊ शकत नाही. जेलचे डाव ठेवा, किंवा डबलने सुटकेचा नियम बंद करा.
setup_no_free_square = गल्ला जिंकायला या बोर्डवर मोकळा चौकोन नाही. तो असलेला बोर्ड निवडा, किंवा गल्ला बंद करा.
setup_over_limit = या बोर्डवर 2 ते { $most } खेळाडू चालतात, { $found } नाही. { $rule }={ $found } हा घरचा नियम लावला तर सगळ्यांना खेळता येईल.
setup_raised = सगळ्यांना खेळता यावं म्हणून वाढवून { $most }
setup_exact_count = या खेळाला बरोबर { $most } खेळाडू लागतात, { $found } नाही. "{ $rule }" या घरच्या नियमाने ते बदलता येतं.
setup_count = या खेळाला { $least } ते { $most } खेळाडू लागतात, { $found } नाही.
setup_lone_bot = एकटा बॉट कोणाशी खेळणार? एक खेळाडू किंवा आणखी एक बॉट जोडा.
setup_no_bots = या खेळात निवडायला बॉट नाहीत. त्याऐवजी नावं द्या.
setup_name_blank = नाव रिकामं चालत नाही. कमीत कमी एक अक्षर लिहा.
setup_name_too_long = नावात जास्तीत जास्त { $most } अक्षरं चालतात. छोटं नाव लिहा.
setup_name_control = नावात { $code } हे कंट्रोल कॅरेक्टर चालत नाही. ते वगळून लिहा.

start_welcome = pasa: दोन बोर्ड गेम
start_phones = फोनवर खेळा
start_phones_blurb = तुमच्या नेटवर्कवरचे सगळे जण कोड स्कॅन करून खेळात येतात
start_continue = पुढे खेळा
setup_start = सुरू करा
setup_go_back = मागे जा
setup_no_change = बदल नाही
setup_house_rules = घरचे नियम
setup_rules_unchanged = या बोर्डमध्ये आहेत तसेच
setup_rules_set_aside = या बोर्डला लागू नसलेले तुमचे बदल
setup_bots = बॉट
setup_bot_if_alone = सोबत कोणी नसेल तर एक
setup_add_bot = बॉट जोडा
setup_remove_bots = सगळे बॉट काढा
setup_how_many = किती खेळाडू? (1 ते { $most }; सोबत कोणी नसेल तर कॉम्प्युटरशी खेळाल)
setup_how_many_besides = किती खेळाडू? (1 ते { $most }, कॉम्प्युटर सोडून)
setup_name_of = { $number } नंबरच्या खेळाडूचं नाव
