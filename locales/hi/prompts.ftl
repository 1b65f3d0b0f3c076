prompt_round =
    { $money ->
        [yes] राउंड { $round } पूरा हुआ। सबके पैसे और जगहें दिखाएँ?
       *[no] राउंड { $round } पूरा हुआ। सबका हाल दिखाएँ?
    }
prompt_dice =
    { $count ->
        [1] { $name }, अपना पासा फेंकें। क्या आया?
       *[other] { $name }, अपने पासे फेंकें। क्या आया?
    }
prompt_throw_cancelled = पासों के अंक बताने से पहले ही चाल वापस ली गई।
prompt_slip = खेल किसी भूल से खत्म हुआ हो, तो चाल अब भी वापस ली जा सकती है।
prompt_finish = खेल अभी खत्म करें?
prompt_finish_now = खत्म करें
prompt_go_back = लौटें
prompt_report = रिपोर्ट
prompt_leave = निकलें
prompt_no_hints = इस खेल में सलाह नहीं मिलती।

menu_new_game = नया खेल
menu_play_round = एक राउंड खेलें
menu_statistics = खिलाड़ियों का हिसाब
menu_instructions = कैसे खेलें
menu_exit = निकलें
menu_no_game = अभी कोई खेल नहीं है। शुरू करने के लिए पहले 1 चुनें।
menu_game_over = यह खेल खत्म हो चुका है। नए खेल के लिए 1 चुनें।

cue_enter = { "[" }Enter: { $usual }]
cue_numbers = 1 से { $most }
cue_range = { $least } से { $most }
cue_site = नंबर या नाम
cue_site_move = सूची में से कोई चाल
cue_amount = रकम
cue_your_dice = आपके पासे
cue_faces =
    { $count ->
        [1] 1 से 6
       *[other] दो अंक, जैसे 3 4
    }

help_tip = सिर्फ़ Enter दबाएँ तो पहले से सुझाया जवाब चुना जाएगा। बाकी जवाब देखने के लिए { $help } लिखें।
help_heading = इनमें से लिखें:
help_beginnings = हिंदी शब्द पूरे लिखें। अंग्रेज़ी शब्दों के शुरू के अक्षर ही काफ़ी हैं, बस { $undo }, { $finish } और { $quit } पूरे लिखें।
meaning_faces = आपके अपने पासों पर जो आया
meaning_continue = अगले राउंड पर चलें
meaning_show = सबका पूरा हिसाब
meaning_board = बोर्ड देखें
meaning_log = पिछली बारियाँ फिर देखें
meaning_rules = इस खेल के नियम
meaning_help = यही सूची
meaning_hint = सबसे अच्छी चाल, और जीत की उम्मीद
meaning_undo = पिछली चाल वापस लें
meaning_finish = कर्ज़ माफ़ करके खेल अभी खत्म करें; जो आगे है, जीत उसकी
meaning_quit = खेल बंद करके निकलें

typing_unknown = { $typed } इस सवाल का जवाब नहीं है।
typing_try_help = जवाब देखने के लिए { $help } लिखें।
typing_did_you_mean = कहीं आपका मतलब "{ $nearest }" तो नहीं?
typing_ambiguous = { $typed } का मतलब { $candidates } हो सकता है। थोड़ा और लिखें।
typing_in_full = आपका मतलब "{ $word }" है, तो पूरा लिखें।
typing_not_now = "{ $word }" इस सवाल का जवाब नहीं है। जवाब देखने के लिए { $help } लिखें।
typing_not_a_move = यहाँ { $typed } नाम की कोई चाल नहीं है। जवाब में { $options } लिखें।
typing_not_among = यह दिए हुए जवाबों में नहीं है। { $words } लिखें।
typing_no_site = आपके पास { $typed } नाम की कोई जगह नहीं है।
typing_sites = { $sites } चुनें।
typing_site_needed = "{ $word }" के बाद जगह का नाम लिखें: { $sites }।
typing_move_needed = बताएँ कि क्या करना है, और किस जगह का: { $moves }।
typing_amount = रकम पूरे रुपयों में लिखें, जैसे "{ $word } 500"।
typing_terms = यह पेशकश नहीं है। प्रोग्राम उसे ऐसे लिखता है: { $example }
typing_number =
    { $most ->
        [1] यहाँ सिर्फ़ नंबर 1 है।
       *[other] यह दिए हुए जवाबों में नहीं है। 1 से { $most } तक का कोई नंबर लिखें।
    }
typing_faces =
    { $count ->
        [1] पासे पर जो आया, वह लिखें: 1 से 6 तक का एक अंक।
       *[other] हर पासे पर जो आया, वह लिखें: 1 से 6 तक के दो अंक, जैसे 3 4।
    }

ring_legend = दाम लिखा हो तो जगह बिकाऊ है; [{ $token }] यानी जगह किसकी है, और [{ $token }{ $house }] यानी मकान।
replay_next_turn = अगली बारी
replay_unfinished = कहानी यहीं तक है: यह खेल अभी अधूरा है।
output_unwritable = आउटपुट लिखा नहीं जा सका: { $cause }।
