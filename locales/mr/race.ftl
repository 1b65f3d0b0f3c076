race_ask_throw =
    { $again ->
        [yes] पुन्हा { $name } यांचाच डाव.
       *[no] { $name } यांचा डाव.
    }
race_starts = { $name } यांची सोंगटी 0 वर आहे.
race_throws = { $name } यांचं दान: { $face }.
race_overshoots = इतक्याने मुक्काम ओलांडला जाईल, म्हणून { $name } यांची सोंगटी तिथेच राहील. आणखी बरोबर { $needs } एवढंच दान हवं.
race_waits = { $name } यांची सोंगटी तिथेच राहील. सुरुवात करायला { $faces } हे दान हवं.
race_bounces = जास्त पडलं: { $name } यांची सोंगटी { $goal } गाठून परत { $to } वर आली.
race_throws_again = सहा पडले! { $name } यांना पुन्हा टाकायला मिळेल.
race_third_six =
    { $stays ->
        [yes] तिसऱ्यांदा सहा! { $name } यांची सोंगटी { $to } वरच राहील. आता पुढच्या खेळाडूचा डाव.
       *[no] तिसऱ्यांदा सहा! { $name } यांची सोंगटी परत { $to } वर गेली. आता पुढच्या खेळाडूचा डाव.
    }
race_knocks = { $name } यांनी { $from } वर येऊन { $other } यांची सोंगटी मारली. ती परत सुरुवातीला गेली.
race_goes_back = { $from } हा शिक्षेचा चौकोन: { $name } यांची सोंगटी { $by } चौकोन मागे, { $to } वर आली.
race_slides = सापाने गिळलं! { $name } यांची सोंगटी { $from } वरून घसरून { $to } वर आली.
race_climbs = शिडी मिळाली! { $name } यांची सोंगटी { $from } वरून चढून { $to } वर गेली.
race_last_throws =
    { $count ->
        [1] { $name } यांनी मुक्काम गाठला! बरोबरी करायला { $others } यांना एक शेवटचा डाव मिळेल.
       *[other] { $name } यांनी मुक्काम गाठला! बरोबरी करायला { $others } यांना प्रत्येकी एक शेवटचा डाव मिळेल.
    }
race_position = { $name } यांची सोंगटी { $position } वर आहे
    .page = { $name } यांची सोंगटी { $position } वर आहे.
race_score = { $position } वर
race_so_far = आतापर्यंत
race_summary =
    { $throws ->
        [1] 1 दान
       *[other] { $throws } दानं
    }, { $penalties } शिक्षा, { $to_go } चौकोन बाकी
race_summary_with_ladders =
    { $throws ->
        [1] 1 दान
       *[other] { $throws } दानं
    }, { $snakes } साप, { $ladders ->
        [1] 1 शिडी
       *[other] { $ladders } शिड्या
    }, { $to_go } चौकोन बाकी

race_start = सुरुवात
race_goal = मुक्काम
race_jump_origin = { $from } वरून
race_legend_penalty =
    { $snakes ->
        [yes] < साप
       *[no] < शिक्षेचा चौकोन
    }
race_legend_ladder = > शिडी
race_legend_goal = | मुक्काम ({ $goal })

race_rules_start = { $players } खेळाडू 0 वरून सुरुवात करतात. मुक्काम { $goal } वर आहे.
race_rules_round = एका फेरीत प्रत्येकाने एक फासा टाकायचा, आणि पडेल तेवढं पुढे जायचं.
race_rules_jump = { $from } वरून { $to } वर
race_rules_penalties =
    { $snakes ->
        [yes] सोंगटी सापाच्या तोंडावर थांबली की खाली घसरते: { $jumps }. नुसती ओलांडून गेली तर काही होत नाही.
       *[no] सोंगटी शिक्षेच्या चौकोनावर थांबली की मागे जाते: { $jumps }. नुसती ओलांडून गेली तर काही होत नाही.
    }
race_rules_ladders = सोंगटी शिडीच्या पायाशी थांबली की वर चढते: { $jumps }.
race_rules_start_on = { $faces } हे दान पडेपर्यंत सोंगटी 0 वरच राहते. ते पडलं की ती तेवढीच पुढे जाते.
race_rules_six_again = सहा पडले की पुन्हा टाकायला मिळतं, सोंगटी हलली नाही तरीही.
race_rules_third_six =
    सलग तिसऱ्यांदा सहा पडले तर ते चालत नाहीत. पुढच्या खेळाडूचा डाव येतो, आणि तुमची सोंगटी { $restarts ->
        [yes] परत 0 वर
       *[no] या तीन दानांआधी होती तिथे परत
    } जाते.
race_rules_knock_back = सोंगटी शेवटी जिथे थांबते (उडी असेल तर उडीनंतर), तिथल्या दुसऱ्या सोंगट्या परत 0 वर जातात. मुक्कामावरची सोंगटी सुरक्षित असते.
race_rules_reach = { $goal } वर किंवा त्यापुढे पोहोचलात की जिंकलात.
race_rules_exact = बरोबर { $goal } वर पोहोचलात की जिंकलात. त्यापुढे नेणारं दान पडलं तर सोंगटी हलत नाही.
race_rules_bounce = बरोबर { $goal } वर पोहोचलात की जिंकलात. जास्त पडलं तर सोंगटी तिथपर्यंत जाऊन उरलेले चौकोन मागे येते.
race_rules_first_wins = जे सर्वात आधी पोहोचतील ते लगेच जिंकतात.
race_rules_draw = फेरी नेहमी शेवटपर्यंत खेळली जाते. एकाच फेरीत अनेक जण पोहोचले तर बरोबरी होते.

rule_goal = मुक्काम
rule_goal_meaning = या नंबरपर्यंत पोहोचायचं.
rule_players = खेळाडू
rule_players_meaning = किती जण खेळणार.
rule_finish = शेवटी जास्त पडलं तर
rule_finish_meaning = मुक्कामाच्या पुढे नेणारं दान पडलं तर काय होतं.
rule_finish_value =
    { $word ->
        [exact] सोंगटी तिथेच
        [bounce] उरलेलं मागे
       *[reach] तरीही विजय
    }
rule_first_wins = आधी पोहोचा, लगेच जिंका
rule_first_wins_meaning = खेळ लगेच संपतो. नाहीतर बाकीचे फेरी पूर्ण करतात, आणि बरोबरी होऊ शकते.
rule_start_on = सुरुवातीला हवं असलेलं दान
rule_start_on_meaning = हे दान पडेपर्यंत सोंगटी सुरुवातीलाच थांबते.
rule_start_on_value =
    { $word ->
        [any] कुठलंही
        [six] 6
        [one_or_six] 1 किंवा 6
       *[other] 1
    }
rule_six_again = सहा पडल्यावर पुन्हा
rule_six_again_meaning = सहा पडले की पुन्हा टाकायला मिळतं.
rule_third_six = सलग तीनदा सहा
rule_third_six_meaning = सहा पडल्यावर पुन्हा टाकायला मिळत असेल, तर सलग तिसऱ्यांदा सहा पडल्यावर काय होतं.
rule_third_six_value =
    { $word ->
        [cancels] तिन्ही दानं रद्द
        [restarts] परत सुरुवातीला
       *[plays] खेळत राहा
    }
rule_knock_back = सोंगटी मारणं
rule_knock_back_meaning = दुसऱ्याच्या सोंगटीवर थांबलात की ती सोंगटी परत सुरुवातीला जाते.

race_chained_jumps =
    { $count ->
        [1] लक्ष द्या: { $squares } इथली उडी संपते तिथेच दुसरी सुरू होते. एका चालीत फक्त पहिलीच उडी होते.
       *[other] लक्ष द्या: { $squares } इथल्या उड्या संपतात तिथेच दुसऱ्या सुरू होतात. एका चालीत फक्त पहिलीच उडी होते.
    }

race_place_advice = सोंगटी फक्त तिथे ठेवली जाईल: बाकी काही बदलणार नाही.
race_placed = दुरुस्ती: { $name } यांची सोंगटी आता { $to } वर आहे.
race_place_undone = { $name } यांच्या सोंगटीची दुरुस्ती मागे घेतली.
race_place_before_goal = मुक्काम फासा टाकूनच गाठता येतो. 0 ते { $last } यांमधला चौकोन निवडा.
race_place_on_jump = सोंगटी { $square } वर थांबत नाही, तिथून ती { $to } वर जाते. ती जिथे थांबते तो चौकोन निवडा.
race_place_out_of_reach = कुठल्याच दानांनी सोंगटी { $square } वर येऊ शकत नाही. दुसरा चौकोन निवडा.
