prompt_round =
    { $money ->
        [yes] রাউন্ড { $round } শেষ। সবার টাকা আর জায়গা দেখবেন?
       *[no] রাউন্ড { $round } শেষ। সবার হিসেব দেখবেন?
    }
prompt_dice =
    { $count ->
        [1] { $name }, ছক্কা চালুন। কত পড়ল?
       *[other] { $name }, ছক্কা দুটো চালুন। কত কত পড়ল?
    }
prompt_throw_cancelled = কত পড়েছে বলার আগেই চালটা ফেরানো হল।
prompt_slip = ভুল করে খেলা শেষ হয়ে থাকলে এখনও চাল ফেরানো যায়।
prompt_finish = খেলা এখনই শেষ করবেন?
prompt_finish_now = শেষ করুন
prompt_go_back = ফিরে যান
prompt_report = রিপোর্ট
prompt_leave = বেরিয়ে আসুন
prompt_no_hints = এই খেলায় পরামর্শ মেলে না।

menu_new_game = নতুন খেলা
menu_play_round = এক রাউন্ড খেলুন
menu_statistics = খেলোয়াড়দের হিসেব
menu_instructions = কীভাবে খেলবেন
menu_exit = বেরিয়ে আসুন
menu_no_game = এখনও কোনো খেলা নেই। শুরু করতে আগে 1 বাছুন।
menu_game_over = এই খেলা শেষ। নতুন খেলা শুরু করতে 1 বাছুন।

cue_enter = { "[" }Enter: { $usual }]
cue_numbers = 1 থেকে { $most }
cue_range = { $least } থেকে { $most }
cue_site = নম্বর বা নাম
cue_site_move = লিস্টের কোনো চাল
cue_amount = কত টাকা
cue_your_dice = আপনার ছক্কা
cue_faces =
    { $count ->
        [1] 1 থেকে 6
       *[other] দুটো সংখ্যা, যেমন 3 4
    }

help_tip = শুধু Enter টিপলে সাধারণ উত্তরটাই যাবে। আর কী করা যায় দেখতে লিখুন { $help }।
help_heading = এগুলো লিখতে পারেন:
help_beginnings = বাংলা শব্দ পুরো লিখুন। ইংরেজি শব্দের গোড়াটুকু লিখলেই চলে, শুধু { $undo }, { $finish } আর { $quit } পুরো লিখতে হয়।
meaning_faces = আপনার নিজের ছক্কায় যা পড়েছে
meaning_continue = পরের রাউন্ডে যান
meaning_show = সবার পুরো হিসেব
meaning_board = বোর্ড দেখুন
meaning_log = শেষ কয়েকটা দান আবার দেখুন
meaning_rules = এই খেলার নিয়ম
meaning_help = এই লিস্ট
meaning_hint = সেরা চাল, আর জেতার চান্স
meaning_undo = শেষ চালটা ফেরান
meaning_finish = দেনা থাকলে বাতিল করে খেলা এখনই শেষ করুন; যিনি এগিয়ে, তিনিই জিতবেন
meaning_quit = খেলা ছেড়ে বেরিয়ে আসুন

typing_unknown = { $typed } এখানে কোনো উত্তর নয়।
typing_try_help = কী কী উত্তর হয়, দেখতে লিখুন { $help }।
typing_did_you_mean = "{ $nearest }" বলতে চাইছেন?
typing_ambiguous = { $typed } মানে { $candidates } হতে পারে। আর একটু লিখুন।
typing_in_full = "{ $word }" বলতে চাইলে পুরোটা লিখুন।
typing_not_now = "{ $word }" এই প্রশ্নের উত্তর নয়। কী কী উত্তর হয়, দেখতে লিখুন { $help }।
typing_not_a_move = এখানে { $typed } বলে কোনো চাল নেই। উত্তরে লিখুন { $options }।
typing_not_among = এটা উত্তরগুলোর মধ্যে নেই। লিখুন { $words }।
typing_no_site = { $typed } নামে আপনার কোনো জায়গা নেই।
typing_sites = { $sites } বেছে নিন।
typing_site_needed = "{ $word }" লিখে তারপর জায়গার নাম দিন: { $sites }।
typing_move_needed = কী করবেন আর কোন জায়গা নিয়ে, বলুন: { $moves }।
typing_amount = গোটা টাকায় লিখুন, যেমন "{ $word } 500"।
typing_terms = এটা অফার হল না। প্রোগ্রাম অফার লেখে এইভাবে: { $example }
typing_number =
    { $most ->
        [1] এখানে শুধু 1 নম্বরই আছে।
       *[other] এটা উত্তরগুলোর মধ্যে নেই। 1 থেকে { $most } পর্যন্ত একটা নম্বর লিখুন।
    }
typing_faces =
    { $count ->
        [1] ছক্কায় কত পড়েছে লিখুন: 1 থেকে 6 পর্যন্ত একটা সংখ্যা।
       *[other] কোন ছক্কায় কত পড়েছে লিখুন: 1 থেকে 6 পর্যন্ত দুটো সংখ্যা, যেমন 3 4।
    }

ring_legend = দাম লেখা মানে বিক্রি হয়নি; [{ $token }] মানে কে মালিক, আর [{ $token }{ $house }] মানে বাড়ি।
replay_next_turn = পরের দান
replay_unfinished = গল্প এই পর্যন্তই: খেলাটা শেষ হয়নি।
output_unwritable = আউটপুট লেখা যাচ্ছে না: { $cause }।
