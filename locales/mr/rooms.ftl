room_opened = { $host } यांनी ही रूम बनवली.
room_joined = { $name } आता खेळात सामील.
room_renamed = { $former } यांचं नाव आता { $name } आहे.
room_host_returned = { $host } पुन्हा हजर, आणि पुन्हा होस्ट.
room_left = { $name } यांची आता सीट नाही.
room_new_host = आता { $host } होस्ट आहेत.
room_edition_chosen = खेळ ठरला: { $title }.
room_rules_changed = घरचे नियम बदलले आहेत.
room_dice_changed =
    { $are_real ->
        [yes] तुम्ही स्वतःच्या बोर्डवर, स्वतःच्या फाशांनी खेळाल.
       *[no] फासे pasa टाकेल.
    }
room_lot_changed =
    { $by_lot ->
        [yes] खेळण्याचा क्रम चिठ्ठ्या टाकून ठरेल.
       *[no] खेळण्याचा क्रम सीटप्रमाणे असेल.
    }
room_hints_changed =
    { $are_on ->
        [yes] सल्ला चालू आहे.
       *[no] सल्ला बंद आहे.
    }
room_started =
    { $by_lot ->
        [yes] चिठ्ठ्या टाकल्या. खेळण्याचा क्रम: { $names }.
       *[no] खेळण्याचा क्रम: { $names }.
    }
room_reopened = रूम पुढच्या खेळासाठी उघडी आहे.
room_seat_moved = { $name } यांची सीट दुसऱ्या डिव्हाइसवर गेली.
room_host_changed =
    { $was_away ->
        [yes] { $former } बराच वेळ गैरहजर आहेत, म्हणून आता { $host } होस्ट आहेत.
       *[no] { $former } यांनी { $host } यांना होस्ट केलं.
    }
room_finished = होस्ट { $host } यांनी खेळ संपवला.
room_stood_in =
    { $decides ->
        [yes] { $name } यांनी सीट परत घेईपर्यंत त्यांच्यासाठी कॉम्प्युटर खेळेल.
       *[no] { $name } यांनी सीट परत घेईपर्यंत त्यांचे फासे कॉम्प्युटर टाकेल.
    }
room_playing_again = { $name } पुन्हा खेळत आहेत.
room_timed_out = { $name } यांची वेळ संपली, म्हणून कॉम्प्युटर उत्तर देईल.
room_clock_set = आता प्रत्येक उत्तराला { $seconds } सेकंद आहेत.
room_clock_off = डावाचं घड्याळ बंद आहे.
room_clock_paused =
    { $is_paused ->
        [yes] घड्याळ थांबवलं आहे.
       *[no] घड्याळ पुन्हा चालू झालं.
    }
room_locked =
    { $is_locked ->
        [yes] रूम लॉक आहे: नव्या कोणालाही येता येणार नाही.
       *[no] लिंक असलेल्या कोणालाही रूममध्ये येता येईल.
    }
room_watcher_removed = होस्टने एका प्रेक्षकाला काढून रूम लॉक केली.
room_undo_asked = { $host } यांना शेवटची चाल मागे घ्यायची आहे. पुन्हा तेच दान पडेल.
room_undo_awaited = चाल मागे घ्यायला { $names } यांचा होकार यायचा आहे.
room_undo_declined = { $name } यांचं म्हणणं: चाल आहे तशीच राहू द्या.

room_note_left = { $name } यांची सीट आता या डिव्हाइसवर नाही.
room_note_removed = होस्टने { $name } यांना खेळातून काढलं.
room_note_moved_here = { $name } यांची सीट या डिव्हाइसवर आली.
room_note_became_host = आता तुम्ही होस्ट आहात.
room_note_ceased_to_host = आता तुम्ही होस्ट नाही; { $host } होस्ट आहेत.
room_note_watching = आता तुम्ही फक्त पाहत आहात.

room_title = { $host } यांची रूम
room_lobby = लॉबी
room_turn =
    { $is_asked ->
        [yes] { $name }, तुमचा डाव
       *[no] { $name } यांचा डाव चालू
    }
room_answer =
    { $is_asked ->
        [yes] { $name }, उत्तर द्या
       *[no] { $name } यांचं उत्तर यायचंय
    }
room_watching = तुम्ही फक्त पाहत आहात.
room_watching_full = सगळ्या सीट भरल्या आहेत, पण तुम्ही पाहू शकता.
room_awaiting_start = तुम्ही खेळात आहात. { $host } खेळ सुरू करतील.
room_awaiting_rematch = { $host } यांना पुन्हा खेळ सुरू करता येईल.
room_link_advice =
    { $has_started ->
        [yes] ही लिंक असलेल्या कोणालाही खेळ पाहता येईल.
       *[no] खेळात यायला स्कॅन करा, किंवा लिंक पाठवा.
    }
room_code_advice = हा कोड { $name } यांच्या नव्या फोनवर स्कॅन करा. तो एकदाच चालतो; मग जुन्या फोनवर फक्त पाहता येतं.
room_link_is_local = ही लिंक फक्त याच कॉम्प्युटरवर चालते. फोनसाठी हे चालवा: { $command }

room_start_against_bot = कॉम्प्युटरविरुद्ध
room_start_once_joined =
    { $missing ->
        [1] आणखी कोणी आल्यावर
       *[other] आणखी { $missing } जण आल्यावर
    }
room_remove =
    { $is_own ->
        [yes] सीट सोडा
       *[no] काढा
    }
room_remove_spoken =
    { $is_own ->
        [yes] सीट सोडा: { $name }
       *[no] काढा: { $name }
    }
room_rename_spoken = नाव बदला: { $name }
room_move = फोन बदला
room_move_spoken = { $name } यांचा फोन बदला
room_make_host = होस्ट बनवा
room_make_host_spoken = होस्ट बनवा: { $name }
room_let_bot = बॉटला खेळू द्या
room_let_bot_spoken = { $name } यांच्यासाठी बॉटला खेळू द्या
room_seat_back =
    { $is_own ->
        [yes] सीट परत घ्या
       *[no] सीट परत द्या
    }
room_seat_back_spoken =
    { $is_own ->
        [yes] { $name } यांच्यासाठी सीट परत घ्या
       *[no] { $name } यांना सीट परत द्या
    }

room_no_seat = त्यासाठी या रूममध्ये सीट आणि तिचं टोकन हवं. खेळात या, किंवा होस्टला तुमची सीट इथे हलवायला सांगा.
room_not_host = ते फक्त होस्ट { $host } यांनाच करता येतं.
room_not_your_move = आत्ता { $name } यांची चाल आहे.
room_bots_move = आत्ता कॉम्प्युटरची चाल आहे.
room_bad_code = तो कोड या रूममधल्या सीटचा नाही. होस्टकडे नवा मागा.
room_code_used = तो कोड वापरून झाला आहे. होस्टकडे नवा मागा.
room_code_too_old = तो कोड दहा मिनिटांपेक्षा जुना आहे. होस्टकडे नवा मागा.
room_seated_already = या लिंकने तुमच्या सीटसोबत { $name } यांची सीटही या डिव्हाइसवर येईल.
room_no_such_seat = या रूममध्ये अशी सीट नाही.
room_stale = तेवढ्यात रूममधला खेळ पुढे गेला, म्हणून काही केलं नाही. पुन्हा पाहा.
room_has_started = खेळ आधीच सुरू झाला आहे. तुम्ही तो पाहू शकता.
room_not_started = खेळ अजून सुरू झालेला नाही. तो होस्टने सुरू करायचा.
room_not_over = त्यासाठी खेळ संपलेला हवा. होस्टला तो कधीही संपवता येतो.
room_last_person = शेवटच्या व्यक्तीला रूम सोडता येत नाही. फक्त पेज बंद करा.
room_full = सगळ्या { $seats } सीट भरल्या आहेत. तुम्ही खेळ पाहू शकता.
room_too_few_seats = तसं केलं तर { $most } खेळाडूंनाच सीट राहतील, आणि { $found } जण आले आहेत.
room_unknown_level = { $level } असा बॉट नाही. लेव्हल या आहेत: { $levels }.
room_bad_rule = { $label }: { $problem }
room_bots_seat = ती सीट बॉटची आहे, माणसाची नाही.
room_hints_off = सल्ला बंद केलेला आहे.
room_bad_clock = डावाच्या घड्याळात { $least } ते { $most } सेकंद ठेवता येतात.
room_is_locked = ही रूम लॉक आहे. होस्टला ती उघडायला सांगा.
room_is_deleted = होस्टने ही रूम तिच्यातल्या खेळांसकट डिलीट केली.
room_too_many_reactions = पुढच्या प्रतिक्रियेआधी काही सेकंद थांबा.
room_too_many_changes = या रूममध्ये फार वेळा बदल झाले आहेत. नवी रूम बनवा.
room_not_stored = ते सेव्ह झालं नाही ({ $cause }), म्हणून काहीच बदललं नाही. पुन्हा करून पाहा.

room_unreadable = ही रूम वाचता येत नाही: { $cause }. पुन्हा करून पाहा.
room_in_use = ही रूम दुसऱ्या { $command } प्रोग्राममध्ये उघडी आहे. आधी तो बंद करा.
room_newer = ही रूम नव्या pasa प्रोग्रामने बनवली आहे. ती उघडायला pasa अपडेट करा.
room_damaged = या रूमच्या फाइलमधली ओळ { $line } खराब आहे. नवी रूम बनवा, किंवा खेळातलं काय उरलंय ते असं पाहा: { $command }
room_moves_lost = या रूमच्या खेळातल्या शेवटच्या चाली हरवल्या आहेत. नवी रूम बनवा, किंवा खेळातलं काय उरलंय ते असं पाहा: { $command }
room_its_game = या रूमचा खेळ
room_leave_game = आधी तिथून बाहेर पडा.
room_see_saves = नवी रूम बनवा, किंवा खेळातलं काय उरलंय ते असं पाहा: { $command }
