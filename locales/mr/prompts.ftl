prompt_round =
    { $money ->
        [yes] फेरी { $round } संपली. सगळ्यांचे पैसे आणि जागा दाखवू?
       *[no] फेरी { $round } संपली. सगळ्यांचे आकडे दाखवू?
    }
prompt_dice =
    { $count ->
        [1] { $name }, तुमचा फासा टाका. काय पडलं?
       *[other] { $name }, तुमचे फासे टाका. काय पडलं?
    }
prompt_throw_cancelled = दान सांगण्याआधीच चाल मागे घेतली.
prompt_slip = खेळ चुकून संपला असेल तर चाल अजूनही मागे घेता येईल.
prompt_finish = खेळ आत्ताच संपवायचा?
prompt_finish_now = संपवा
prompt_go_back = मागे जा
prompt_report = रिपोर्ट
prompt_leave = बाहेर पडा
prompt_no_hints = या खेळात सल्ला मिळत नाही.

menu_new_game = नवा खेळ
menu_play_round = एक फेरी खेळा
menu_statistics = खेळाडूंचे आकडे
menu_instructions = कसं खेळायचं
menu_exit = बाहेर पडा
menu_no_game = अजून खेळ सुरू नाही. सुरू करायला आधी 1 निवडा.
menu_game_over = हा खेळ संपला आहे. नव्या खेळासाठी 1 निवडा.

cue_enter = { "[" }Enter: { $usual }]
cue_numbers = 1 ते { $most }
cue_range = { $least } ते { $most }
cue_site = नंबर किंवा नाव
cue_site_move = यादीतली एखादी चाल
cue_amount = रक्कम
cue_your_dice = तुमचे फासे
cue_faces =
    { $count ->
        [1] 1 ते 6
       *[other] दोन अंक, जसे 3 4
    }

help_tip = नुसतं Enter दाबलं की नेहमीचं उत्तर जातं. आणखी काय करता येईल ते पाहायला { $help } लिहा.
help_heading = तुम्ही हे लिहू शकता:
help_beginnings = मराठी शब्द पूर्ण लिहा. इंग्रजी शब्दांची सुरुवातीची अक्षरं पुरतात; फक्त { $undo }, { $finish } आणि { $quit } पूर्ण लिहा.
meaning_faces = तुमच्या फाशांवर जे पडलं ते
meaning_continue = पुढच्या फेरीला जा
meaning_show = सगळ्यांचा पूर्ण हिशोब
meaning_board = बोर्ड पाहा
meaning_log = मागचे काही डाव पुन्हा पाहा
meaning_rules = या खेळाचे नियम
meaning_help = ही यादी
meaning_hint = सर्वात चांगली चाल, आणि जिंकण्याची शक्यता
meaning_undo = शेवटची चाल मागे घ्या
meaning_finish = कर्ज रद्द करून खेळ आत्ताच संपवा; जे पुढे आहेत ते जिंकतील
meaning_quit = खेळातून बाहेर पडा

typing_unknown = { $typed } हे उत्तर इथे चालत नाही.
typing_try_help = काय चालतं ते पाहायला { $help } लिहा.
typing_did_you_mean = तुम्हाला "{ $nearest }" म्हणायचंय का?
typing_ambiguous = { $typed } म्हणजे { $candidates } असू शकतं. आणखी थोडं लिहा.
typing_in_full = "{ $word }" म्हणायचं असेल तर ते पूर्ण लिहा.
typing_not_now = "{ $word }" हे या प्रश्नाचं उत्तर नाही. काय चालतं ते पाहायला { $help } लिहा.
typing_not_a_move = { $typed } ही चाल इथे नाही. यांतलं उत्तर द्या: { $options }.
typing_not_among = ते दिलेल्या पर्यायांत नाही. { $words } लिहा.
typing_no_site = तुमच्याकडे { $typed } नावाची जागा नाही.
typing_sites = { $sites } निवडा.
typing_site_needed = "{ $word }" लिहून पुढे जागेचं नाव लिहा: { $sites }.
typing_move_needed = काय करायचं आणि कोणत्या जागेचं ते सांगा: { $moves }.
typing_amount = रक्कम पूर्ण रुपयांत लिहा, जसं "{ $word } 500".
typing_terms = ही ऑफर नाही. प्रोग्राम ऑफर अशी लिहितो: { $example }
typing_number =
    { $most ->
        [1] इथे 1 हा एकच नंबर आहे.
       *[other] ते दिलेल्या पर्यायांत नाही. 1 ते { $most } यांमधला नंबर लिहा.
    }
typing_faces =
    { $count ->
        [1] फाशावर जे पडलं ते लिहा: 1 ते 6 यांमधला एक अंक.
       *[other] प्रत्येक फाशावर जे पडलं ते लिहा: 1 ते 6 यांमधले दोन अंक, जसे 3 4.
    }

ring_legend = किंमत दिसली तर जागा विकायला आहे; [{ $token }] म्हणजे जागा कोणाची, आणि [{ $token }{ $house }] म्हणजे घर.
replay_next_turn = पुढचा डाव
replay_unfinished = गोष्ट इथेच थांबते: हा खेळ अजून संपलेला नाही.
output_unwritable = आउटपुट लिहिता येत नाही: { $cause }.
