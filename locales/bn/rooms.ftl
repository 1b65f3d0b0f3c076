room_opened = { $host } এই রুম বানিয়েছেন।
room_joined = { $name } যোগ দিলেন।
room_renamed = { $former } নাম বদলে এখন { $name }।
room_host_returned = { $host } ফিরে এসেছেন, আবার উনিই হোস্ট।
room_left = { $name } আর সিটে নেই।
room_new_host = এখন হোস্ট { $host }।
room_edition_chosen = খেলা হবে { $title }।
room_rules_changed = নিজেদের নিয়ম বদলানো হয়েছে।
room_dice_changed =
    { $are_real ->
        [yes] খেলা হবে আপনাদের নিজেদের বোর্ড আর ছক্কায়।
       *[no] ছক্কা চালবে pasa।
    }
room_lot_changed =
    { $by_lot ->
        [yes] কার পরে কে খেলবেন, লটারিতে ঠিক হবে।
       *[no] যে যেমন বসেছেন, তেমনই পরপর খেলবেন।
    }
room_hints_changed =
    { $are_on ->
        [yes] পরামর্শ চালু।
       *[no] পরামর্শ বন্ধ।
    }
room_started =
    { $by_lot ->
        [yes] লটারি হয়ে গেছে। পরপর খেলবেন { $names }।
       *[no] পরপর খেলবেন { $names }।
    }
room_reopened = রুম আবার নতুন খেলার জন্য খোলা।
room_seat_moved = { $name } এবার অন্য ডিভাইস থেকে খেলবেন।
room_host_changed =
    { $was_away ->
        [yes] { $former } অনেকক্ষণ নেই, তাই এখন হোস্ট { $host }।
       *[no] { $former } হোস্টের ভার দিয়ে দিলেন। এখন হোস্ট { $host }।
    }
room_finished = হোস্ট { $host } খেলা শেষ করে দিলেন।
room_stood_in =
    { $decides ->
        [yes] { $name } সিটে না ফেরা পর্যন্ত ওঁর হয়ে কম্পিউটার খেলবে।
       *[no] { $name } সিটে না ফেরা পর্যন্ত ওঁর হয়ে কম্পিউটার ছক্কা চালবে।
    }
room_playing_again = { $name } আবার খেলছেন।
room_timed_out = { $name } সময়ে উত্তর দেননি, তাই কম্পিউটার উত্তর দিচ্ছে।
room_clock_set = এখন প্রতিটা উত্তরের জন্য সময় { $seconds } সেকেন্ড।
room_clock_off = প্রতি দানের ঘড়ি বন্ধ।
room_clock_paused =
    { $is_paused ->
        [yes] ঘড়ি থামানো আছে।
       *[no] ঘড়ি আবার চলছে।
    }
room_locked =
    { $is_locked ->
        [yes] রুমে তালা পড়েছে: নতুন কেউ ঢুকতে পারবেন না।
       *[no] লিংক থাকলে যে কেউ রুমে ঢুকতে পারবেন।
    }
room_watcher_removed = হোস্ট একজন দর্শককে সরিয়ে রুমে তালা দিয়েছেন।
room_undo_asked = { $host } শেষ চালটা ফেরাতে চান। ছক্কায় আবার একই সংখ্যা পড়বে।
room_undo_awaited = { $names } রাজি হলেই চাল ফেরানো হবে।
room_undo_declined = { $name } বলছেন, চালটা থাকবে।

room_note_left = { $name } আর এই ডিভাইসের সিটে নেই।
room_note_removed = { $name } আর খেলায় নেই: হোস্ট ওঁকে সরিয়ে দিয়েছেন।
room_note_moved_here = { $name } এবার এই ডিভাইস থেকে খেলবেন।
room_note_became_host = এখন আপনিই হোস্ট।
room_note_ceased_to_host = আপনি আর হোস্ট নন। এখন হোস্ট { $host }।
room_note_watching = আপনি এখন শুধু দেখছেন।

room_title = রুম: { $host }
room_lobby = লবি
room_turn =
    { $is_asked ->
        [yes] { $name }, আপনার দান
       *[no] এবার খেলবেন { $name }
    }
room_answer =
    { $is_asked ->
        [yes] { $name }, উত্তর দিন
       *[no] এবার উত্তর দেবেন { $name }
    }
room_watching = আপনি শুধু দেখছেন।
room_watching_full = সব সিট ভর্তি, তবে খেলা দেখতে পারেন।
room_awaiting_start = আপনি যোগ দিয়েছেন। খেলা শুরু করবেন { $host }।
room_awaiting_rematch = { $host } চাইলে আবার খেলা শুরু করতে পারেন।
room_link_advice =
    { $has_started ->
        [yes] এই লিংক থাকলে যে কেউ খেলা দেখতে পারবেন।
       *[no] যোগ দিতে স্ক্যান করুন, বা লিংক পাঠান।
    }
room_code_advice = { $name } যে নতুন ফোনে খেলবেন, তাতে এটা স্ক্যান করুন। এটা একবারই চলে, তারপর পুরোনো ফোনে শুধু দেখা যাবে।
room_link_is_local = এই লিংক শুধু এই কম্পিউটারেই খোলে। ফোনের জন্য চালান: { $command }

room_start_against_bot = কম্পিউটারের সঙ্গে
room_start_once_joined =
    { $missing ->
        [1] আর কেউ যোগ দিলেই
       *[other] আরও { $missing } জন যোগ দিলেই
    }
room_remove =
    { $is_own ->
        [yes] সিট ছাড়ুন
       *[no] সরান
    }
room_remove_spoken =
    { $is_own ->
        [yes] সিট ছাড়ুন: { $name }
       *[no] সরান: { $name }
    }
room_rename_spoken = নাম বদলান: { $name }
room_move = ফোন বদলান
room_move_spoken = ফোন বদলান: { $name }
room_make_host = হোস্ট বানান
room_make_host_spoken = হোস্ট বানান: { $name }
room_let_bot = বট খেলুক
room_let_bot_spoken = { $name }: ওঁর হয়ে বট খেলুক
room_seat_back =
    { $is_own ->
        [yes] সিট ফেরত নিন
       *[no] সিট ফেরত দিন
    }
room_seat_back_spoken =
    { $is_own ->
        [yes] সিট ফেরত নিন: { $name }
       *[no] সিট ফেরত দিন: { $name }
    }

room_no_seat = এর জন্য এই রুমে একটা সিট আর তার টোকেন লাগে। খেলায় যোগ দিন, বা হোস্টকে বলুন আপনার সিট এখানে আনতে।
room_not_host = ওটা শুধু হোস্ট { $host } করতে পারেন।
room_not_your_move = এখন চাল দেবেন { $name }।
room_bots_move = এখন কম্পিউটারের চাল।
room_bad_code = ওই কোড এই রুমের কোনো সিটের নয়। হোস্টের কাছে নতুন কোড চেয়ে নিন।
room_code_used = ওই কোড আগেই ব্যবহার হয়ে গেছে। হোস্টের কাছে নতুন কোড চেয়ে নিন।
room_code_too_old = ওই কোড দশ মিনিটেরও বেশি পুরোনো। হোস্টের কাছে নতুন কোড চেয়ে নিন।
room_seated_already = { $name } যে সিটে আছেন, এই লিংক সেটা আপনার সিটের পাশে এই ডিভাইসে আনবে।
room_no_such_seat = এই রুমে এমন কোনো সিট নেই।
room_stale = এর মধ্যে রুমের অবস্থা বদলে গেছে, তাই কিছু করা হয়নি। আবার দেখুন।
room_has_started = খেলা শুরু হয়ে গেছে। তবে দেখতে পারেন।
room_not_started = খেলা এখনও শুরু হয়নি। হোস্ট শুরু করবেন।
room_not_over = এর জন্য খেলা শেষ হওয়া চাই। হোস্ট যখন খুশি খেলা শেষ করতে পারেন।
room_last_person = শেষ জন রুম ছাড়তে পারেন না। পেজটা বন্ধ করলেই হবে।
room_full = { $seats } খানা সিটের সবই ভর্তি। তবে খেলা দেখতে পারেন।
room_too_few_seats = তাতে সিট থাকবে { $most } জনের, অথচ যোগ দিয়েছেন { $found } জন।
room_unknown_level = { $level } বলে কোনো বট নেই। লেভেল আছে এগুলো: { $levels }।
room_bad_rule = { $label }: { $problem }
room_bots_seat = ওই সিট বটের নিজের, কোনো মানুষের নয়।
room_hints_off = পরামর্শ বন্ধ করা আছে।
room_bad_clock = প্রতি দানের ঘড়িতে { $least } থেকে { $most } সেকেন্ড রাখা যায়।
room_is_locked = এই রুমে তালা দেওয়া। হোস্টকে খুলতে বলুন।
room_is_deleted = হোস্ট সব খেলা সমেত এই রুম মুছে দিয়েছেন।
room_too_many_reactions = পরের রিঅ্যাকশনের আগে কয়েক সেকেন্ড দাঁড়ান।
room_too_many_changes = এই রুম বড্ড বেশি বার বদলানো হয়েছে। নতুন রুম বানান।
room_not_stored = ওটা সেভ করা গেল না ({ $cause }), তাই কিছু বদলায়নি। আবার চেষ্টা করুন।

room_unreadable = এই রুম পড়া যাচ্ছে না: { $cause }। আবার চেষ্টা করুন।
room_in_use = অন্য একটা { $command } এই রুম খুলে রেখেছে। আগে সেটা বন্ধ করুন।
room_newer = এই রুম আরও নতুন pasa দিয়ে বানানো। খুলতে হলে pasa আপডেট করুন।
room_damaged = এই রুমের ফাইল { $line } নম্বর লাইনে নষ্ট। নতুন রুম বানান, বা খেলার যতটা আছে এটা দিয়ে দেখুন: { $command }
room_moves_lost = এই রুমের খেলার শেষ চালগুলো হারিয়ে গেছে। নতুন রুম বানান, বা খেলার যতটা আছে এটা দিয়ে দেখুন: { $command }
room_its_game = এই রুমের খেলার
room_leave_game = আগে ওখানে খেলা থেকে বেরোন।
room_see_saves = নতুন রুম বানান, বা খেলার যতটা আছে এটা দিয়ে দেখুন: { $command }
