list_and = { $others } और { $last }
list_or = { $others } या { $last }
list_empty = कोई नहीं

game_business = व्यापार
game_race = दौड़
edition_title = { $game } ({ $edition })
deck_chance = चांस
deck_chest = कम्युनिटी चेस्ट

bot_easy = आसान बॉट
bot_easy_plays = पैसे होते ही खरीदता और बनाता है।
bot_miser = कंजूस बॉट
bot_miser_plays = कभी कुछ नहीं खरीदता।
bot_normal = समझदार बॉट
bot_normal_plays = तभी खरीदता है जब कमाई दाम से ज़्यादा दिखे।
bot_hard = उस्ताद बॉट
bot_hard_plays = हर चाल सैकड़ों बार खेलकर परखता है।

round_number = राउंड { $round }
round_of_limit = राउंड { $round }/{ $limit }
throw_label = फेंकें

nothing_happened = अभी तक कुछ नहीं हुआ।
recap_heading = { $title }, राउंड { $round } से आगे
undone_throw = { $name } की पासे की चाल ({ $faces }) वापस ली गई।
undone_finish = खेल खत्म करने का फ़ैसला वापस लिया गया।
undone_bots =
    { $count ->
        [1] साथ में कंप्यूटर की 1 चाल भी वापस हुई।
       *[other] साथ में कंप्यूटर की { $count } चालें भी वापस हुईं।
    }
undone_dice = पासों पर फिर वही अंक आएँगे।
game_is_over = खेल खत्म हो चुका है।
game_moved_on = इस बीच खेल आगे बढ़ गया है।
move_not_now = यह चाल अभी नहीं चली जा सकती।
move_not_stored = चाल सेव नहीं हो सकी ({ $cause }), इसलिए मानी नहीं गई। फिर कोशिश करें।
faces_needed = यह खेल असली पासों से चल रहा है। बताएँ कि उन पर क्या आया।
faces_not_wanted = इस खेल में पासे कंप्यूटर फेंकता है।
nothing_to_undo = वापस लेने को कुछ नहीं है: अभी किसी ने चाल नहीं चली।

nickname =
    { $number ->
        [1] बाघ
        [2] मोर
        [3] हाथी
        [4] भालू
        [5] बंदर
        [6] शेर
        [7] ऊँट
       *[8] खरगोश
    }
language_name = हिन्दी
rival = कंप्यूटर
