bot_names =
    { $level ->
        [easy] લાડુ, જલેબી, બરફી, કુલ્ફી, પેંડો, સુખડી, શિખંડ, ઘારી
        [miser] કોડી, દમડી, પાઈ, પૈસો, અધેલી, આનો, ઢબુ, દોકડો
        [hard] મરચું, આદુ, એલચી, જીરું, હળદર, લવિંગ, કેસર, આંબલી
       *[normal] ઢોકળાં, થેપલું, ખાખરો, ફાફડા, ખમણ, ખાંડવી, હાંડવો, ગાંઠિયા
    }
bot_level =
    { $level ->
        [easy] સરળ
        [miser] કંજૂસ
        [hard] ઉસ્તાદ
       *[normal] મધ્યમ
    }
room_face_chosen = { $name } નો ચહેરો બદલાયો.
room_face_spoken = ચહેરો પસંદ કરો: { $name }
table_length =
    { $is_long ->
        [yes] આ ખેલાડીઓને આશરે { $hours } કલાક લાગશે
       *[no] આ ખેલાડીઓને આશરે { $minutes } મિનિટ લાગશે
    }
table_limit = { $rounds } રાઉન્ડ પછી અટકો: આશરે { $minutes } મિનિટ

table_entry =
    { $total ->
        [12] કૂકરી કાઢવા 12 જોઈએ.
       *[other] કૂકરી કાઢવા { $total } કે વધુ જોઈએ.
    }
table_sale_is_final = વેચેલું પાછું નહીં મળે.
table_bid_up_to = { $price } સુધી
table_sell_buildings =
    { $count ->
        [1] { $sites } પરની એક ઇમારત વેચો
       *[other] { $sites } પરની { $count } ઇમારત વેચો
    }

table_guide_throw = પાસા દબાવો.
table_guide = લીલી ખરાની નિશાની એટલે: { $yes }. લાલ ચોકડી એટલે: { $no }.

recap_for = આ દરમિયાન { $name } માટે: { $changes }.
recap_received = { $received } મળ્યા
recap_paid = { $paid } આપ્યા
recap_gained = નવી જગ્યા { $site }
recap_went_to = { $site } હવે { $name } પાસે
recap_sold = { $site } હવે બેંક પાસે
recap_refused = ઑફર નામંજૂર
recap_jailed = જેલ
recap_turn_missed = એક વારો ગયો
recap_jumped =
    { $is_up ->
        [yes] ઉપર { $way }
       *[no] પાછળ { $way }
    }
