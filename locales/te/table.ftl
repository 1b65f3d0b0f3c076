bot_names =
    { $level ->
        [easy] లడ్డూ, జిలేబీ, కాజా, అరిసె, బొబ్బట్టు, హల్వా, పాయసం, బూరె
        [miser] గవ్వ, దమ్మిడీ, కాణీ, పైసా, రూక, అణా, బేడ, అర్ధణా
        [hard] మిర్చి, అల్లం, యాలకు, జీలకర్ర, ఇంగువ, లవంగం, మిరియం, గోంగూర
       *[normal] సమోసా, దోశ, ఇడ్లీ, పకోడీ, పెసరట్టు, అప్పడం, సకినం, బజ్జీ
    }
bot_level =
    { $level ->
        [easy] ఈజీ
        [miser] పిసినారి
        [hard] గట్టి
       *[normal] మామూలు
    }
room_face_chosen = { $name } కొత్త బొమ్మ ఎంచుకున్నారు.
room_face_spoken = బొమ్మ ఎంచుకోండి: { $name }
table_length =
    { $is_long ->
        [yes] ఈ ప్లేయర్లకు సుమారు { $hours } గంటలు
       *[no]
            { $minutes ->
                [1] ఈ ప్లేయర్లకు సుమారు ఒక నిమిషం
               *[other] ఈ ప్లేయర్లకు సుమారు { $minutes } నిమిషాలు
            }
    }
table_limit = { $rounds } రౌండ్లతో ఆపండి: సుమారు { $minutes } నిమిషాలు

table_entry =
    { $total ->
        [12] బయలుదేరాలంటే 12 పడాలి.
       *[other] బయలుదేరాలంటే కనీసం { $total } పడాలి.
    }
table_sale_is_final = అమ్మితే తిరిగి రాదు.
table_bid_up_to = { $price } వరకు
table_sell_buildings =
    { $count ->
        [1] { $sites } మీద ఒక బిల్డింగ్ అమ్మండి
       *[other] { $sites } మీద { $count } బిల్డింగులు అమ్మండి
    }

table_guide_throw = పాచికలు నొక్కండి.
table_guide = ఆకుపచ్చ టిక్ అంటే: { $yes }. ఎర్ర ఇంటూ అంటే: { $no }.

recap_for = ఈలోగా { $name } సంగతి: { $changes }.
recap_received = { $received } వచ్చాయి
recap_paid = { $paid } చెల్లించారు
recap_gained = { $site } దక్కింది
recap_went_to = { $site } ఇప్పుడు { $name } సొంతం
recap_sold = { $site } బ్యాంకుకు వెళ్లింది
recap_refused = ఆఫర్ కుదరలేదు
recap_jailed = జైలు
recap_turn_missed = ఒక వంతు పోయింది
recap_jumped =
    { $is_up ->
        [yes] పైకి { $way }
       *[no] వెనక్కి { $way }
    }
