race_ask_throw =
    { $again ->
        [yes] फिर से { $name } की बारी।
       *[no] { $name } की बारी।
    }
race_starts = { $name } की गोटी 0 पर है।
race_throws = { $name } के पासे पर { $face } आया।
race_overshoots = इतने में तो मंज़िल पार हो जाएगी, इसलिए गोटी वहीं रहेगी। { $name } को ठीक { $needs } और चाहिए।
race_waits = { $name } की गोटी अभी नहीं खुली। खुलने के लिए { $faces } चाहिए।
race_bounces = ज़्यादा आ गया: { $name } की गोटी { $goal } को छूकर वापस { $to } पर आ गई।
race_throws_again = छक्का! { $name } को एक बार और फेंकने को मिलेगा।
race_third_six =
    { $stays ->
        [yes] तीसरा छक्का! { $name } की गोटी { $to } पर ही रहेगी, और बारी खत्म।
       *[no] तीसरा छक्का! { $name } की गोटी वापस { $to } पर आ गई, और बारी खत्म।
    }
race_knocks = { $name } ने { $from } पर { $other } की गोटी काट दी। कटी गोटी वापस शुरू पर गई।
race_goes_back = { $from } पर सज़ा है: { $name } की गोटी { $by } कदम पीछे, { $to } पर आ गई।
race_slides = साँप ने काटा! { $name } की गोटी { $from } से फिसलकर { $to } पर आ गई।
race_climbs = सीढ़ी मिली! { $name } की गोटी { $from } से चढ़कर { $to } पर पहुँची।
race_last_throws =
    { $count ->
        [1] { $name } की गोटी मंज़िल पर पहुँच गई! बराबरी के लिए { $others } को एक आखिरी बारी मिलेगी।
       *[other] { $name } की गोटी मंज़िल पर पहुँच गई! बराबरी के लिए { $others } को एक-एक आखिरी बारी मिलेगी।
    }
race_position = { $name } की गोटी { $position } पर है
race_score = { $position } पर
race_so_far = अब तक
race_summary = पासा { $throws } बार, सज़ा { $penalties } बार, { $to_go } कदम बाकी
race_summary_with_ladders = पासा { $throws } बार, साँप { $snakes } बार, सीढ़ी { $ladders } बार, { $to_go } कदम बाकी

race_start = शुरू
race_goal = मंज़िल
race_jump_origin = { $from } से
race_legend_penalty =
    { $snakes ->
        [yes] < साँप
       *[no] < सज़ा वाला खाना
    }
race_legend_ladder = > सीढ़ी
race_legend_goal = | मंज़िल ({ $goal })

race_rules_start = { $players } खिलाड़ियों की गोटियाँ 0 से चलती हैं। मंज़िल { $goal } पर है।
race_rules_round = हर राउंड में सबको एक बार पासा फेंकना है। जितना आए, गोटी उतने कदम आगे बढ़ती है।
race_rules_jump = { $from } से { $to }
race_rules_penalties =
    { $snakes ->
        [yes] गोटी साँप के मुँह पर रुकी तो फिसलकर नीचे आ जाती है: { $jumps }। ऊपर से निकल जाने पर कुछ नहीं होता।
       *[no] गोटी सज़ा वाले खाने पर रुकी तो पीछे जाती है: { $jumps }। ऊपर से निकल जाने पर कुछ नहीं होता।
    }
race_rules_ladders = गोटी सीढ़ी के निचले सिरे पर रुकी तो ऊपर चढ़ जाती है: { $jumps }।
race_rules_start_on = 0 पर खड़ी गोटी { $faces } आने पर ही खुलती है, और उतने ही कदम चलती है।
race_rules_six_again = छक्का आए तो एक बार और फेंकने को मिलता है, चाहे गोटी चली हो या नहीं।
race_rules_third_six =
    एक बारी में तीसरा छक्का चला नहीं जाता। बारी खत्म हो जाती है, और गोटी { $restarts ->
        [yes] वापस 0 पर जाती है
       *[no] वहीं लौटती है जहाँ बारी से पहले थी
    }।
race_rules_knock_back = गोटी चढ़ने या फिसलने के बाद जहाँ रुके, वहाँ पहले से खड़ी गोटियाँ कटकर 0 पर जाती हैं। मंज़िल पर गोटी नहीं कटती।
race_rules_reach = { $goal } पर या उससे आगे पहुँचने से जीत होती है।
race_rules_exact = ठीक { $goal } पर पहुँचने से जीत होती है। पासे पर ज़्यादा आया तो गोटी नहीं चलती।
race_rules_bounce = ठीक { $goal } पर पहुँचने से जीत होती है। पासे पर ज़्यादा आया तो गोटी मंज़िल छूकर बचे कदम पीछे चलती है।
race_rules_first_wins = जिसकी गोटी सबसे पहले पहुँची, उसी समय उसकी जीत।
race_rules_draw = राउंड हमेशा पूरा खेला जाता है। एक ही राउंड में कई गोटियाँ पहुँचें तो खेल बराबरी पर खत्म होता है।

rule_goal = मंज़िल
rule_goal_meaning = इस नंबर तक पहुँचना है।
rule_players = खिलाड़ी
rule_players_meaning = कितने लोग खेलेंगे।
rule_finish = आखिर में ज़्यादा आए तो
rule_finish_meaning = पासे पर मंज़िल की दूरी से ज़्यादा आए तो क्या हो।
rule_finish_value =
    { $word ->
        [exact] गोटी न चले
        [bounce] छूकर लौटे
       *[reach] फिर भी जीत
    }
rule_first_wins = जो पहले पहुँचे, वही जीते
rule_first_wins_meaning = खेल उसी समय खत्म। वरना बाकी सब राउंड पूरा करते हैं, और बराबरी हो सकती है।
rule_start_on = गोटी खुलने का अंक
rule_start_on_meaning = यह अंक आने तक गोटी शुरू पर ही रहती है।
rule_start_on_value =
    { $word ->
        [any] कोई भी
        [six] 6
        [one_or_six] 1 या 6
       *[other] 1
    }
rule_six_again = छक्के पर फिर से बारी
rule_six_again_meaning = छक्का आए तो एक बार और फेंकने को मिलता है।
rule_third_six = लगातार तीन छक्के
rule_third_six_meaning = छक्के पर फिर से बारी मिलती हो, तो तीसरे छक्के पर क्या हो।
rule_third_six_value =
    { $word ->
        [cancels] पूरी चाल रद्द
        [restarts] वापस शुरू पर
       *[plays] खेलते रहें
    }
rule_knock_back = गोटी काटना
rule_knock_back_meaning = आपकी गोटी किसी और की गोटी पर रुके तो उसकी गोटी वापस शुरू पर जाती है।

race_chained_jumps =
    ध्यान दें: { $squares } से गोटी जहाँ पहुँचती है, वहाँ { $count ->
        [1] एक और साँप या सीढ़ी है
       *[other] दूसरे साँप या सीढ़ियाँ हैं
    }। एक चाल में गोटी एक ही बार चढ़ती या फिसलती है।

race_place_advice = गोटी बस वहाँ रख दी जाती है, और कुछ नहीं बदलता।
race_placed = सुधार: { $name } की गोटी अब { $to } पर है।
race_place_undone = { $name } की गोटी का सुधार वापस लिया गया।
race_place_before_goal = मंज़िल पर गोटी पासा फेंककर ही पहुँचती है। 0 से { $last } तक का कोई खाना चुनें।
race_place_on_jump = { $square } पर गोटी रुकती नहीं, वहाँ से { $to } पर जाती है। वह खाना चुनें जहाँ गोटी रुकती है।
race_place_out_of_reach = { $square } तक कोई गोटी पहुँच ही नहीं सकती। कोई और खाना चुनें।
