review_invitation = किस्मत थी या फ़ैसले? खेल का जायज़ा देखें:
review_chart = हर बारी पर जीत की उम्मीद
review_note =
    { $is_exact ->
        [yes] ये आँकड़े पक्के हिसाब से निकले हैं।
       *[no] ये आँकड़े अंदाज़े हैं, जिनमें सबका खेल एक जैसा माना गया है। थोड़ा ऊपर-नीचे हो सकता है।
    }
review_swings = खेल कहाँ पलटा
review_swing = राउंड { $round }: { $name } की उम्मीद { $from } से बढ़कर { $to } हुई।
review_players =
    { $has_choices ->
        [yes] किस्मत और फ़ैसले
       *[no] सब किस्मत का खेल था
    }
review_luck =
    { $way ->
        [good] पासों ने { $name } का साथ दिया।
        [bad] पासों ने { $name } का साथ नहीं दिया।
       *[even] पासों से { $name } को न खास फ़ायदा हुआ, न नुकसान।
    }
review_choices =
    { $way ->
        [good] अच्छे फ़ैसले काम आए।
        [bad] दूसरे फ़ैसले बेहतर रह सकते थे।
       *[even] फ़ैसलों से खास फ़र्क नहीं पड़ा।
    }
review_share =
    { $kind ->
        [luck] किस्मत
        [choices] अपने फ़ैसले
       *[others] दूसरों के फ़ैसले
    }
review_best_move = सबसे अच्छी चाल, राउंड { $round } में: "{ $answer }"। इससे जीत की उम्मीद { $gain } बढ़ी।
review_stroke =
    { $is_best ->
        [yes] सबसे अच्छी किस्मत, राउंड { $round } में: { $what }
       *[no] सबसे बुरी किस्मत, राउंड { $round } में: { $what }
    }
review_peak = जीत की उम्मीद राउंड { $round } में सबसे ज़्यादा थी: { $chance }।
review_moments =
    { $count ->
        [0] कोई फ़ैसला साफ़ तौर पर गलत नहीं था
       *[other] इन फ़ैसलों पर फिर सोचें
    }
review_moment = राउंड { $round }: { $name } ने "{ $answer }" चुना।
review_better = "{ $answer }" से जीत की उम्मीद { $cost } ज़्यादा होती।
review_try = यहाँ से फिर खेलें: { $command }
review_is_a_copy = यह दूसरी कोशिश है, नए पासों के साथ। पहला खेल जैसा था, वैसा ही रहेगा।
review_no_such_move = { $file } में यह चाल नहीं है: उसमें कुल चालें { $moves } हैं। कहाँ से फिर खेलना है, यह देखने के लिए चलाएँ: { $command }
review_dice = क्या पासे ठीक हैं?
review_fairness =
    { $fairness ->
        [too_few] पासे इतनी कम बार फेंके गए कि कुछ कह नहीं सकते।
        [rare] कुछ अंक बहुत ज़्यादा आए हैं। ठीक पासों से ऐसा 1,000 खेलों में एक बार से भी कम होता है।
       *[ordinary] हाँ। ठीक पासों में भी इतना कम-ज़्यादा होता रहता है।
    }
record_title = परिवार का रिकॉर्ड
record_wins = { $games } में से { $wins } में जीत
record_comeback = सबसे बड़ी वापसी: { $title } में राउंड { $round } के बाद { $gap } पीछे होकर भी { $name } की जीत हुई।
record_invitation = { $name } ने { $beaten } को लगातार 3 बार हराया है। अब { $next } से खेलकर देखें!
record_empty = अभी तक कोई खेल पूरा नहीं हुआ।
