race_ask_throw =
    { $again ->
        [yes] আবার চালবেন { $name }।
       *[no] এবার চালবেন { $name }।
    }
race_starts = { $name } শুরু করছেন 0 থেকে।
race_throws = { $name } চাললেন, পড়ল { $face }।
race_overshoots = এতে শেষ ঘর পেরিয়ে যাবে, তাই { $name } যেখানে ছিলেন সেখানেই রইলেন। আর ঠিক { $needs } চাই।
race_waits = { $name } বেরোতে পারলেন না: ঘুঁটি বের করতে { $faces } চাই।
race_bounces = বেশি পড়ে গেল: { $name } { $goal } ছুঁয়ে পিছিয়ে এলেন { $to } নম্বরে।
race_throws_again = ছয়! { $name } আবার চালবেন।
race_third_six =
    { $stays ->
        [yes] পরপর তিন ছয়! { $name } { $to } নম্বরেই রইলেন, দানও শেষ।
       *[no] পরপর তিন ছয়! { $name } ফিরে গেলেন { $to } নম্বরে, দানও শেষ।
    }
race_knocks = { $name } { $from } নম্বরে এসে ঘুঁটি কাটলেন! { $other } ফিরে গেলেন শুরুতে।
race_goes_back = { $from } নম্বর শাস্তির ঘর: { $name } { $by } ঘর পিছিয়ে গেলেন { $to } নম্বরে।
race_slides = সাপে খেল! { $name } { $from } থেকে নেমে গেলেন { $to } নম্বরে।
race_climbs = মই! { $name } { $from } থেকে উঠে গেলেন { $to } নম্বরে।
race_last_throws =
    { $count ->
        [1] { $name } শেষ ঘরে পৌঁছে গেছেন! ধরে ফেলার জন্য { $others } শেষ একটা চাল পাবেন।
       *[other] { $name } শেষ ঘরে পৌঁছে গেছেন! ধরে ফেলার জন্য { $others } শেষ একটা করে চাল পাবেন।
    }
race_position = খেলোয়াড় { $name } আছেন { $position } নম্বর ঘরে
    .page = { $name } আছেন { $position } নম্বরে।
race_score = ঘর { $position }
race_so_far = এখন পর্যন্ত
race_summary = চাল { $throws } বার, শাস্তি { $penalties } বার, { $to_go } ঘর বাকি
race_summary_with_ladders = চাল { $throws } বার, সাপ { $snakes } বার, মই { $ladders } বার, { $to_go } ঘর বাকি

race_start = শুরু
race_goal = শেষ
race_jump_origin = { $from } থেকে
race_legend_penalty =
    { $snakes ->
        [yes] < সাপ
       *[no] < শাস্তির ঘর
    }
race_legend_ladder = > মই
race_legend_goal = | শেষ ঘর ({ $goal })

race_rules_start = { $players } জন খেলোয়াড় 0 থেকে শুরু করেন। শেষ ঘর { $goal }।
race_rules_round = প্রতি রাউন্ডে প্রত্যেকে একটা ছক্কা চালেন। যত পড়ে, ঘুঁটি তত ঘর এগোয়।
race_rules_jump = { $from } থেকে { $to }
race_rules_penalties =
    { $snakes ->
        [yes] ঘুঁটি সাপের মুখে থামলে নিচে নেমে যায়: { $jumps }। টপকে গেলে কিছু হয় না।
       *[no] ঘুঁটি শাস্তির ঘরে থামলে পিছিয়ে যায়: { $jumps }। টপকে গেলে কিছু হয় না।
    }
race_rules_ladders = ঘুঁটি মইয়ের গোড়ায় থামলে ওপরে উঠে যায়: { $jumps }।
race_rules_start_on = { $faces } না পড়া পর্যন্ত ঘুঁটি 0 থেকে বেরোয় না। পড়লে তত ঘরই এগোয়।
race_rules_six_again = ছয় পড়লে আবার চাল, ঘুঁটি এগোতে না পারলেও।
race_rules_third_six =
    এক দানে তিনবার ছয় পড়লে শেষেরটায় ঘুঁটি এগোয় না। দান শেষ হয়, আর ঘুঁটি ফিরে যায় { $restarts ->
        [yes] 0 নম্বরে
       *[no] দানের শুরুতে যেখানে ছিল সেখানে
    }।
race_rules_knock_back = লাফ থাকলে তার পরে ঘুঁটি যেখানে থামে, সেখানকার অন্য ঘুঁটি কাটা পড়ে 0 নম্বরে ফেরে। শেষ ঘরে ঘুঁটি কাটা যায় না।
race_rules_reach = { $goal } নম্বরে পৌঁছলে বা সেটা পেরোলে জিত।
race_rules_exact = ঠিক { $goal } নম্বরে পৌঁছলে জিত। বেশি পড়লে ঘুঁটি নড়ে না।
race_rules_bounce = ঠিক { $goal } নম্বরে পৌঁছলে জিত। বেশি পড়লে ঘুঁটি শেষ ঘর ছুঁয়ে বাকিটা পিছিয়ে আসে।
race_rules_first_wins = যিনি আগে পৌঁছবেন, তিনি সঙ্গে সঙ্গে জিতবেন।
race_rules_draw = রাউন্ড সবসময় পুরো খেলা হয়। একই রাউন্ডে কয়েকজন পৌঁছলে ড্র।

rule_goal = শেষ ঘর
rule_goal_meaning = কত নম্বরে পৌঁছতে হবে।
rule_players = খেলোয়াড়
rule_players_meaning = কতজন খেলবেন।
rule_finish = শেষে বেশি পড়লে
rule_finish_meaning = চাল শেষ ঘর পেরিয়ে গেলে কী হবে।
rule_finish_value =
    { $word ->
        [exact] ঘুঁটি নড়বে না
        [bounce] ছুঁয়ে ফিরবে
       *[reach] তাতেও জিত
    }
rule_first_wins = আগে পৌঁছলেই জিত
rule_first_wins_meaning = খেলা সঙ্গে সঙ্গে শেষ। এটা না থাকলে বাকিরা রাউন্ড শেষ করবেন, ড্র হতেও পারে।
rule_start_on = বেরোতে কত চাই
rule_start_on_meaning = এটা না পড়া পর্যন্ত ঘুঁটি শুরুতেই থাকবে।
rule_start_on_value =
    { $word ->
        [any] যাই পড়ুক
        [six] 6
        [one_or_six] 1 বা 6
       *[other] 1
    }
rule_six_again = ছয় পড়লে আবার চাল
rule_six_again_meaning = যাঁর ছয় পড়বে, তিনি আবার চালবেন।
rule_third_six = পরপর তিন ছয়
rule_third_six_meaning = ছয়ে আবার চাল থাকলে, এক দানে তিনবার ছয় পড়লে কী হবে।
rule_third_six_value =
    { $word ->
        [cancels] দান পচা
        [restarts] আবার শুরুতে
       *[plays] খেলা চলবে
    }
rule_knock_back = ঘুঁটি কাটা
rule_knock_back_meaning = কারও ঘুঁটির ওপর থামলে সেই ঘুঁটি শুরুতে ফিরে যাবে।

race_chained_jumps =
    { $count ->
        [1] সাবধান: { $squares } নম্বরের লাফ যেখানে শেষ, সেখানেই আর একটা শুরু। এক চালে শুধু প্রথমটাই হয়।
       *[other] সাবধান: { $squares } নম্বরের লাফগুলো যেখানে শেষ, সেখানেই অন্য লাফ শুরু। এক চালে শুধু প্রথমটাই হয়।
    }

race_place_advice = ঘুঁটি শুধু ওখানে বসবে, আর কিছু বদলাবে না।
race_placed = ভুল শোধরানো হল: { $name } এখন { $to } নম্বরে।
race_place_undone = { $name }: ঘুঁটি সরানোটা বাতিল হল।
race_place_before_goal = শেষ ঘরে শুধু ছক্কা চেলেই পৌঁছনো যায়। 0 থেকে { $last } পর্যন্ত কোনো ঘর বাছুন।
race_place_on_jump = { $square } নম্বরে ঘুঁটি থাকে না, চলে যায় { $to } নম্বরে। যে ঘরে থামে, সেটা বাছুন।
race_place_out_of_reach = যাই পড়ুক, { $square } নম্বরে ঘুঁটি পৌঁছতে পারে না। অন্য ঘর বাছুন।
