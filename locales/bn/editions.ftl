edition_blurb_race = শেষ ঘর { $goal }, { $jumps ->
        [0] লাফ নেই
        [1] 1টা লাফ
       *[other] { $jumps } খানা লাফ
    }
edition_blurb_business = { $squares } ঘর, ভাড়া { $rent }%, { $at_once ->
        [yes] সবাই গোড়াতেই বেরোয়
       *[no] বেরোতে চাই { $entry_throw }
    }, { $fined ->
        [yes] ফাইন { $fine }
       *[no] ফাইন নেই
    }
edition_blurb_boxed = { $squares } ঘর, { $set_size ->
        [0] ডিল আছে
       *[other] { $set_size } শহরে সেট
    }, { $rounds ->
        [0]
            { $plays_on ->
                [yes] শেষে একজন থাকা পর্যন্ত, কয়েক ঘণ্টা লাগে
               *[no] প্রথম কেউ দেউলিয়া হওয়া পর্যন্ত
            }
       *[other] { $rounds } রাউন্ড
    }

edition_listed = { $name }: { $blurb }
edition_listed_own = { $name } (আপনার নিজের): { $blurb }
edition_list_broken = খেলা যাবে না; কেন, তা বলবে pasa boards check NAME
edition_list_folder = খেলতে --board NAME দিন। নিজের বোর্ড NAME.toml নামে এখানে রাখুন:
edition_list_no_folder = খেলতে --board NAME দিন। নিজের বোর্ড জুড়তে এই ফোল্ডারটা বানান (এখনও নেই), আর তাতে NAME.toml রাখুন:

edition_playable = { $title } খেলা যাবে: { $blurb }।
edition_no_sites = সাবধান: এই বোর্ডে কেনার কিছু নেই।
edition_no_rent = সাবধান: খুচরো বাদ দিলে এখানে ভাড়া দাঁড়ায় ₹0: { $sites }।
edition_no_sale_value = সাবধান: খুচরো বাদ দিলে এখানে বিক্রির দাম দাঁড়ায় ₹0: { $sites }।
edition_house_adds_no_rent = সাবধান: বিল্ডিং বানালেও এখানে ভাড়া বাড়ে না: { $sites }।
edition_too_dear = সাবধান: শুরুর টাকায় { $sites } কেনা যায় না।
edition_mortgage_above_price = সাবধান: এখানে বন্ধকের টাকা দামের চেয়ে বেশি: { $sites }।
edition_unused_deck = সাবধান: কোনো ঘরেই { $deck } কার্ড তোলা হয় না।
edition_alone_in_group = সাবধান: গ্রুপে { $sites } ছাড়া আর কোনো কোম্পানি নেই।
edition_unreachable_jumps = সাবধান: { $squares } নম্বরের লাফে কেউ পৌঁছতেই পারবেন না।

edition_comment_file =
    pasa খেলার একটা বোর্ড। town.toml নামে সেভ করুন, যা খুশি বদলান, তারপর:
      pasa boards check town.toml
      pasa { $game } --board town.toml
edition_comment_squares =
    পুরো বোর্ড, { $least } থেকে { $most } ঘর। শুধু প্রথমটাই start। সব টাকার অঙ্ক যেন { $step } দিয়ে ভাগ করা যায়।
    ঘরের ধরন: { $kinds }।
    city বা service ঘরে থাকে price; fee বা rest ঘরে amount; go_to ঘরে "to", মানে একটা ঘরের নাম।
    যে কোনো জায়গায় rent আর mortgage দেওয়া যায়। city ঘরে আরও দেওয়া যায় house_rents (এক থেকে চারটে), hotel_rent আর house_cost; service ঘরে pair সমেত pair_rent, বা group সমেত group_rents, আর times_dice।
    event ঘরে কার্ডের মতোই একটা কাজ হয়, তবে ঘুঁটি সরানো বা হাতে রেখে দেওয়ার কাজ নয়।
    রং: { $colours }।
edition_comment_cards =
    { $is_shuffled ->
        [yes] { $deck } কার্ড, যেগুলো শাফল করা হয়।
       *[no] ছক্কায় মোট কত পড়লে কোন { $deck } কার্ড। এর বদলে কার্ডের লিস্ট দিলে সেটা শাফল করা হয়।
    } প্রতিটায় থাকে text, আর এর মধ্যে একটা:
    { $effects }। go_to থাকলে via_start = true দিলে মাইনেও মেলে, আর forward = true দিলে ঘুঁটি ঘর গুনে গুনে যায়। go_to_nearest থাকলে ভাড়া rent_times গুণ হয়। pay_per_house থাকলে per_hotel হল হোটেল পিছু টাকা; সেটা বা pay_per_site থাকলে at_most হল বড়জোর কত লাগবে।
edition_comment_jumps = চাল প্রথম ঘরটায় শেষ হলে ঘুঁটি দ্বিতীয়টায় চলে যায়, সামনে হোক বা পিছনে।

edition_unknown = { $name } নামে কোনো বোর্ড বা ফাইল নেই। বোর্ড আছে এগুলো: { $known }।
edition_misspelt = { $name } নামে কোনো বোর্ড বা ফাইল নেই। "{ $nearest }" বলতে চাইছেন? বোর্ড আছে এগুলো: { $known }।
edition_of_other_game = "{ $name }" হল { $game } খেলার বোর্ড। খেলতে লিখুন: pasa { $command } --board { $name }
edition_unreadable = { $path } পড়া যাচ্ছে না: { $cause }। বোর্ডের লিস্ট দেখতে: pasa boards list
edition_not_a_file = { $path } একটা ফোল্ডার, পাইপ বা ডিভাইস। TOML ফাইলের নাম দিন।
edition_too_large = { $path } বড্ড বড়: বোর্ডের ফাইল বড়জোর { $megabytes } MB হতে পারে। ঠিক ফাইলটাই দিয়েছেন তো?
edition_not_text = { $path } ফাইলের { $line } নম্বর লাইন UTF-8 বা UTF-16 লেখা নয়। UTF-8 এনকোডিং দিয়ে আবার সেভ করুন।

edition_setting_without_value = { $written } লিখেছেন, কিন্তু মান দেননি। লিখুন KEY=VALUE।
edition_setting_bad_value = { $written } চলবে না। { $why }
edition_setting_unknown = { $game } খেলায় { $key } নামে কোনো নিয়ম নেই। { $cure }
edition_setting_dead_end = এই নিয়মে দৌড় শেষ করা যাবে না: যাই পড়ুক, { $position } নম্বর থেকে শেষ ঘরে পৌঁছনো যায় না। শেষ ঘর বা শেষ করার নিয়ম বদলান।
