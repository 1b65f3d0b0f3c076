language_name = বাংলা

list_and = { $others } আর { $last }
list_or = { $others } বা { $last }
list_empty = কিছু নেই

game_business = ব্যবসায়ী
game_race = দৌড়
edition_title = { $game } ({ $edition })
deck_chance = চান্স
deck_chest = কমিউনিটি চেস্ট

rival = কম্পিউটার
bot_easy = সহজ বট
bot_easy_plays = হাতে টাকা থাকলেই কেনে আর বানায়।
bot_miser = কিপটে বট
bot_miser_plays = কখনও কিছু কেনে না।
bot_normal = মাঝারি বট
bot_normal_plays = দামের চেয়ে আয় বেশি হবে বুঝলে কেনে।
bot_hard = ওস্তাদ বট
bot_hard_plays = প্রতিটা চাল কয়েকশো বার খেলে দেখে নেয়।

round_number = রাউন্ড { $round }
round_of_limit = রাউন্ড { $round }/{ $limit }
throw_label = চালুন

nothing_happened = এখনও কিছু হয়নি।
recap_heading = { $title }, { $round } নম্বর রাউন্ড থেকে আবার
undone_throw = { $name } ছক্কায় { $faces } ফেলেছিলেন, সেই চাল ফেরানো হল।
undone_finish = খেলা শেষ করাটা বাতিল হল।
undone_bots =
    { $count ->
        [1] সঙ্গে কম্পিউটারের 1টা চালও ফেরানো হল।
       *[other] সঙ্গে কম্পিউটারের { $count } খানা চালও ফেরানো হল।
    }
undone_dice = ছক্কায় আবার একই সংখ্যা পড়বে।
game_is_over = খেলা শেষ হয়ে গেছে।
game_moved_on = এর মধ্যে খেলা এগিয়ে গেছে।
move_not_now = ওই চাল এখন দেওয়া যাবে না।
move_not_stored = চালটা সেভ করা গেল না ({ $cause }), তাই ধরা হয়নি। আবার চেষ্টা করুন।
faces_needed = এই খেলা আসল ছক্কায় হচ্ছে। কত পড়ল বলুন।
faces_not_wanted = এই খেলায় ছক্কা চালে কম্পিউটার।
nothing_to_undo = ফেরানোর কিছু নেই: এখনও কেউ চাল দেননি।

nickname =
    { $number ->
        [1] বাঘ
        [2] ময়ূর
        [3] হাতি
        [4] বেজি
        [5] টিয়া
        [6] সিংহ
        [7] উট
       *[8] খরগোশ
    }
