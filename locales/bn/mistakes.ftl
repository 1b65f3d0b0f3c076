mistakes_found = { $path } ফাইলে { $count ->
        [1] 1টা
       *[other] { $count } খানা
    } ভুল আছে।
mistakes_more = এগুলো শুধরে আবার চেক করুন, বাকিগুলো দেখতে পাবেন।
mistake_label = ভুল
cure_label = উপায়

mistake_syntax = এটা TOML নয়: { $message }
cure_syntax = key = value লিখুন। লেখা রাখুন "কোটেশন চিহ্নের" মধ্যে, আর লিস্টে প্রতিটা {"{"} ... {"}"} লিখে কমা দিন।
cure_too_deep = বোর্ডে দুই ধাপের বেশি ব্র্যাকেট লাগে না। ঠিক ফাইলটাই দিয়েছেন তো?
cure_code_fence = এই লাইনটা মুছুন। এটা শুধু ওয়েব পেজে কোড বোঝানোর চিহ্ন।
cure_duplicate = প্রতিটা কিওয়ার্ড আর [হেডিং] একবারই লিখুন।
cure_control = কন্ট্রোল ক্যারেক্টারটা মুছুন।
cure_quote_amount = টাকার অঙ্কে কমা বা চিহ্ন থাকলে কোটেশন চিহ্নের মধ্যে রাখুন, যেমন "₹8,500" বা "20%"।
cure_quote_digits = সংখ্যা 0 থেকে 9 ছাড়া অন্য হরফে লিখলে কোটেশন চিহ্নের মধ্যে রাখুন, যেমন "৮৫০০"।
mistake_curly_quotes = এই কোটেশন চিহ্নগুলো বাঁকা।
cure_curly_quotes = সোজা কোটেশন চিহ্ন দিন, "এইরকম"।
mistake_not_text = এখানে টেক্সট থাকার কথা।
cure_not_text = এটা কোটেশন চিহ্নের মধ্যে রাখুন, "এইরকম"।
mistake_not_table = এখানে টেবিল থাকার কথা।
cure_not_table = {"{"} key = value, ... {"}"} লিখুন, বা একটা [হেডিং] দিন।
mistake_not_list = এখানে লিস্ট থাকার কথা।
cure_not_list = squares = [ ... ] লিখুন, বা প্রতিটার ওপরে [[squares]] দিন।

mistake_unknown_key = এখানে { $key } নামে কোনো কিওয়ার্ড নেই।
mistake_unknown_word = { $word } শব্দটা এখানে চলে না।
cure_write = { $meant } লিখুন।
cure_write_one_of = এর মধ্যে একটা লিখুন: { $known }।
cure_move_to_rules = { $key } রাখুন [rules] লাইনের নিচে।
cure_move_to_top = এটা প্রথম [হেডিং] লাইনের ওপরে তুলুন।
cure_other_games_rule = এটা মুছুন: এটা { $game } খেলার নিয়ম।
mistake_repeated_key = এই কিওয়ার্ডটা দুবার আছে।
cure_repeated_key = দুটোর একটা মুছুন।
mistake_missing_key = "{ $key }" কিওয়ার্ডটা বাদ পড়েছে।
cure_missing_key = { $key ->
        [game] একদম ওপরে game = "business" বা game = "race" লিখুন।
        [squares] প্রথম [হেডিং] লাইনের ওপরে squares = [ ... ] বা based_on = "classic" লিখুন।
        [kind] kind = "city" বা অন্য কোনো ধরন লিখুন।
        [price] price = 2000 বা অন্য কোনো অঙ্ক লিখুন।
        [amount] amount = 200 বা অন্য কোনো অঙ্ক লিখুন।
        [pair_rent] pair_rent = 1000 বা অন্য কোনো অঙ্ক লিখুন।
        [to] to = "Jail" বা অন্য কোনো ঘর লিখুন।
       *[other] { $key } = "..." লিখুন।
    }
mistake_other_game = এটা { $found } খেলার বোর্ড, { $wanted } খেলার নয়।
cure_other_game = খেলতে pasa { $command } --board লিখে এই ফাইলের নাম দিন।

mistake_and_cure = { $problem } { $cure }
mistake_unreadable = এটা পড়া যাচ্ছে না।
mistake_ambiguous = এই ফুটকিটা হাজারের চিহ্ন না দশমিক, বোঝা যাচ্ছে না।
mistake_fraction = এটা গোটা সংখ্যা নয়।
mistake_out_of_range = এই সংখ্যাটা সীমার বাইরে।
mistake_not_in_notes = { $amount } অঙ্কটা { $step } দিয়ে ভাগ করলে মেলে না।
cure_not_in_notes = { $below } বা { $above } লিখুন।
cure_amount = 0 থেকে { $most } পর্যন্ত গোটা টাকায় লিখুন।
cure_percent = 0 থেকে { $most } পর্যন্ত গোটা সংখ্যায় শতাংশ লিখুন, যেমন 20।
cure_count = { $least } থেকে { $most } পর্যন্ত একটা গোটা সংখ্যা লিখুন।
cure_no_room = এটা মুছুন: শেষ ঘর এত কাছে যে এটা ধরবে না।
cure_switch = true বা false লিখুন।
mistake_blank = এখানে কিছু লেখা নেই।
cure_blank = অন্তত একটা অক্ষর লিখুন।
mistake_too_long = লেখাটা বড্ড লম্বা।
cure_too_long = বড়জোর { $most } অক্ষরে লিখুন।
mistake_control = এই লেখায় কন্ট্রোল ক্যারেক্টার { $code } আছে।

mistake_square_count = এই বোর্ডে { $count ->
        [0] একটাও ঘর নেই
        [1] 1টা ঘর আছে
       *[other] { $count } খানা ঘর আছে
    }।
cure_square_count = { $least } থেকে { $most } খানা ঘর রাখুন।
mistake_first_is_not_start = প্রথম ঘরটা শুরুর ঘর হতে হবে।
cure_first_is_not_start = সবার আগে {"{"} kind = "start", name = "শুরু" {"}"} লিখুন।
mistake_second_start = শুধু প্রথম ঘরটাই শুরুর ঘর হতে পারে।
cure_second_start = অন্য ধরন লিখুন, যেমন "free"।
mistake_same_site_name = আগের একটা জায়গার নামও { $name }।
cure_same_site_name = প্রতিটা জায়গার আলাদা নাম দিন।
mistake_number_as_name = জায়গার নাম শুধু সংখ্যা হতে পারে না।
cure_number_as_name = সঙ্গে একটা শব্দ দিন, যেমন "সেক্টর 17"।
mistake_no_such_square = { $name } নামে কোনো ঘর নেই।
cure_no_such_square = এই বোর্ডের কোনো ঘরের নাম দিন।
mistake_several_squares = { $name } নামে একটার বেশি ঘর আছে।
cure_several_squares = যেটার কথা বলছেন, সেটার আলাদা নাম দিন।
mistake_leads_onward = { $name } হল কার্ড, go_to বা start ধরনের ঘর।
cure_leads_onward = অন্য ধরনের ঘরের নাম দিন। শুরুর ঘরে শুধু কার্ডই পাঠাতে পারে।
mistake_house_rents = এখানে 1 থেকে { $most } খানা টাকার অঙ্কের লিস্ট থাকার কথা।
cure_house_rents = কটা বাড়িতে কত ভাড়া, পরপর লিখুন, যেমন [1000, 2000, 3000]।
mistake_no_such_pair = { $name } নামে অন্য কোনো কোম্পানি নেই।
cure_no_such_pair = এই বোর্ডের অন্য একটা কোম্পানির নাম দিন।
cure_group_rents = গ্রুপের দুটো থাকলে, তিনটে থাকলে, এইভাবে পরপর ভাড়া লিখুন, যেমন [600, 1200, 2400]।
mistake_no_such_group = { $name } নামের গ্রুপে কোনো কোম্পানি নেই।
cure_no_such_group = কয়েকটা কোম্পানির group হিসেবে এই নামটা দিন।
mistake_rivals = { $key } আর { $other } একসঙ্গে থাকতে পারে না।

mistake_inherited_amount = এই বোর্ডে এক জায়গায় { $amount } আছে। সবচেয়ে ছোট নোট { $note } হলে সেটা দেওয়া যায় না।
cure_inherited_amount = smallest_note আরও ছোট করুন।
mistake_no_sets = কিছু বানাতে সেট লাগে, অথচ set_size আছে 0, তাই সেটই হয় না।
cure_no_sets = set_size বদলে 3 বা ওইরকম কোনো সংখ্যা দিন, নয়তো build_needs_set বদলে false করুন।
mistake_no_jail_turns = jail_doubles চালাতে জেলে দান থাকা চাই, অথচ jail_turns আছে 0।
cure_no_jail_turns = jail_turns বদলে 3 বা ওইরকম কোনো সংখ্যা দিন, নয়তো jail_doubles বদলে false করুন।
mistake_no_free_square = ভাঁড় আছে, অথচ সেটা জেতার মতো কোনো free ঘর নেই।
cure_no_free_square = কোনো ঘরে kind = "free" দিন, নয়তো pot বদলে false করুন।

mistake_missing_cards = { $totals } পড়লে তোলার মতো কোনো { $deck } কার্ড নেই।
cure_missing_cards = [{ $table }] লাইনের নিচে প্রতিটার জন্য এরকম একটা লাইন লিখুন: { $line }
mistake_inherited_card = মূল বোর্ড থেকে আসা { $total } নম্বর { $deck } কার্ড { $to } ঘরে পাঠায়, যা এই ঘরগুলোর সঙ্গে মেলে না।
cure_inherited_card = [{ $table }] লাইনের নিচে এই লাইনটা লিখুন: { $line }
mistake_inherited_deck = মূল বোর্ড থেকে আসা একটা { $deck } কার্ড { $to } ঘরে পাঠায়, যা এই ঘরগুলোর সঙ্গে মেলে না।
cure_inherited_deck = ওই ঘরটা রাখুন, নয়তো পুরো গোছাটাই লিখুন, প্রতিটা কার্ডের ওপরে [[{ $table }]] দিয়ে।
mistake_card_count = এই গোছায় { $count } খানা কার্ড আছে।
mistake_kept_by_total = শুধু শাফল করা গোছার কার্ডই হাতে রাখা যায়।
cure_kept_by_total = এটাকে অন্য কাজ দিন, নয়তো গোছাটা লিস্ট করে লিখুন, প্রতিটা কার্ডের ওপরে [[chance]] বা [[chest]] দিয়ে।
cure_example_prize = লটারি
cure_example_go_to = { $square } ঘরে যান
mistake_not_one_effect = একটা কার্ড বা ঘটনার ঠিক একটাই কাজ থাকে।
cure_not_one_effect = এর মধ্যে একটা দিন: { $effects }।
mistake_lonely = { $partners } থাকলে তবেই { $key } চলে।
cure_lonely = এটা মুছুন।
cure_steps = কত ঘর, তা 1 থেকে { $most } পর্যন্ত সংখ্যায় লিখুন। পিছোতে হলে মাইনাস দিন।

mistake_dead_end = এই দৌড় শেষ করা যাবে না: যাই পড়ুক, { $position } নম্বর থেকে শেষ ঘরে পৌঁছনো যায় না।
cure_dead_end = একটা লাফ মুছুন বা সরিয়ে বসান, যাতে কোনো একটা চালে পেরোনো যায়।

mistake_language_tag = { $tag } কোনো ভাষার কোড নয়।
cure_language_tag = টেবিলের নামে দুটো বা তিনটে অক্ষর দিন, যেমন হিন্দির জন্য [translations.hi]।
mistake_nothing_to_translate = এই বোর্ডের কোনো নামে বা কার্ডে { $text } লেখা নেই।
cure_nothing_to_translate = { "=" } চিহ্নের আগে বসবে বোর্ডের নাম, ঘরের নাম বা কার্ডের লেখা, ওপরে ঠিক যেমন আছে।
mistake_too_many_languages = এই বোর্ডে বড্ড বেশি ভাষা।
cure_too_many_languages = বড়জোর { $most } খানা রাখুন।
