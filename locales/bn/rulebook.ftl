rulebook_title = নিয়ম
rulebook_heading = { $title } খেলার নিয়ম
rulebook_turn = সবাই { $cash } নিয়ে শুরু করেন। নিজের দানে দুটো ছক্কা চালুন, আর মোট যত পড়ে তত ঘর এগোন।
rulebook_entry =
    { $total ->
        [12] 12 না পড়া পর্যন্ত { $start } ঘরেই থাকবেন।
       *[other] { $total } বা তার বেশি না পড়া পর্যন্ত { $start } ঘরেই থাকবেন।
    }
rulebook_entry_for_all = কেউ একজন শুরুর ঘর থেকে বেরোলে, যাই পড়ুক সবাই এগোতে পারেন।
rulebook_doubles =
    { $has_jail ->
        [yes] ডবল পড়লে আবার চালবেন। এক দানে তিনবার ডবল পড়লে জেল।
       *[no] ডবল পড়লে আবার চালবেন। এক দানে তিনবার ডবল পড়লে শেষেরটায় ঘুঁটি এগোয় না।
    }
rulebook_salary = { $start } ঘরে থামলে বা সেটা পেরোলে { $salary } মাইনে পাবেন।
rulebook_buying = জায়গা মানে শহর বা কোম্পানি। বিক্রি হয়নি এমন জায়গায় থামলে সেটা কিনতে পারেন।
rulebook_auctions = না কিনলে নিলাম হয়: সবাই পালা করে ডাকেন, আপনিও। যিনি পাস করেন, তিনি নিলাম থেকে বাদ।
rulebook_no_fine = না কিনলে কিছু দিতে হয় না।
rulebook_fine =
    { $on_services ->
        [yes] না কিনলে { $fine } ফাইন।
       *[no] শহর না কিনলে { $fine } ফাইন; কোম্পানি না কিনলে ফাইন নেই।
    }
rulebook_rent = অন্যের জায়গায় থামলে আপনি তার দামের { $percent }% ভাড়া দেবেন, বাড়ি থাকলে { $house_percent }%।
rulebook_rent_by_deed = অন্যের জায়গায় থামলে আপনি দলিলে লেখা ভাড়া দেবেন। যত বিল্ডিং, ভাড়া তত বেশি।
rulebook_pairs = জোড়ার দুটো কোম্পানিই একজনের হলে ভাড়া বেশি।
rulebook_groups = একটা গ্রুপের যত বেশি কোম্পানি একজনের হাতে, ভাড়া তত বেশি।
rulebook_even_building = আপনার এক রঙের শহরগুলোর মধ্যে যেটায় বিল্ডিং সবচেয়ে কম, পরেরটা সেখানে উঠবে। যেটায় সবচেয়ে বেশি, আগে সেখান থেকে বেচতে হবে।
rulebook_pot = ফাইন, জামিন, ট্যাক্স, ফি বা কার্ডের জন্য ব্যাঙ্ককে যা দেওয়া হয়, সব ভাঁড়ে জমে।
rulebook_sets =
    { $cities ->
        [1] রং আছে এমন যে কোনো শহরই একটা সেট। বিল্ডিং না ওঠা পর্যন্ত তার ভাড়া দ্বিগুণ।
       *[other] এক রঙের { $cities } খানা শহরে হয় সেট। সেটের যে শহরে বিল্ডিং নেই, তার ভাড়া দ্বিগুণ।
    }
rulebook_building =
    { $anywhere ->
        [yes]
            { $needs_set ->
                [yes] ছক্কা চালার আগে নিজের সেটের শহরে বিল্ডিং বানাতে পারেন, টাকায় যত কুলোয়।
               *[no] ছক্কা চালার আগে নিজের শহরে বিল্ডিং বানাতে পারেন, টাকায় যত কুলোয়।
            }
       *[no]
            { $needs_set ->
                [yes] নিজের সেটের কোনো শহরে থামলে সেখানে একটা বিল্ডিং বানাতে পারেন।
               *[no] নিজের শহরে থামলে সেখানে একটা বিল্ডিং বানাতে পারেন।
            }
    }
rulebook_building_cost =
    { $has_deeds ->
        [yes] আগে বাড়ি, তারপর হোটেল থাকলে হোটেল। খরচ দলিলে লেখা আছে।
       *[no] একটা শহরে একটাই বাড়ি হয়, খরচ { $cost }।
    }
rulebook_building_crossings = তার আগে { $crossings } বার { $start } ঘর পেরোতে হবে।
rulebook_mortgages = টাকা লাগলে বিল্ডিং নেই এমন জায়গা বন্ধক রাখুন। না ছাড়ানো পর্যন্ত তার ভাড়া পাবেন না। ছাড়াতে হয় ছক্কা চালার আগে, { $interest }% সুদ সমেত। ব্যাঙ্ক খরচের { $percent }% দিয়ে বিল্ডিং ফেরত কেনে।
rulebook_trades = ছক্কা চালার আগে বা দেনা থাকলে অন্য কাউকে ডিলের অফার দিতে পারেন, এক দানে বড়জোর { $most } বার। বিল্ডিং নেই এমন জায়গা আর নগদ টাকা নিয়ে ডিল হয়। অন্যজন রাজি হবেন, অফার নাকচ করবেন, বা দরাদরি করবেন।
rulebook_forfeit = যে খেলোয়াড়ের কাছে দেনা ছিল, দেউলিয়ার জায়গাগুলো তিনি পান। নইলে সেগুলো ব্যাঙ্কে ফেরত যায়।
rulebook_house =
    { $crossings ->
        [0] নিজের শহরে থামলে { $cost } দিয়ে সেখানে একটা বাড়ি বানাতে পারেন।
       *[other] { $crossings } বার { $start } ঘর পেরোনোর পরে নিজের শহরে থামলে { $cost } দিয়ে সেখানে একটা বাড়ি বানাতে পারেন।
    }
rulebook_sale = ব্যাঙ্ক দামের { $percent }% দিয়ে জায়গা ফেরত কেনে।
rulebook_rounding = সব হিসেবে খুচরো বাদ যায়, যাতে টাকাটা { $step } দিয়ে ভাগ করলে মেলে।
rulebook_bankruptcy =
    { $plays_on ->
        [yes] সব বেচেও যিনি দেনা মেটাতে পারেন না, তিনি দেউলিয়া। তিনি খেলা থেকে আউট, আর শেষ পর্যন্ত যিনি টিকে থাকেন তিনিই জেতেন।
       *[no] সব বেচেও যিনি দেনা মেটাতে পারেন না, তিনি দেউলিয়া। খেলা তখনই শেষ, আর বাকিদের মধ্যে যাঁর মোট সম্পত্তি সবচেয়ে বেশি তিনিই জেতেন।
    }
rulebook_limit = { $round } রাউন্ডের পরে যাঁর মোট সম্পত্তি সবচেয়ে বেশি, তিনিই জেতেন।
rulebook_net_worth =
    { $mortgages ->
        [yes] মোট সম্পত্তি মানে নগদ টাকা, সঙ্গে জায়গা আর বিল্ডিংয়ের পুরো দাম, তা থেকে বন্ধকের টাকা বাদ। সমান হলে যাঁর দলিল বেশি, তিনি জেতেন।
       *[no] মোট সম্পত্তি মানে নগদ টাকা, সঙ্গে জায়গা আর বাড়ির পুরো দাম। সমান হলে যাঁর দলিল বেশি, তিনি জেতেন।
    }
rulebook_other_squares = অন্য ঘরগুলো
rulebook_square =
    { $has_stop ->
        [yes] { $square }: { $blurb }
       *[no] { $square }: { $blurb }।
    }
rulebook_cards =
    { $is_shuffled ->
        [yes] { $deck } কার্ড, শাফল করা: সবগুলো না ওঠা পর্যন্ত কোনোটা আবার ওঠে না
       *[no] { $deck } কার্ড, মোট কত পড়ল সেই হিসেবে
    }

square_start = থামলে বা পেরোলে পাবেন { $salary }
square_city =
    { $colour ->
        [red] শহর (লাল)
        [orange] শহর (কমলা)
        [yellow] শহর (হলুদ)
        [green] শহর (সবুজ)
        [cyan] শহর (আকাশি)
        [blue] শহর (নীল)
        [pink] শহর (গোলাপি)
        [brown] শহর (খয়েরি)
       *[none] শহর
    }
square_service = কোম্পানি
square_fee = { $amount } দিন
square_rest = { $amount } দিন, সঙ্গে এক দান বাদ
square_jail =
    { $turns ->
        [0] { $bail } জামিন দিন, সঙ্গে এক দান বাদ
       *[other] { $bail } জামিন দিন, নয়তো { $turns } দান বাদ
    }
square_jail_doubles =
    { $turns ->
        [1] পরের দানে ডবল ফেলুন, নয়তো { $bail } জামিন দিন
       *[other] { $turns } দানের মধ্যে ডবল ফেলুন, নয়তো { $bail } জামিন দিন
    }
square_jail_visits = দেখতে আসা ফ্রি। এখানে পাঠানো হলে: { $inside }
square_income_tax =
    { $once ->
        [yes] আগের বার এখানে আসার পরে যত ভাড়া পেয়েছেন, তার { $percent }% দিন
       *[no] মোট যত ভাড়া পেয়েছেন, তার { $percent }% দিন
    }
square_card = যত পড়েছে, সেই নম্বরের { $deck } কার্ড
square_shuffled = ওপরের { $deck } কার্ডটা তুলুন
square_pot = ভাঁড়ের টাকা নিন
square_go_to = সোজা { $square } ঘরে যান
square_free = কিছুই হয় না

square_price = দাম
square_rent = ভাড়া
square_times_throw = { $rent } × যত পড়ে
square_set_rent = { $cities } শহরের সেটে
square_pair_rent = { $pair } থাকলে
square_group_rent = গ্রুপের { $count } খানা থাকলে
square_house_rent =
    { $is_hotel ->
        [yes] হোটেল থাকলে
       *[no]
            { $houses ->
                [1] একটা বাড়িতে
               *[other] { $houses } খানা বাড়িতে
            }
    }
square_house_cost = বিল্ডিং পিছু
square_sale_value =
    { $mortgages ->
        [yes] বন্ধক
       *[no] বেচলে পাবেন
    }
square_redemption = ছাড়াতে লাগে
square_rent_and_set = ভাড়া, সেটে
square_price_and_value =
    { $mortgages ->
        [yes] দাম, বন্ধক
       *[no] দাম, বিক্রি
    }
square_landing_chance = থামার চান্স
square_legend = { $houses } মানে দুটো বাড়ি, { $hotel } হোটেল, { $mortgaged } বন্ধক, আর { $set } সেট বা জোড়া।

card_pay = { $amount } দিন।
card_receive = { $amount } নিন।
card_collect_from_each = বাকি প্রত্যেকের কাছ থেকে { $amount } করে নিন।
card_pay_each = বাকি প্রত্যেককে { $amount } করে দিন।
card_pay_per_site = জায়গা পিছু { $amount } দিন।
card_pay_per_house = বাড়ি পিছু { $amount } দিন।
card_pay_per_building = বাড়ি পিছু { $amount } আর হোটেল পিছু { $per_hotel } দিন।
card_at_most = বড়জোর { $cap }।
card_move =
    { $is_back ->
        [yes] { $steps } ঘর পিছিয়ে যান।
       *[no] { $steps } ঘর এগিয়ে যান।
    }
card_go_to =
    { $via_start ->
        [yes] মাইনে নিয়ে { $square } ঘরে এগিয়ে যান।
       *[no] সোজা { $square } ঘরে যান, মাইনে পাবেন না।
    }
card_walk_to =
    { $is_start ->
        [yes] { $square } ঘরে এগিয়ে গিয়ে মাইনে নিন।
       *[no] { $square } ঘরে এগিয়ে যান। পথে শুরুর ঘর পেরোলে মাইনে পাবেন।
    }
card_walk_to_nearest = যেটা আগে পড়ে, সেখানে এগিয়ে যান: { $sites }।
card_rent_times = ওখানে ভাড়া লাগলে তা { $times } গুণ হবে।
card_jail_free = কার্ডটা রেখে দিন, বিনা পয়সায় জেল থেকে বেরোতে পারবেন।
card_in_full =
    { $has_stop ->
        [yes] { $text } { $effect }
       *[no] { $text }। { $effect }
    }
