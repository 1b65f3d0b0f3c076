bot_names =
    { $level ->
        [easy] রসগোল্লা, সন্দেশ, জিলিপি, চমচম, পান্তুয়া, পায়েস, নাড়ু, মিহিদানা
        [miser] কড়ি, কানাকড়ি, আধলা, পয়সা, একআনি, দুআনি, সিকি, আধুলি
        [hard] লঙ্কা, আদা, এলাচ, জিরে, সরষে, লবঙ্গ, মৌরি, তেঁতুল
       *[normal] শিঙাড়া, ফুচকা, ঝালমুড়ি, লুচি, কচুরি, নিমকি, ঘুগনি, চানাচুর
    }
bot_level =
    { $level ->
        [easy] সহজ
        [miser] কিপটে
        [hard] ওস্তাদ
       *[normal] মাঝারি
    }
room_face_chosen = { $name } নতুন মুখ বেছেছেন।
room_face_spoken = মুখ বাছুন: { $name }
table_length =
    { $is_long ->
        [yes] এই কজনের লাগবে প্রায় { $hours } ঘণ্টা
       *[no] এই কজনের লাগবে প্রায় { $minutes } মিনিট
    }
table_limit = { $rounds } রাউন্ডে থামুন: প্রায় { $minutes } মিনিট

table_entry =
    { $total ->
        [12] ঘুঁটি বের করতে 12 চাই।
       *[other] ঘুঁটি বের করতে { $total } বা তার বেশি চাই।
    }
table_sale_is_final = বেচলে আর ফেরত হয় না।
table_bid_up_to = { $price } পর্যন্ত
table_sell_buildings =
    { $count ->
        [1] { $sites } থেকে একটা বিল্ডিং বেচুন
       *[other] { $sites } থেকে { $count } খানা বিল্ডিং বেচুন
    }

table_guide_throw = ছক্কা টিপুন।
table_guide = সবুজ টিক মানে: { $yes }। লাল ক্রস মানে: { $no }।

recap_for = { $name }, এতক্ষণে যা হল: { $changes }।
recap_received = { $received } পেয়েছেন
recap_paid = { $paid } দিয়েছেন
recap_gained = { $site } হাতে এসেছে
recap_went_to = { $site } জায়গাটা পেয়েছেন { $name }
recap_sold = { $site } ব্যাঙ্কের কাছে গেছে
recap_refused = অফার নাকচ
recap_jailed = জেল
recap_turn_missed = এক দান বাদ
recap_jumped =
    { $is_up ->
        [yes] ওপরে { $way }
       *[no] পিছনে { $way }
    }
