bank_put_token = { $name } की गोटी { $square } (खाना नं. { $number }) पर रखें।
bank_deal_is_agreed = दोनों राज़ी

bank_transfer = पैसों का हिसाब सुधारें
bank_transfer_advice = उन पैसों के लिए जो आपस में लिए-दिए गए, या गलत लिखे गए।
bank_from = किससे
bank_to = किसको
bank_sum = रकम
bank_the_bank = बैंक
bank_place = गोटी खिसकाएँ
bank_place_advice = गोटी बस वहाँ रखी जाएगी: न किराया, न तनख्वाह, न कार्ड।
bank_whose = किसकी गोटी
bank_square = कहाँ
bank_meaning =
    { $word ->
        [transfer] पैसे ले-देकर किसी का हिसाब ठीक करें
       *[place] गोटी किसी भी खाने पर रखें; उस खाने का असर नहीं होगा
    }
bank_cue_square = नाम, या 0 से { $last }
bank_cue_sum = रकम
bank_keys = ↑↓ से लाइन चुनें। ←→ या अंकों से बदलें।
bank_placed = सुधार: { $name } की गोटी अब { $square } (खाना नं. { $number }) पर है।
bank_corrections_made =
    { $count ->
        [1] खिलाड़ियों ने 1 सुधार किया।
       *[other] खिलाड़ियों ने { $count } सुधार किए।
    }

bank_not_now =
    { $real ->
        [yes] हिसाब या गोटी का सुधार पासे फेंकने से पहले ही हो सकता है। पहले इस सवाल का जवाब दें, या चाल वापस लें।
       *[no] हिसाब या गोटी का सुधार सिर्फ़ असली पासों वाले खेल में होता है। यहाँ भूल हो जाए तो चाल वापस लें।
    }
bank_not_clear = { $typed } से बात साफ़ नहीं हुई। इनमें से लिखें: { $answers }।
bank_malformed = सिर्फ़ "{ $word }" लिखें, बाकी पूछ लिया जाएगा। या ऐसे लिखें: { $example }
bank_not_playing = इस नाम का कोई खिलाड़ी खेल में नहीं है। खेलने वालों में से किसी का नाम लिखें।
bank_same_party = पैसे एक से दूसरे के पास जाने चाहिए। दोनों में से एक को बदलें।
bank_out_of_range = { $least } से { $most } तक की रकम लिखें।
bank_short_of_cash = { $name } के पास सिर्फ़ { $cash } हैं। इससे कम रकम लिखें।
bank_no_such_square = बोर्ड पर ऐसा कोई खाना नहीं है। नंबर 0 से { $last } तक हैं।

bank_result = नतीजा लिखें
bank_result_advice = { $site } की नीलामी आपस में बोलकर करें। बोली { $least } से शुरू होगी। फिर बताएँ कि सबसे ऊँची बोली किसकी रही।
bank_winner = खरीदार
bank_no_one = कोई नहीं
bank_winning_bid = सबसे ऊँची बोली
bank_winner_is_short = { $name } के पास { $short } कम हैं। कम बोली लिखें। या { $name } की बारी आने तक बाकी सबकी ओर से पास करें, फिर { $name } की जगहों से पैसे जुटाएँ।
