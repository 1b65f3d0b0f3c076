editor_copy_name = আমাদের { $name }
editor_own_board = আপনার নিজের বোর্ড
editor_playable = এটা খেলা যাবে: { $blurb }।
editor_mistakes =
    { $count ->
        [1] খেলতে হলে 1টা ভুল শোধরান।
       *[other] খেলতে হলে { $count } খানা ভুল শোধরান।
    }
editor_squares = ঘর
editor_add_square = ঘর জুড়ুন
editor_new_city = শহর { $number }
editor_card = { $deck }, { $total } পড়লে
editor_shuffled_card = { $deck }, কার্ড { $number }
editor_add_card =
    { $is_shuffled ->
        [yes] কার্ড জুড়ুন
       *[no] বদলে শাফল করা কার্ড লিখুন
    }
editor_next_card = পরের কার্ড
editor_clear_cards = বদলে ছক্কা দেখে কার্ড হোক
editor_cleared_cards = শাফল করা কার্ডগুলো মুছে দেওয়া হল।
editor_add_after = এর পরে একটা জুড়ুন
editor_jumps = সাপ আর মই
editor_add_jump = সাপ বা মই জুড়ুন
editor_clear_jumps = সব সাপ আর মই মুছুন
editor_cleared_jumps = সব সাপ আর মই মুছে দেওয়া হল, মোট { $count } খানা।
editor_remove = মুছুন
editor_removed = { $part } মুছে দেওয়া হল।

editor_field =
    { $key ->
        [name] নাম
        [kind] ধরন
        [colour] রং
        [price] দাম
        [rent] ভাড়া
        [house_rent_1] 1টা বাড়ি থাকলে
        [house_rent_2] 2টো বাড়ি থাকলে
        [house_rent_3] 3টে বাড়ি থাকলে
        [house_rent_4] 4টে বাড়ি থাকলে
        [hotel_rent] হোটেল থাকলে
        [house_cost] বিল্ডিং পিছু খরচ
        [mortgage] বন্ধক
        [times_dice] ভাড়া × ছক্কার সংখ্যা
        [pair] কার সঙ্গে জোড়া
        [pair_rent] দুটোই থাকলে ভাড়া
        [text] কার্ডে লেখা
        [effect] কী হবে
        [to] কোথায় যাবে
        [via_start] শুরুর ঘর পেরোনোর মাইনে সমেত
        [steps] কত ঘর এগোবে (পিছোতে মাইনাস)
        [per_hotel] হোটেল পিছু
        [at_most] বড়জোর
        [from] কোন ঘর থেকে
        [leads_to] কোন ঘরে
        [group] গ্রুপ, যেমন স্টেশন
        [forward] ঘর গুনে গুনে যাবে
        [nearest] কোন গ্রুপ
        [rent_times] ভাড়া কত গুণ
       *[amount] টাকা
    }
editor_kind =
    { $kind ->
        [start] শুরু
        [city] শহর
        [service] কোম্পানি
        [fee] ফি
        [rest] ফি আর দান বাদ
        [go_to] অন্য ঘরে যান
        [jail] জেল
        [income_tax] ইনকাম ট্যাক্স
        [chance] চান্স
        [chest] চেস্ট
        [event] ঘটনা
       *[free] ফ্রি
    }
editor_colour =
    { $colour ->
        [red] লাল
        [orange] কমলা
        [yellow] হলুদ
        [green] সবুজ
        [cyan] আকাশি
        [blue] নীল
        [pink] গোলাপি
       *[brown] খয়েরি
    }
editor_effect =
    { $effect ->
        [pay] ব্যাঙ্ককে দিন
        [receive] ব্যাঙ্ক দেবে
        [collect_from_each] প্রত্যেকে আপনাকে দেবেন
        [pay_each] প্রত্যেককে দিন
        [pay_per_site] জায়গা পিছু দিন
        [pay_per_house] বাড়ি পিছু দিন
        [go_to] কোনো ঘরে যান
        [go_to_nearest] গ্রুপের পরের ঘরে যান
        [jail_free] জেল থেকে বেরোতে রেখে দিন
       *[move] এগোন বা পিছোন
    }
editor_none = কিছু না

editor_fill_in = এটা ভরুন।
editor_two_jumps = ওখান থেকে আর একটা সাপ বা মই শুরু হয়েছে। অন্য ঘর বাছুন।
editor_one_start = শুধু প্রথম ঘরটাই শুরুর ঘর, আর কোনোটা নয়। ধরন বদলান।
editor_leads_onward = এখান থেকে ঘুঁটি { $name } ঘরে পাঠানো যায় না। অন্য ধরনের ঘর বাছুন।
editor_unplayable = ওই বোর্ডে ভুল আছে। "আপনার বোর্ড" খুলে শুধরে নিন: { $problem }
editor_too_large = বোর্ডটা বড্ড বড়: এখানে বড়জোর { $kilobytes } kB চলে। নাম আর কার্ডের লেখা ছোট করুন, বা দেখুন ঠিক ফাইল বা লিংক দিয়েছেন কি না।
editor_bad_copy = ওই কপির একটা বোর্ড নষ্ট হয়ে গেছে।
editor_bad_link = ওই লিংকে কোনো বোর্ড নেই। হয়তো লিংকটা কেটে গেছে: আবার চেয়ে নিন, বা বোর্ডটা ফাইল করে পাঠাতে বলুন।

trial_title = খেলা কেমন হয়
trial_heading = { $players } জন খেলোয়াড়, কম্পিউটার খেলেছে { $games } বার
trial_length = খেলাগুলোর অর্ধেক { $median } রাউন্ডের মধ্যে শেষ হয়, আর দশটার মধ্যে নটা { $most } রাউন্ডের মধ্যে।
trial_unfinished = { $unfinished } খানা খেলা { $rounds } রাউন্ডেও শেষ হয়নি।
trial_fair = কোনো সিটের তেমন বাড়তি সুবিধে নেই। প্রথম সিট থেকে পরপর জেতার হার: { $shares }।
trial_unfair = { $seat } নম্বর সিটের বাড়তি সুবিধে আছে, তাই কে আগে খেলবেন লটারি করে ঠিক করুন। প্রথম সিট থেকে পরপর জেতার হার: { $shares }।
trial_ruin =
    { $count ->
        [0] কেউ দেউলিয়া হননি।
        [1] একজন দেউলিয়া হয়েছেন। কারণ: { $causes }।
       *[other] { $count } জন দেউলিয়া হয়েছেন। বড় কারণ: { $causes }।
    }
trial_cause =
    { $cause ->
        [rent] ভাড়া
        [gift] উপহার
        [fine] ফাইন
        [card] কার্ড
        [bail] জামিন
        [income_tax] ইনকাম ট্যাক্স
       *[fee] ফি
    } ({ $share })
