auction_ask = { $site } (দাম { $price }) নিলামে উঠেছে। অন্তত { $least } ডাকতে হবে।
auction_leads = { $bid } ডেকে এগিয়ে { $name }
auction_bidder =
    { $is_out ->
        [yes] { $name } বাদ
       *[no] { $name } আছেন
    }
auction_bid = ডাকুন { $bid }
auction_bid_meaning = সবচেয়ে কম ডাকটা দিন; বেশি ডাকতে সঙ্গে টাকা লিখুন, বা শুধু টাকাটাই লিখুন
auction_other_bid = অন্য ডাক
auction_how_much = { $name } { $least } থেকে { $most } পর্যন্ত ডাকতে পারেন। কত ডাকবেন?
auction_pass = পাস
auction_pass_meaning = এই নিলাম একেবারে ছেড়ে দিন
auction_too_low = সবচেয়ে কম ডাক { $least }। অন্তত অতটা ডাকুন, বা পাস করুন।
auction_too_high = { $name }: অত ডাকতে { $short } কম পড়ছে। হাতের টাকায় { $cash } পর্যন্ত ডাকা যাবে।
auction_undone_bid = { $name } { $bid } ডেকেছিলেন, সেই ডাক ফেরানো হল।
auction_opens = { $site } নিলামে উঠল, ডাক শুরু { $least } থেকে।
auction_bids = { $name } ডাকলেন { $bid }।
auction_passes =
    { $was_asked ->
        [yes] { $name } পাস করলেন।
       *[no] { $name } ডাকের টাকা জোগাড় করতে পারবেন না, তাই নিলাম থেকে বাদ।
    }
auction_won = { $payer } নিলামে { $amount } দিয়ে { $square } কিনলেন। হাতে রইল { $cash }।
auction_unsold = কেউ ডাকলেন না, তাই { $site } বিক্রি হল না।

offer_ask = { $from } একটা ডিলের অফার দিয়েছেন। উত্তর দেবেন { $name }।
offer_gives =
    { $is_empty ->
        [yes] { $name } এখনও কিছু দিচ্ছেন না।
       *[no] { $name } দেবেন { $lot }।
    }
offer_site =
    { $is_mortgaged ->
        [yes] { $site } ({ $price }, বন্ধক)
       *[no] { $site } ({ $price })
    }
offer_changes_set =
    { $is_made ->
        [yes] { $name } { $colour } সেট পাবেন।
       *[no] { $name } { $colour } সেট হারাবেন।
    }
offer_changes_pair =
    { $is_made ->
        [yes] কোম্পানির একটা জোড়া পাবেন { $name }।
       *[no] কোম্পানির একটা জোড়া হারাবেন { $name }।
    }
offer_cash_then = { $name }: তখন হাতে থাকবে { $cash }।
offer_accept = রাজি
offer_accept_meaning = ডিলটা পাকা করুন
offer_refuse = রাজি নই
offer_refuse_meaning = এই অফারে না বলুন
offer_label = { $name } পাবেন { $give }, দেবেন { $take } – অফার দিন

offer_open =
    { $is_answer ->
        [yes] দরাদরি করুন
       *[no] ডিল করুন
    }
offer_meaning = অন্য কারও সঙ্গে একটা ডিল সাজান
offer_title =
    { $is_answer ->
        [yes] দরাদরি: আপনি আর { $name }
       *[no] ডিল: আপনি আর { $name }
    }
offer_side = { $name } দেবেন
offer_cash = নগদ, { $cash } থেকে
offer_send = অফার পাঠান → { $name }
offer_how_to_type =
    { $has_choice ->
        [yes] জায়গার নম্বর বা নাম লিখলে সেটা ডিলে ঢুকবে বা বাদ যাবে। টাকা দিতে লিখুন "{ $pay } 500", চাইতে "{ $ask } 500"। খেলোয়াড় বদলাতে "{ $to }" আর তাঁর নাম লিখুন।
       *[no] জায়গার নম্বর বা নাম লিখলে সেটা ডিলে ঢুকবে বা বাদ যাবে। টাকা দিতে লিখুন "{ $pay } 500", চাইতে "{ $ask } 500"।
    }
offer_cue = কোনো জায়গা, { $pay }, { $ask }, { $send } বা { $back }
offer_send_or_back = অফারটা দিতে লিখুন "{ $send }", বাতিল করতে "{ $back }"।
offer_which_partner = বাকিদের একজনের নাম দিন: { $names }।
offer_which_site = { $typed } বলতে এগুলোর কোন জায়গা, বোঝা গেল না। নম্বরটা লিখুন।

offer_no_trades = এই খেলায় নিজেদের মধ্যে ডিল হয় না।
offer_not_now = অফার দেওয়া যায় ছক্কা চালার আগে, দেনা থাকলে বা অন্য অফারের উত্তরে।
offer_comes_first = আগে অফারের উত্তর দিন: রাজি হোন, না বলুন, বা দরাদরি করুন।
offer_nothing_to_trade = এখনও কারও কোনো জায়গা নেই, তাই ডিল করার কিছু নেই।
offer_too_many = এই দানে আপনি { $most } বার অফার দিয়েছেন। এর বেশি দেওয়া যায় না।
offer_no_partner = অফার দিতে হয় অন্য এমন কাউকে, যিনি এখনও খেলায় আছেন।
offer_not_an_answer = এই অফার দিয়েছেন { $name }, তাই দরাদরি ওঁর সঙ্গেই হবে।
offer_gives_nothing = দুজনকেই কিছু দিতে হবে। { $name } কোন জায়গা বা কত টাকা দেবেন, সেটা জুড়ুন।
offer_no_site = অন্তত একটা জায়গা হাতবদল হতে হবে। একটা বাছুন।
offer_cash_both_ways = টাকা শুধু একজনই দিতে পারেন। এক দিকের টাকা বাদ দিন।
offer_not_owned = { $site } জায়গাটার মালিক { $name } নন।
offer_built = বিল্ডিং না বেচা পর্যন্ত { $site } হাতবদল হবে না।
offer_short_of_cash = { $name }: হাতে মোটে { $cash }।
offer_leaves_debt = { $name }: দেনা মেটাতে তখনও { $short } কম পড়বে। এমন ডিল চাই যাতে দেনা মেটানো যায়।
offer_site_twice = অফারে { $typed } দুবার আছে। একটা জায়গার নাম একবারই দিন।
offer_no_such_site = এই বোর্ডে { $typed } নামে কোনো জায়গা নেই।

offer_made =
    { $is_answer ->
        [yes] { $from } পাল্টা অফার দিলেন: নিজে দেবেন { $give }, বদলে { $name } দেবেন { $take }।
       *[no] { $from } অফার দিলেন: নিজে দেবেন { $give }, বদলে { $name } দেবেন { $take }।
    }
offer_refused = { $from } যে অফার দিয়েছিলেন, তাতে { $name } রাজি হলেন না।
offer_taken = ডিল পাকা: { $from } দিলেন { $give }, বদলে { $name } দিলেন { $take }।
offer_objection =
    { $why ->
        [never_deals] { $name }: "আমি কখনও ডিল করি না।"
        [below_price] { $name }: "যা দেব তার চেয়ে বেশি পেলে তবেই নিই।"
        [breaks_own_set] { $name }: "এতে তো আমার সেট ভেঙে যাবে।"
        [gives_away_set] { $name }: "এতে তো আপনি বড্ড সস্তায় সেট পেয়ে যাবেন।"
        [needs_the_cash] { $name }: "ওই টাকাটা আমার লাগবে।"
       *[too_little] { $name }: "যা দিচ্ছি, তার তুলনায় এ বড্ড কম।"
    }
