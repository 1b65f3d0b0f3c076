race_ask_throw = { $name } की बारी।
race_starts = { $name } की गोटी 0 पर है।
race_throws = { $name } के पासे पर { $face } आया।
race_overshoots = इतने में तो मंज़िल पार हो जाएगी, इसलिए गोटी वहीं रहेगी। { $name } को ठीक { $needs } और चाहिए।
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
race_rules_finish =
    { $is_exact ->
        [yes] ठीक { $goal } पर पहुँचने से जीत होती है। पासे पर ज़्यादा आया तो गोटी नहीं चलती।
       *[no] { $goal } पर या उससे आगे पहुँचने से जीत होती है।
    }
race_rules_draw = राउंड हमेशा पूरा खेला जाता है। एक ही राउंड में कई गोटियाँ पहुँचें तो खेल बराबरी पर खत्म होता है।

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
