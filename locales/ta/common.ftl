language_name = தமிழ்

list_and = { $others } மற்றும் { $last }
list_or = { $others } அல்லது { $last }
list_empty = இல்லை

game_business = பிசினஸ்
game_race = ரேஸ்
edition_title = { $game } ({ $edition })
deck_chance = சான்ஸ்
deck_chest = பொது நிதி

rival = கம்ப்யூட்டர்
bot_easy = ஈஸி ரோபோ
bot_easy_plays = பணம் இருந்தால் போதும், வாங்கும், வீடு கட்டும்.
bot_miser = சிக்கன ரோபோ
bot_miser_plays = எதையுமே வாங்காது.
bot_normal = நார்மல் ரோபோ
bot_normal_plays = விலையைவிட அதிகம் வரும் என்றால் வாங்கும்.
bot_hard = கில்லாடி ரோபோ
bot_hard_plays = ஒவ்வொரு தேர்வையும் பல நூறு தடவை ஆடிப் பார்க்கும்.

round_number = ரவுண்ட் { $round }
round_of_limit = ரவுண்ட் { $round }/{ $limit }
throw_label = உருட்டு

nothing_happened = இன்னும் எதுவும் நடக்கவில்லை.
recap_heading = { $title }, ரவுண்ட் { $round } முதல் தொடர்கிறது
undone_throw = { $name } உருட்டியது ({ $faces }) வாபஸ் ஆனது.
undone_finish = ஆட்டத்தை முடித்தது வாபஸ் ஆனது.
undone_bots = கூடவே கம்ப்யூட்டரின் { $count } மூவ் வாபஸ் ஆனது.
undone_dice = மீண்டும் அதே எண்கள்தான் விழும்.
game_is_over = ஆட்டம் முடிந்துவிட்டது.
game_moved_on = அதற்குள் ஆட்டம் முன்னே போய்விட்டது.
move_not_now = அந்த மூவ் இப்போது செல்லாது.
move_not_stored = மூவ் சேவ் ஆகவில்லை ({ $cause }), அதனால் அது நடக்கவில்லை. மீண்டும் முயலுங்கள்.
faces_needed = இது நிஜப் பகடை ஆட்டம். என்ன விழுந்தது என்று சொல்லுங்கள்.
faces_not_wanted = இந்த ஆட்டத்தில் கம்ப்யூட்டர்தான் பகடை உருட்டும்.
nothing_to_undo = வாபஸ் வாங்க எதுவும் இல்லை: இன்னும் யாரும் ஆடவில்லை.

nickname =
    { $number ->
        [1] புலி
        [2] மயில்
        [3] யானை
        [4] கீரி
        [5] குரங்கு
        [6] சிங்கம்
        [7] ஒட்டகம்
       *[8] முயல்
    }
