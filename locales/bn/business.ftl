business_ask_throw = এবার খেলবেন { $name }। ঘুঁটি { $square } ঘরে, হাতে { $cash }।
business_ask_another_throw = আবার খেলবেন { $name }। ঘুঁটি { $square } ঘরে, হাতে { $cash }।
business_ask_first_throw =
    { $total ->
        [12] এবার খেলবেন { $name }। ঘুঁটি বের করতে 12 চাই।
       *[other] এবার খেলবেন { $name }। ঘুঁটি বের করতে { $total } বা তার বেশি চাই।
    }
business_ask_buy =
    { $takes_house ->
        [yes] { $site } বিক্রি আছে, দাম { $price }। ভাড়া { $rent }, বাড়ি থাকলে { $house_rent }।
       *[no] { $site } বিক্রি আছে, দাম { $price }। ভাড়া { $rent }।
    }
business_declining_costs = না কিনলে { $fine } ফাইন।
business_declining_is_free = না কিনলে কিছু দিতে হবে না।
business_declining_auctions = না কিনলে এটা নিলামে উঠবে।
business_joins_set = { $name } এটা কিনলে ওঁর { $colour } সেটে জুড়বে, ভাড়া হবে দ্বিগুণ।
business_nears_set =
    { $is_made ->
        [yes] এটা কিনলে { $name } { $colour } সেট পাবেন।
       *[no] { $name } এটা কিনলে ওঁর { $colour } শহর হবে { $count } খানা।
    }
business_makes_pair = { $name } আগেই { $pair } পেয়েছেন: এটা কিনলে জোড়া হবে, ভাড়াও বাড়বে।
group_joins = { $name } আগেই { $others } পেয়েছেন, তাই এর ভাড়া হবে { $rent }।
group_earns_then = তখন { $site } থেকে ভাড়া আসবে { $rent }।
business_ask_build =
    { $is_hotel ->
        [yes] { $site } শহরে হোটেল বানাতে লাগবে { $cost }। ভাড়া { $rent } থেকে হবে { $house_rent }।
       *[no] { $site } শহরে বাড়ি বানাতে লাগবে { $cost }। ভাড়া { $rent } থেকে হবে { $house_rent }।
    }
business_ask_bail =
    { $turns ->
        [0] { $name } জেলে। জামিনের { $bail } দিলেও এক দান বাদ যাবে।
       *[other] { $name } জেলে। { $bail } দিয়ে বেরোতে পারেন, নয়তো জেলে থাকলে { $turns } দান বাদ যাবে।
    }
business_only_a_deal = ব্যাঙ্ক থেকে যা পাওয়া যায় সব নিলেও { $short } কম পড়বে: ডিল না হলে দেউলিয়া হতেই হবে।
business_has = { $name }: হাতে { $cash }।
business_has_too_little =
    { $mortgages ->
        [yes] { $name }: হাতে { $cash }, কম পড়ছে { $short }। আগে কিছু বন্ধক রাখুন, বা { $way_out }।
       *[no] { $name }: হাতে { $cash }, কম পড়ছে { $short }। আগে কিছু বেচুন, বা { $way_out }।
    }
business_is_short = { $name }: { $short } কম পড়ছে।

business_throw_meaning = ছক্কা চালুন
business_buy = { $site } কিনুন
business_buy_meaning = এই জায়গাটা কিনুন
business_decline = কিনবেন না
business_decline_meaning =
    { $auctions ->
        [yes] জায়গাটা নিলামে তুলুন
       *[no] জায়গাটা না কিনে ছেড়ে দিন
    }
business_build =
    { $is_hotel ->
        [yes] হোটেল বানান
       *[no] বাড়ি বানান
    }
business_build_meaning = এখানে বানান
business_skip = বানাবেন না
business_skip_meaning = কিছু বানাবেন না
business_sell = বেচুন
business_sell_meaning = নিজের জায়গাগুলো দেখুন; সঙ্গে নাম বা নম্বর দিলে সেটা একেবারে বিক্রি হয়ে যাবে
business_pay = জামিন দিন
business_pay_meaning = জামিন দিন, কোনো দান বাদ যাবে না
business_wait = জেলে থাকুন
business_wait_meaning = জেলেই থাকুন, কিছু দিতে হবে না
business_give_up = দেউলিয়া হোন
business_give_up_meaning = সব দিয়ে খেলা থেকে বেরিয়ে যান
business_give_up_warning =
    { $may_offer ->
        [yes] দেউলিয়া হবেন? অন্য কারও সঙ্গে ডিল করলে { $name } এখনও বাঁচতে পারেন।
       *[no] দেউলিয়া হবেন? { $name } খেলা থেকে আউট হয়ে যাবেন।
    }
business_give_up_ends_game = তাতে সবার খেলাই শেষ হয়ে যাবে।
business_free = ফ্রি
business_to_auction = নিলাম হবে
business_miss_turns = { $turns } দান বাদ
business_fine = { $fine } ফাইন

business_sale_cue = পাকাপাকি { $sell } ({ $mortgage })
business_sale_title = ব্যাঙ্কের কাছে বেচুন
business_sale_which =
    { $is_short ->
        [yes] { $name }: হাতে { $cash }, কম পড়ছে { $short }। কোন জায়গাটা বেচবেন?
       *[no] { $name }: হাতে { $cash }। কোন জায়গাটা বেচবেন?
    }
business_sale_is_final = বেচলে একেবারেই গেল: জায়গাটা আর ছাড়ানো যাবে না, বাড়ি থাকলে সেটাও যাবে।
business_sell_site = { $site } বেচুন
business_sale_raises =
    { $buildings ->
        [0] পাবেন { $amount }
        [1] পাবেন { $amount }, বাড়িটা যাবে
       *[other] পাবেন { $amount }, বিল্ডিংগুলো যাবে
    }
business_column_site = জায়গা
business_column_raises = পাবেন
business_column_outcome =
    { $is_short ->
        [yes] তবুও কম
       *[no] তখন হাতে
    }
business_sale_covers = কুলোবে

business_nothing_on_offer = এখন নেওয়ার মতো কিছু নেই। ছক্কা চালার পরে জিজ্ঞেস করা হলে বা কেউ অফার দিলে তবেই এই উত্তর চলে।
business_not_this_question = এটা এই প্রশ্নের উত্তর নয়।
business_debt_comes_first =
    { $mortgages ->
        [yes] আগে দেনা মেটাতে হবে: কোনো জায়গা বন্ধক রাখুন, বা বিল্ডিং বেচুন।
       *[no] আগে দেনা মেটাতে হবে: কোন জায়গা বেচবেন, বেছে নিন।
    }
business_nothing_to_sell = এখন বেচার মতো কোনো জায়গা আপনার নেই।
business_short_of_cash =
    { $mortgages ->
        [yes] আপনার { $short } কম পড়ছে। আগে কিছু বন্ধক রাখুন, বা { $way_out }।
       *[no] আপনার { $short } কম পড়ছে। আগে কিছু বেচুন, বা { $way_out }।
    }
business_raise_first = আপনার { $short } কম পড়ছে। আগে টাকা জোগাড় করুন।
business_under_offer = { $site } শহরেই বাড়ি বানানোর কথা হচ্ছে, তাই এখন ওটা থেকে টাকা তোলা যাবে না।
business_not_owned = { $site } আপনার নয়।
business_not_in_notes = { $amount } দেওয়া যাবে না: সবচেয়ে ছোট নোট { $note }।
business_try_sum = { $sum } লিখে দেখুন।
business_any_multiple = এমন টাকা লিখুন যা { $note } দিয়ে ভাগ করলে মেলে।
business_no_building_sales = এই খেলায় বিল্ডিং আলাদা বেচা যায় না, জায়গার সঙ্গেই বেচতে হয়।
business_can_pay = আপনি দেউলিয়া নন: এই দেনা মেটানোর টাকা ব্যাঙ্ক থেকেই পাবেন। টাকা জোগাড় করুন, বা অফার দিন।

business_undone =
    { $answer ->
        [buy] { $name } একটা জায়গা কিনেছিলেন, সেই চাল ফেরানো হল।
        [decline] { $name } কিনবেন না বলেছিলেন, সেই চাল ফেরানো হল।
        [build]
            { $has_site ->
                [yes] { $name } { $site } শহরে বিল্ডিং বানিয়েছিলেন, সেই চাল ফেরানো হল।
               *[no] { $name } বাড়ি বানিয়েছিলেন, সেই চাল ফেরানো হল।
            }
        [skip] { $name } বানাবেন না বলেছিলেন, সেই চাল ফেরানো হল।
        [pass] { $name } পাস করেছিলেন, সেই চাল ফেরানো হল।
        [pay] { $name } জামিন দিয়েছিলেন, সেই চাল ফেরানো হল।
        [wait] { $name } জেলে থাকবেন বলেছিলেন, সেই চাল ফেরানো হল।
        [offer] { $name } অফার দিয়েছিলেন, সেই চাল ফেরানো হল।
        [accept] { $name } যে ডিলে রাজি হয়েছিলেন, সেটা ফেরানো হল।
        [refuse] { $name } অফারে রাজি হননি, সেই চাল ফেরানো হল।
        [bankrupt] { $name } দেউলিয়া হয়েছিলেন, সেই চাল ফেরানো হল।
        [mortgage] { $name } { $site } বন্ধক রেখেছিলেন, সেই চাল ফেরানো হল।
        [redeem] { $name } { $site } ছাড়িয়েছিলেন, সেই চাল ফেরানো হল।
        [sell_house] { $name } { $site } শহরের একটা বাড়ি বেচেছিলেন, সেই চাল ফেরানো হল।
        [sell_hotel] { $name } { $site } শহরের হোটেল বেচেছিলেন, সেই চাল ফেরানো হল।
        [transfer] টাকার হিসেব শোধরানোটা বাতিল হল।
        [place] ঘুঁটি সরানোটা বাতিল হল।
        [deed] দলিলের হাতবদলটা বাতিল হল।
        [result] নিলামের ফল বাতিল হল।
        [use_card] { $name } কার্ড খাটিয়েছিলেন, সেই চাল ফেরানো হল।
        [card] { $name } কার্ড তুলেছিলেন, সেই চাল ফেরানো হল।
       *[sell] { $name } { $site } বেচেছিলেন, সেই চাল ফেরানো হল।
    }

business_starts = { $name } শুরু করছেন { $cash } নিয়ে: { $notes }।
business_misses_turn = { $name } এই দান খেলবেন না, তবে ভাড়া ঠিকই পাবেন।
business_throws = { $name } চাললেন, পড়ল { $first } + { $second } = { $total }।
business_throws_again = ডবল পড়েছে, তাই { $name } আবার চালবেন।
business_third_double = { $name } পরপর তিনবার ডবল ফেললেন, তাই এই চালে ঘুঁটি এগোবে না।
business_stays =
    { $total ->
        [12] { $name } এগোতে পারলেন না: { $start } থেকে বেরোতে 12 চাই।
       *[other] { $name } এগোতে পারলেন না: { $start } থেকে বেরোতে { $total } বা তার বেশি চাই।
    }
business_moves = { $name } পৌঁছলেন { $square } ঘরে ({ $number } নম্বর)।
    .page = { $name } পৌঁছলেন { $square } ঘরে।
business_is_sent = { $name } সোজা চলে গেলেন { $square } ঘরে ({ $number } নম্বর)।
    .page = { $name } সোজা চলে গেলেন { $square } ঘরে।
business_draws = { $name } { $deck } থেকে { $total } নম্বর কার্ড তুললেন: { $card }
business_draws_caption = { $name } একটা { $deck } কার্ড তুললেন।
business_card_total = { $total } পড়লে
business_declines = { $name } { $site } কিনলেন না।
business_cannot_afford = { $site } কিনতে লাগে { $price }, { $name } অত টাকা জোগাড় করতে পারবেন না।
business_no_house_service = { $site } জায়গাটার মালিক { $name } নিজেই। কোম্পানিতে বাড়ি হয় না।
business_at_home = { $site } জায়গাটার মালিক { $name } নিজেই, তাই কিছু দিতে হবে না।
business_no_rent = { $site } বন্ধক আছে, তাই { $name } ভাড়া দেবেন না।
business_no_house_built =
    { $buildings ->
        [1] { $site } শহরের মালিক { $name } নিজেই। ওখানে একটাই বাড়ি হয়, সেটা হয়ে গেছে।
       *[other] { $site } শহরের মালিক { $name } নিজেই, তবে ওখানে আর বিল্ডিং ধরবে না।
    }
business_no_house_mortgaged = { $site } শহরের মালিক { $name } নিজেই, তবে বন্ধক থাকলে কিছু বানানো যায় না।
business_no_house_set = { $site } শহরের মালিক { $name } নিজেই, তবে কিছু বানাতে ওই রঙের সেট লাগে।
even_no_house = { $site } শহরের মালিক { $name } নিজেই, তবে আগে ওই রঙের অন্য একটা শহরে বানাতে হবে।
business_set_changed =
    { $is_made ->
        [yes]
            { $builds ->
                [yes] { $name } { $colour } সেট পেলেন: এখন ভাড়া দ্বিগুণ, বাড়িও বানানো যাবে।
               *[no] { $name } { $colour } সেট পেলেন: এখন ভাড়া দ্বিগুণ।
            }
       *[no] { $name } { $colour } সেট হারালেন।
    }
business_no_house_crossings =
    { $crossings ->
        [0] { $site } শহরের মালিক { $name } নিজেই, তবে বাড়ি বানাতে { $needed } বার { $start } ঘর পেরোতে হয়। { $name } একবারও পেরোননি।
       *[other] { $site } শহরের মালিক { $name } নিজেই, তবে বাড়ি বানাতে { $needed } বার { $start } ঘর পেরোতে হয়। { $name } পেরিয়েছেন { $crossings } বার।
    }
business_no_house_cash = { $site } শহরের মালিক { $name } নিজেই, তবে বাড়ির জন্য { $cost } জোগাড় করতে পারবেন না।
business_no_house_skipped = { $name } { $site } শহরে বাড়ি বানালেন না।
business_tax =
    { $once ->
        [yes] আগের বার এখানে আসার পর থেকে { $name } ভাড়া পেয়েছেন { $rent_earned }। তার { $percent }% ট্যাক্স: { $sum }।
       *[no] { $name } ভাড়া পেয়েছেন { $rent_earned }। তার { $percent }% ট্যাক্স: { $sum }।
    }
business_repairs =
    { $houses ->
        [0] { $name }: একটাও বাড়ি নেই। বাড়ি পিছু { $each }, তাই মোট { $sum }।
       *[other] { $name }: বাড়ি আছে { $houses } খানা। বাড়ি পিছু { $each }, তাই মোট { $sum }।
    }
business_repairs_with_hotels =
    { $houses ->
        [0] { $name } দেবেন হোটেলের জন্য { $hotels } × { $per_hotel }: মোট { $sum }।
       *[other] { $name } দেবেন বাড়ির জন্য { $houses } × { $each }, আর হোটেলের জন্য { $hotels } × { $per_hotel }: মোট { $sum }।
    }
business_per_site =
    { $sites ->
        [0] { $name }: একটাও জায়গা নেই। জায়গা পিছু { $each }, তাই মোট { $sum }।
       *[other] { $name }: জায়গা আছে { $sites } খানা। জায়গা পিছু { $each }, তাই মোট { $sum }।
    }
business_capped = তবে বড়জোর { $cap } লাগে।
business_rounded = খুচরো বাদ দিয়ে হল { $rounded }।
business_sites_left =
    { $count ->
        [0] { $name }: আর কোনো জায়গা রইল না।
       *[other] { $name }: হাতে রইল { $sites }।
    }
business_no_bail = { $name } জামিনের { $bail } জোগাড় করতে পারবেন না।
business_is_detained =
    { $turns ->
        [1] { $name } ওখানেই আটকে থাকবেন, পরের দান বাদ যাবে।
       *[other] { $name } ওখানেই আটকে থাকবেন, পরের { $turns } দান বাদ যাবে।
    }
business_owes =
    { $reason ->
        [rent] { $square } ঘরের ভাড়া { $amount } দেবেন { $name }, পাবেন { $creditor }।
        [house_rent] বাড়ি সমেত { $square } ঘরের ভাড়া { $amount } দেবেন { $name }, পাবেন { $creditor }।
        [gift] উপহারের { $amount } দেবেন { $name }, পাবেন { $creditor }।
        [fine] { $square } না কেনায় { $name } ব্যাঙ্ককে { $amount } ফাইন দেবেন।
        [bail] { $name } ব্যাঙ্ককে জামিনের { $amount } দেবেন।
        [income_tax] { $name } ব্যাঙ্ককে { $amount } ইনকাম ট্যাক্স দেবেন।
        [fee] { $square } ঘরে { $name } ব্যাঙ্ককে { $amount } দেবেন।
       *[card] কার্ডের জন্য { $name } ব্যাঙ্ককে { $amount } দেবেন।
    }
business_must_sell =
    { $is_ruined ->
        [yes] { $name }: হাতে মোটে { $cash }, ব্যাঙ্ক থেকেও পুরো টাকা জোগাড় হবে না।
       *[no]
            { $mortgages ->
                [yes] { $name }: হাতে মোটে { $cash }, বাকিটা জোগাড় করতে হবে।
               *[no] { $name }: হাতে মোটে { $cash }, কিছু বেচতেই হবে।
            }
    }
business_forfeits =
    { $to_bank ->
        [yes] { $name } যা যা হারালেন, সেগুলো আবার কেনা যাবে: { $sites }।
       *[no] { $name } যা যা হারালেন, সব পেলেন { $heir }: { $sites }।
    }
business_is_bankrupt = { $name } মোটে { $could_raise } জোগাড় করতে পারেন, তাই দেউলিয়া হয়ে গেলেন।
business_ends_turn = { $name } দান শেষ করলেন, হাতে { $cash }।

business_buys = { $payer } { $amount } দিয়ে ব্যাঙ্ক থেকে { $square } কিনলেন। হাতে রইল { $cash }।
business_sells =
    { $house_lost ->
        [yes] { $payee } ব্যাঙ্কের কাছে { $square } বেচে { $amount } পেলেন, বাড়িটাও গেল। এখন হাতে { $cash }।
       *[no] { $payee } ব্যাঙ্কের কাছে { $square } বেচে { $amount } পেলেন। এখন হাতে { $cash }।
    }
business_is_paid =
    { $reason ->
        [salary] { $square } ঘর পেরিয়ে { $payee } ব্যাঙ্ক থেকে { $amount } মাইনে পেলেন। এখন হাতে { $cash }।
        [prize] { $square } ঘরে { $payee } ব্যাঙ্ক থেকে { $amount } পেলেন। এখন হাতে { $cash }।
        [mortgage] { $payee } { $square } বন্ধক রেখে { $amount } পেলেন। এখন হাতে { $cash }।
        [house_sale] { $payee } { $square } শহরের একটা বাড়ি বেচে { $amount } পেলেন। এখন হাতে { $cash }।
        [hotel_sale] { $payee } { $square } শহরের হোটেল বেচে { $amount } পেলেন। এখন হাতে { $cash }।
        [correction] ভুল শোধরানো হল: { $payee } ব্যাঙ্ক থেকে { $amount } পেলেন। এখন হাতে { $cash }।
        [pot] { $payee } ভাঁড়ের { $amount } পেলেন। এখন হাতে { $cash }।
       *[card] কার্ডের জন্য { $payee } ব্যাঙ্ক থেকে { $amount } পেলেন। এখন হাতে { $cash }।
    }
business_pays_bank =
    { $reason ->
        [house] { $square } শহরে বাড়ি বানাতে { $payer } ব্যাঙ্ককে { $amount } দিলেন। হাতে রইল { $cash }।
        [hotel] { $square } শহরে হোটেল বানাতে { $payer } ব্যাঙ্ককে { $amount } দিলেন। হাতে রইল { $cash }।
        [redemption] { $square } ছাড়াতে { $payer } ব্যাঙ্ককে { $amount } দিলেন। হাতে রইল { $cash }।
        [fine] { $square } না কেনায় { $payer } ব্যাঙ্ককে { $amount } ফাইন দিলেন। হাতে রইল { $cash }।
        [bail] { $payer } ব্যাঙ্ককে জামিনের { $amount } দিলেন। হাতে রইল { $cash }।
        [income_tax] { $payer } ব্যাঙ্ককে { $amount } ইনকাম ট্যাক্স দিলেন। হাতে রইল { $cash }।
        [fee] { $square } ঘরে { $payer } ব্যাঙ্ককে { $amount } দিলেন। হাতে রইল { $cash }।
        [correction] ভুল শোধরানো হল: { $payer } ব্যাঙ্ককে { $amount } দিলেন। হাতে রইল { $cash }।
       *[card] কার্ডের জন্য { $payer } ব্যাঙ্ককে { $amount } দিলেন। হাতে রইল { $cash }।
    }
business_pays_player =
    { $reason ->
        [trade] ডিলের { $amount } দিলেন { $payer }, পেলেন { $payee }।
        [correction] ভুল শোধরানো হল: { $amount } দিলেন { $payer }, পেলেন { $payee }।
       *[gift] উপহারের { $amount } দিলেন { $payer }, পেলেন { $payee }।
    }
business_pays_rent =
    { $basis ->
        [set]
            { $count ->
                [1] { $square } শহরের ভাড়া { $amount } দিলেন { $payer }, পেলেন { $payee }। { $colour } শহর এই একটাই, তাই দ্বিগুণ ভাড়া।
               *[other] { $square } শহরের ভাড়া { $amount } দিলেন { $payer }, পেলেন { $payee }। মালিকের { $count } খানা { $colour } শহর আছে, তাই দ্বিগুণ ভাড়া।
            }
        [pair] { $square } ঘরের ভাড়া { $amount } দিলেন { $payer }, পেলেন { $payee } (জোড়ায় আছে { $pair })।
        [houses]
            { $count ->
                [1] বাড়ি সমেত { $square } শহরের ভাড়া { $amount } দিলেন { $payer }, পেলেন { $payee }।
               *[other] { $count } খানা বাড়ি সমেত { $square } শহরের ভাড়া { $amount } দিলেন { $payer }, পেলেন { $payee }।
            }
        [hotel] হোটেল সমেত { $square } শহরের ভাড়া { $amount } দিলেন { $payer }, পেলেন { $payee }।
        [group] { $square } ঘরের ভাড়া { $amount } দিলেন { $payer }, পেলেন { $payee } (এই গ্রুপের { $count } খানা কোম্পানি একই মালিকের)।
       *[bare] { $square } ঘরের ভাড়া { $amount } দিলেন { $payer }, পেলেন { $payee }।
    }
business_times_throw = ছক্কায় { $throw } পড়েছে, তাই ভাড়া { $each } × { $throw }।
pot_filled = টাকাটা ভাঁড়ে জমল।
pot_label = ভাঁড়ে আছে
business_nothing_changes_hands = কোনো লেনদেন হল না।
business_breaks_note = { $payer } ব্যাঙ্ক থেকে { $note } নোট ভাঙালেন: { $count }×{ $smaller }।
business_hands_notes =
    { $bank ->
        [pays] { $payee } ব্যাঙ্ক থেকে এই নোট পেলেন: { $notes }।
        [is_paid] { $payer } ব্যাঙ্ককে এই নোট দিলেন: { $notes }।
       *[neither] এই নোট দিলেন { $payer }, পেলেন { $payee }: { $notes }।
    }
business_holds = { $name }: হাতে { $cash } ({ $notes })।
business_no_notes = কোনো নোট নেই

business_worth = সম্পত্তি { $worth }
business_bankrupt = দেউলিয়া
business_will_miss_turn = { $turns } দান বাদ যাবে
business_sits_out = দান বাদ
business_not_started = ঘুঁটি বেরোয়নি
business_site_count =
    { $sites ->
        [0] 0টা জায়গা
        [1] 1টা জায়গা
       *[other] { $sites } খানা জায়গা
    }
business_whereabouts =
    { $sites ->
        [0] { $name } আছেন { $square } ঘরে। হাতে { $cash }, কোনো জায়গা নেই।
        [1] { $name } আছেন { $square } ঘরে। হাতে { $cash } আর 1টা জায়গা।
       *[other] { $name } আছেন { $square } ঘরে। হাতে { $cash } আর { $sites } খানা জায়গা।
    }
business_owned =
    { $state ->
        [houses]
            { $houses ->
                [1] মালিক { $name }, একটা বাড়ি আছে
               *[other] মালিক { $name }, { $houses } খানা বাড়ি আছে
            }
        [hotel] মালিক { $name }, হোটেল আছে
        [mortgaged] মালিক { $name }, এখন বন্ধক
        [set] মালিক { $name }, সেট আছে
        [pair] মালিক { $name }, জোড়া আছে
        [group] মালিক { $name }, গ্রুপের আরও কোম্পানি ওঁর
       *[bare] মালিক { $name }
    }
business_unsold = বিক্রি হয়নি
business_show = সবার হিসেব
business_show_cash = নগদ
business_show_notes = নোট
business_show_square = ঘর
business_show_crossings = কত পাক
business_show_sites = জায়গা
business_show_houses = বাড়ি
business_show_hotels = হোটেল
business_show_mortgaged = বন্ধক
business_show_sets = সেট
business_show_rent = ভাড়া পেয়েছেন
business_show_paid = ব্যাঙ্ককে দিয়েছেন
business_show_received = ব্যাঙ্ক দিয়েছে
business_show_worth = মোট সম্পত্তি
