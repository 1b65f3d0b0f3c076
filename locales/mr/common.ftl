language_name = मराठी

list_and = { $others } आणि { $last }
list_or = { $others } किंवा { $last }
list_empty = काही नाही

game_business = व्यापार
game_race = शर्यत
edition_title = { $game } ({ $edition })
deck_chance = चान्स
deck_chest = कम्युनिटी चेस्ट

rival = कॉम्प्युटर
bot_easy = सोपा बॉट
bot_easy_plays = पैसे असले की विकत घेतो आणि बांधतो.
bot_miser = कंजूस बॉट
bot_miser_plays = कधीच काही विकत घेत नाही.
bot_normal = मध्यम बॉट
bot_normal_plays = किमतीपेक्षा जास्त कमाई दिसली तरच जागा घेतो.
bot_hard = वस्ताद बॉट
bot_hard_plays = प्रत्येक चाल शेकडो वेळा खेळून पाहतो.

round_number = फेरी { $round }
round_of_limit = फेरी { $round }/{ $limit }
throw_label = टाका

nothing_happened = अजून काहीच घडलेलं नाही.
recap_heading = { $title }, पुढे चालू: फेरी { $round }
undone_throw = { $name } यांचं दान ({ $faces }) मागे घेतलं.
undone_finish = खेळ संपवण्याचा निर्णय मागे घेतला.
undone_bots =
    { $count ->
        [1] त्यासोबत कॉम्प्युटरची 1 चालही मागे घेतली.
       *[other] त्यासोबत कॉम्प्युटरच्या { $count } चालीही मागे घेतल्या.
    }
undone_dice = पुन्हा तेच दान पडेल.
game_is_over = खेळ संपला आहे.
game_moved_on = तेवढ्यात खेळ पुढे गेला आहे.
move_not_now = ही चाल आत्ता खेळता येणार नाही.
move_not_stored = चाल सेव्ह झाली नाही ({ $cause }), म्हणून ती खेळली गेली नाही. पुन्हा करून पाहा.
faces_needed = हा खेळ खऱ्या फाशांचा आहे. काय पडलं ते सांगा.
faces_not_wanted = या खेळात फासे कॉम्प्युटर टाकतो.
nothing_to_undo = मागे घ्यायला काही नाही: अजून कोणीच चाल खेळलेली नाही.

nickname =
    { $number ->
        [1] वाघ
        [2] मोर
        [3] हत्ती
        [4] मुंगूस
        [5] वानर
        [6] सिंह
        [7] उंट
       *[8] ससा
    }
