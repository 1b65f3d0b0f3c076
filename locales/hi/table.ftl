bot_names =
    { $level ->
        [easy] लड्डू, जलेबी, बर्फ़ी, कुल्फ़ी, पेड़ा, हलवा, खीर, रबड़ी
        [miser] कौड़ी, दमड़ी, धेला, पैसा, चवन्नी, अठन्नी, इकन्नी, दुअन्नी
        [hard] मिर्ची, अदरक, इलायची, जीरा, हल्दी, लौंग, केसर, इमली
       *[normal] समोसा, डोसा, इडली, पकौड़ा, ढोकला, पापड़, चकली, पोहा
    }
bot_level =
    { $level ->
        [easy] आसान
        [miser] कंजूस
        [hard] उस्ताद
       *[normal] समझदार
    }
room_face_chosen = { $name } ने नया चेहरा चुना।
room_face_spoken = चेहरा चुनें: { $name }
table_length =
    { $is_long ->
        [yes] इन खिलाड़ियों को करीब { $hours } घंटे लगेंगे
       *[no]
            { $minutes ->
                [1] इन खिलाड़ियों को करीब एक मिनट लगेगा
               *[other] इन खिलाड़ियों को करीब { $minutes } मिनट लगेंगे
            }
    }
table_limit = { $rounds } राउंड पर रोकें: करीब { $minutes } मिनट

table_entry =
    { $total ->
        [12] गोटी 12 आने पर खुलेगी।
       *[other] गोटी { $total } या ज़्यादा आने पर खुलेगी।
    }
table_sale_is_final = बिकी जगह वापस नहीं मिलती।
table_bid_up_to = { $price } तक
table_sell_buildings =
    { $count ->
        [1] { $sites } की एक इमारत बेचें
       *[other] { $sites } की { $count } इमारतें बेचें
    }

table_guide_throw = पासा दबाएँ।
table_guide = हरे सही के निशान का मतलब: { $yes }। लाल काटे के निशान का मतलब: { $no }।

recap_for = इस बीच { $name } का हाल: { $changes }।
recap_received = { $received } मिले
recap_paid = { $paid } दिए
recap_gained = नई जगह { $site }
recap_went_to = { $site } अब { $name } के पास
recap_sold = { $site } अब बैंक के पास
recap_refused = सौदा नामंज़ूर
recap_jailed = जेल
recap_turn_missed = एक बारी छूटी
recap_jumped =
    { $is_up ->
        [yes] ऊपर { $way }
       *[no] पीछे { $way }
    }
