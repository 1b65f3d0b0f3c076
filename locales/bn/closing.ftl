closing_game_over = খেলা শেষ
closing_wins = জিতলেন { $name }!
closing_draw = { $names } ড্র করলেন!
closing_shared_win = { $names } একসঙ্গে জিতলেন!
closing_goal = শেষ ঘরে পৌঁছনো গেল { $round } নম্বর রাউন্ডে।
closing_limit = { $round } রাউন্ড খেলার কথা ছিল, তা হয়ে গেছে।
closing_bankrupt =
    { $reason ->
        [rent] { $name } দেউলিয়া হলেন: { $square } ঘরের ভাড়া { $amount } দিতে পারেননি। টাকাটা পেতেন { $creditor }।
        [house_rent] { $name } দেউলিয়া হলেন: বাড়ি সমেত { $square } ঘরের ভাড়া { $amount } দিতে পারেননি। টাকাটা পেতেন { $creditor }।
        [gift] { $name } দেউলিয়া হলেন: উপহারের { $amount } দিতে পারেননি। টাকাটা পেতেন { $creditor }।
        [fine] { $name } দেউলিয়া হলেন: { $square } না কেনার ফাইন { $amount } ব্যাঙ্ককে দিতে পারেননি।
        [bail] { $name } দেউলিয়া হলেন: ব্যাঙ্ককে জামিনের { $amount } দিতে পারেননি।
        [income_tax] { $name } দেউলিয়া হলেন: ব্যাঙ্ককে { $amount } ইনকাম ট্যাক্স দিতে পারেননি।
        [fee] { $name } দেউলিয়া হলেন: { $square } ঘরে ব্যাঙ্ককে { $amount } দিতে পারেননি।
       *[card] { $name } দেউলিয়া হলেন: একটা কার্ডের { $amount } ব্যাঙ্ককে দিতে পারেননি।
    }
closing_card = এর মূলে ছিল এই { $deck } কার্ড: "{ $text }"।
closing_net_worth = মোট সম্পত্তি: { $worths }।
closing_tie_broken = মোট সম্পত্তি সমান, তাই যাঁর দলিল সবচেয়ে বেশি তিনিই জিতলেন: { $cards } খানা।
closing_tie_stands =
    { $cards ->
        [0] মোট সম্পত্তি সমান, আর ওঁদের কারও কোনো দলিলও নেই।
       *[other] মোট সম্পত্তি সমান, দলিলও সমান: প্রত্যেকের { $cards } খানা।
    }

closing_who_wins = যিনি এগিয়ে, তিনিই জিতবেন।
closing_finished =
    { $by_host ->
        [yes] হোস্ট আগেভাগে, { $round } নম্বর রাউন্ডেই খেলা শেষ করে দিলেন।
       *[no] খেলা আগেভাগে, { $round } নম্বর রাউন্ডেই শেষ করে দেওয়া হল।
    }
closing_debt_dropped =
    { $is_done ->
        [yes]
            { $is_bank ->
                [yes] { $name } ব্যাঙ্কের পাওনা { $amount } মেটাননি। সেই দেনা বাতিল হল, হিসেবে ধরা হয়নি।
               *[no] { $name } { $amount } দেনা মেটাননি, টাকাটা পেতেন { $creditor }। সেই দেনা বাতিল হল, হিসেবে ধরা হয়নি।
            }
       *[no]
            { $is_bank ->
                [yes] { $name } ব্যাঙ্কের পাওনা { $amount } মেটাননি। সেই দেনা বাতিল হবে, তাতে হার-জিত বদলে যেতে পারে।
               *[no] { $name } { $amount } দেনা মেটাননি, টাকাটা পেতেন { $creditor }। সেই দেনা বাতিল হবে, তাতে হার-জিত বদলে যেতে পারে।
            }
    }
closing_offer_dropped =
    { $is_done ->
        [yes] { $site } কেনার সুযোগ বাতিল হল, ফাইন লাগেনি।
       *[no] { $site } কেনার সুযোগ বাতিল হবে, ফাইন লাগবে না।
    }
closing_auction_dropped =
    { $is_done ->
        [yes] { $site } জায়গাটার নিলাম বাতিল হল, কেউ টাকা দেননি।
       *[no] { $site } জায়গাটার নিলাম বাতিল হবে, কেউ টাকা দেবেন না।
    }
closing_deal_dropped =
    { $is_done ->
        [yes] যে অফারটা চলছিল, সেটা বাতিল হল।
       *[no] যে অফারটা চলছে, সেটা বাতিল হবে।
    }
closing_ruin_stands = { $name } দেনার টাকা জোগাড় করতে পারবেন না, তাই আগে দেউলিয়া হবেন।
closing_round_cut =
    { $is_done ->
        [yes] তখন রাউন্ডের মাঝখান: { $names } তখনও চালেননি।
       *[no]
            { $count ->
                [1] এই রাউন্ড শেষ হয়নি: { $names } এখনও চালেননি।
               *[other] এই রাউন্ড শেষ হয়নি: { $names } এখনও কেউই চালেননি।
            }
    }

closing_standings =
    { $rounds } রাউন্ডের পরে কে কোথায় ({ $undos ->
        [0] কোনো চাল ফেরানো হয়নি
       *[other] { $undos } বার চাল ফেরানো হয়েছে
    })
closing_position = { $position } নম্বর ঘরে
closing_worth_and_cards =
    { $cards ->
        [0] { $worth }, দলিল নেই
        [1] { $worth }, 1টা দলিল
       *[other] { $worth }, { $cards } খানা দলিল
    }
closing_position_chart = কোন রাউন্ডে কে কোথায়
closing_worth_chart = কোন রাউন্ডে কার কত সম্পত্তি
closing_chart_start = শুরু
closing_chart_caption = শুরু থেকে { $rounds } নম্বর রাউন্ড পর্যন্ত; * মানে একসঙ্গে কয়েকজন।
closing_earners = সবচেয়ে বেশি আয়ের জায়গা
closing_earner = { $site }: ভাড়া { $rent }
closing_deals = বড় বড় ডিল
closing_deal = { $round } নম্বর রাউন্ডে { $from } দিলেন { $give }, বদলে { $name } দিলেন { $take }।
closing_deal_earned = তা থেকে { $name } ভাড়া পেলেন { $rent }।
closing_fair = হওয়ার কথা
closing_throws =
    { $throws ->
        [0] { $name }: একবারও চালেননি
       *[other] { $name }: { $throws } বার চেলেছেন, গড় { $mean } (হওয়ার কথা { $fair })
    }
