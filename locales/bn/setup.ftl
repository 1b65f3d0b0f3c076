setup_offer =
    { $id ->
        [race_snakes] সাপলুডো
        [race_classic] দৌড়
        [business_family] ঘরোয়া ব্যবসায়ী
        [business_classic] ব্যবসায়ী
        [business_evening] এক সন্ধের ব্যবসায়ী
        [business_metro] ব্যবসায়ী (মেট্রো)
        [business_metro_boxed] ব্যবসায়ী (মেট্রো বাক্স)
       *[business_boxed] ব্যবসায়ী (বাক্স)
    }
setup_offer_blurb =
    { $id ->
        [race_snakes] মইয়ে ওঠা, সাপে নামা, 100 পর্যন্ত
        [race_classic] একটা ছক্কায় শেষ ঘর পর্যন্ত ছুট
        [business_family] ছোট খেলা, ফাইন নেই, কিনলেই লাভ
        [business_classic] শহর কিনুন, ভাড়া তুলুন
        [business_evening] পুরো খেলা, একবার বসেই শেষ
        [business_metro] 40 ঘরের অন্য একটা বোর্ড
        [business_metro_boxed] 40 ঘর, স্টেশন আর শাফল করা কার্ড
       *[business_boxed] পুরো খেলা, শেষে একজন থাকা পর্যন্ত
    }
setup_offer_fit =
    { $id ->
        [race_snakes] বয়স 4+, 4–7 মিনিট
        [race_classic] বয়স 4+, 2–6 মিনিট
        [business_family] বয়স 7+, 7–10 মিনিট
        [business_classic] বয়স 8+, 9–35 মিনিট
        [business_evening] বয়স 10+, 15–55 মিনিট
        [business_metro] বয়স 8+, 10–60 মিনিট
        [business_metro_boxed] বয়স 10+, 25–55 মিনিট
       *[business_boxed] বয়স 10+, 55–120 মিনিট
    }

setup_edition = বোর্ড
setup_edition_help = এই বোর্ড: { $blurb }।
setup_lot = সিট
setup_lot_help = কে আগে চালবেন, তারপর কে।
setup_lot_value =
    { $by_lot ->
        [yes] লটারি করে
       *[no] যেমন পরপর লেখা
    }
setup_dice = ছক্কা
setup_dice_help = নিজেদের ছক্কা হলে নিজেরাই চালুন, আর কত পড়ল লিখুন।
setup_dice_value =
    { $real ->
        [yes] আপনাদের নিজেদের, হিসেব রাখবে pasa
       *[no] চালবে pasa
    }

setup_not_offered = ওটা এখানে নেই। লিস্ট থেকে একটা বাছুন।
setup_dead_end = তাহলে দৌড় শেষ করা যাবে না: যাই পড়ুক, { $position } নম্বর থেকে শেষ ঘরে পৌঁছনো যায় না। শেষ ঘর বা শেষ করার নিয়ম বদলান।
setup_note_too_large = এই খেলায় এক জায়গায় { $amount } আছে। সবচেয়ে ছোট নোট { $note } হলে সেটা দেওয়া যায় না। আরও ছোট নোট বাছুন।
setup_no_sets = যে খেলায় সেটই নেই, তাতে বানানোর জন্য সেট চাওয়া যায় না। হয় সেট রাখুন, নয়তো সেট ছাড়াই বানাতে দিন।
setup_no_jail_turns = জেলে কোনো দানই না থাকলে ডবলে ছাড়া পাওয়া যায় না। হয় জেলে দান রাখুন, নয়তো ডবলের নিয়মটা বাদ দিন।
setup_no_free_square = এই বোর্ডে ভাঁড় জেতার মতো কোনো ফ্রি ঘর নেই। যে বোর্ডে আছে সেটা বাছুন, নয়তো ভাঁড় বাদ দিন।
setup_over_limit = এই বোর্ডে 2 থেকে { $most } জন খেলতে পারেন, { $found } জন নয়। নিজেদের নিয়মে { $rule }={ $found } দিলে সবাই বসতে পারবেন।
setup_raised = সবাইকে বসাতে বাড়িয়ে { $most }
setup_exact_count = এই খেলায় ঠিক { $most } জন লাগে, { $found } জন নয়। নিজেদের নিয়মে "{ $rule }" দিয়ে এটা বদলানো যায়।
setup_count = এই খেলায় { $least } থেকে { $most } জন লাগে, { $found } জন নয়।
setup_lone_bot = একা বট কার সঙ্গে খেলবে? একজন খেলোয়াড় বা আর একটা বট নিন।
setup_no_bots = এই খেলায় বাছার মতো বট নেই। খেলোয়াড়দের নাম দিন।
setup_name_blank = নাম ফাঁকা রাখা যাবে না। অন্তত একটা অক্ষর লিখুন।
setup_name_too_long = নাম বড়জোর { $most } অক্ষরের হতে পারে। ছোট নাম লিখুন।
setup_name_control = নামে কন্ট্রোল ক্যারেক্টার { $code } থাকতে পারে না। ওটা বাদ দিয়ে লিখুন।

start_welcome = pasa: দুটো বোর্ড গেম
start_phones = ফোনে খেলুন
start_phones_blurb = আপনার নেটওয়ার্কের সবাই কোড স্ক্যান করে যোগ দেবেন
start_continue = চালিয়ে যান
setup_start = শুরু করুন
setup_go_back = ফিরে যান
setup_no_change = যা আছে থাক
setup_house_rules = নিজেদের নিয়ম
setup_rules_unchanged = এই বোর্ডে যেমন আছে
setup_rules_set_aside = আপনার যে বদলগুলো এই বোর্ডে খাটবে না
setup_bots = বট
setup_bot_if_alone = একটা, আপনি একা থাকলে
setup_add_bot = বট নিন
setup_remove_bots = সব বট সরান
setup_how_many = কতজন খেলবেন? (1 থেকে { $most }; একা হলে কম্পিউটারের সঙ্গে)
setup_how_many_besides = কতজন খেলবেন? (1 থেকে { $most }, কম্পিউটার বাদে)
setup_name_of = { $number } নম্বর খেলোয়াড়ের নাম
