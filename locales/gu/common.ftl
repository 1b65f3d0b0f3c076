language_name = ગુજરાતી

list_and = { $others } અને { $last }
list_or = { $others } અથવા { $last }
list_empty = કંઈ નહીં

game_business = વેપાર
game_race = રેસ
edition_title = { $game } ({ $edition })
deck_chance = ચાન્સ
deck_chest = કમ્યુનિટી ચેસ્ટ

rival = કમ્પ્યુટર
bot_easy = સરળ બૉટ
bot_easy_plays = પૈસા હોય એટલે ખરીદે અને બાંધે.
bot_miser = કંજૂસ બૉટ
bot_miser_plays = કદી કંઈ ન ખરીદે.
bot_normal = મધ્યમ બૉટ
bot_normal_plays = કિંમત કરતાં કમાણી વધુ દેખાય તો જ ખરીદે.
bot_hard = ઉસ્તાદ બૉટ
bot_hard_plays = દરેક ચાલ સેંકડો વાર રમીને ચકાસે.

round_number = રાઉન્ડ { $round }
round_of_limit = રાઉન્ડ { $round }/{ $limit }
throw_label = ફેંકો

nothing_happened = હજી કંઈ થયું નથી.
recap_heading = { $title }, રાઉન્ડ { $round } થી આગળ
undone_throw = { $name } ની પાસાની ચાલ ({ $faces }) પાછી લીધી.
undone_finish = રમત પૂરી કરવાનો નિર્ણય પાછો લીધો.
undone_bots = સાથે કમ્પ્યુટરની { $count } ચાલ પણ પાછી લીધી.
undone_dice = પાસા પર ફરી એ જ આંકડા પડશે.
game_is_over = રમત પૂરી થઈ ગઈ છે.
game_moved_on = એટલી વારમાં રમત આગળ વધી ગઈ છે.
move_not_now = આ ચાલ અત્યારે નહીં ચાલે.
move_not_stored = ચાલ સેવ ન થઈ ({ $cause }), એટલે ગણાઈ નથી. ફરી કરી જુઓ.
faces_needed = આ રમત સાચા પાસાથી રમાય છે. તેના પર શું પડ્યું તે કહો.
faces_not_wanted = આ રમતમાં પાસા કમ્પ્યુટર ફેંકે છે.
nothing_to_undo = પાછું લેવા જેવું કંઈ નથી: હજી કોઈએ ચાલ ચાલી નથી.

nickname =
    { $number ->
        [1] વાઘ
        [2] મોર
        [3] હાથી
        [4] નોળિયો
        [5] વાંદરો
        [6] સિંહ
        [7] ઊંટ
       *[8] સસલું
    }
