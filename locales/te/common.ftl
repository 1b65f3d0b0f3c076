language_name = తెలుగు

list_and = { $others }, { $last }
list_or = { $others } లేదా { $last }
list_empty = ఏమీ లేవు

game_business = బిజినెస్
game_race = రేస్
edition_title = { $game } ({ $edition })
deck_chance = ఛాన్స్
deck_chest = కమ్యూనిటీ చెస్ట్

rival = కంప్యూటర్
bot_easy = ఈజీ బాట్
bot_easy_plays = డబ్బు ఉంటే చాలు, కొంటుంది, ఇళ్లు కడుతుంది.
bot_miser = పిసినారి బాట్
bot_miser_plays = ఎప్పుడూ ఏమీ కొనదు.
bot_normal = మామూలు బాట్
bot_normal_plays = ధర కన్నా ఎక్కువ సంపాదిస్తుందనిపిస్తే స్థలం కొంటుంది.
bot_hard = గట్టి బాట్
bot_hard_plays = ప్రతి ఎత్తునూ వందల సార్లు ఆడి చూస్తుంది.

round_number = రౌండ్ { $round }
round_of_limit = రౌండ్ { $round }/{ $limit }
throw_label = వేయండి

nothing_happened = ఇంకా ఏమీ జరగలేదు.
recap_heading = { $title }, రౌండ్ { $round } నుంచి మళ్లీ మొదలు
undone_throw = { $name } పాచికలు వేసిన ఎత్తు ({ $faces }) రద్దయింది.
undone_finish = ఆట ముగించాలన్న నిర్ణయం రద్దయింది.
undone_bots =
    { $count ->
        [1] దాంతో కంప్యూటర్ వేసిన 1 ఎత్తు కూడా రద్దయింది.
       *[other] దాంతో కంప్యూటర్ వేసిన { $count } ఎత్తులు కూడా రద్దయ్యాయి.
    }
undone_dice = మళ్లీ అవే అంకెలు పడతాయి.
game_is_over = ఆట అయిపోయింది.
game_moved_on = ఈలోగా ఆట ముందుకు వెళ్లిపోయింది.
move_not_now = ఆ ఎత్తు ఇప్పుడు వేయలేరు.
move_not_stored = ఎత్తు సేవ్ కాలేదు ({ $cause }), కాబట్టి అది జరగలేదు. మళ్లీ ప్రయత్నించండి.
faces_needed = ఇది నిజమైన పాచికలతో ఆడే ఆట. ఎంత పడిందో చెప్పండి.
faces_not_wanted = ఈ ఆటలో పాచికలు కంప్యూటరే వేస్తుంది.
nothing_to_undo = రద్దు చేయడానికి ఏమీ లేదు: ఇంకా ఎవరూ ఆడలేదు.

nickname =
    { $number ->
        [1] పులి
        [2] నెమలి
        [3] ఏనుగు
        [4] ముంగిస
        [5] కోతి
        [6] సింహం
        [7] ఒంటె
       *[8] కుందేలు
    }
