bot_names =
    { $level ->
        [easy] லட்டு, ஜிலேபி, அல்வா, கேசரி, பாயசம், அதிரசம், பர்பி, பாதுஷா
        [miser] தம்பிடி, துட்டு, அணா, பைசா, காலணா, அரையணா, நாலணா, எட்டணா
        [hard] மிளகு, இஞ்சி, சீரகம், கடுகு, சுக்கு, கிராம்பு, சோம்பு, மல்லி
       *[normal] இட்லி, தோசை, வடை, முறுக்கு, பஜ்ஜி, போண்டா, அப்பளம், சுண்டல்
    }
bot_level =
    { $level ->
        [easy] ஈஸி
        [miser] சிக்கனம்
        [hard] கில்லாடி
       *[normal] நார்மல்
    }
room_face_chosen = { $name } முகத்தை மாற்றினார்.
room_face_spoken = முகம் தேர்வு: { $name }
table_length =
    { $is_long ->
        [yes] இவர்களுக்குச் சுமார் { $hours } மணி நேரம் ஆகும்
       *[no] இவர்களுக்குச் சுமார் { $minutes } நிமிடம் ஆகும்
    }
table_limit = { $rounds } ரவுண்டில் முடி: சுமார் { $minutes } நிமிடம்

table_entry =
    { $total ->
        [12] கிளம்ப 12 விழ வேண்டும்.
       *[other] கிளம்பக் குறைந்தது { $total } விழ வேண்டும்.
    }
table_sale_is_final = விற்றது விற்றதுதான்.
table_bid_up_to = { $price } வரை
table_sell_buildings =
    { $count ->
        [1] { $sites }: ஒரு கட்டடம் விற்க
       *[other] { $sites }: { $count } கட்டடங்கள் விற்க
    }

table_guide_throw = பகடையைத் தொடுங்கள்.
table_guide = பச்சை டிக் என்றால்: { $yes }. சிவப்பு கிராஸ் என்றால்: { $no }.

recap_for = இதற்கிடையில் { $name } நிலவரம்: { $changes }.
recap_received = { $received } வரவு
recap_paid = { $paid } செலவு
recap_gained = { $site } கிடைத்தது
recap_went_to = { $site } இப்போது { $name } வசம்
recap_sold = { $site } பேங்குக்குப் போனது
recap_refused = ஆஃபர் மறுக்கப்பட்டது
recap_jailed = ஜெயில்
recap_turn_missed = ஒரு முறை ஆடவில்லை
recap_jumped =
    { $is_up ->
        [yes] மேலே { $way }
       *[no] பின்னே { $way }
    }
