device_title = ఎవరెవరు ఆడతారు?
device_heading = కొత్త ఆట
device_add_players =
    { $missing ->
        [1] ఇంకొకరు చేరాక
       *[other] ఇంకో { $missing } ప్లేయర్లు చేరాక
    }
device_stale = ఆట ముందుకు వెళ్లిపోయింది, కాబట్టి ఏమీ జరగలేదు. మళ్లీ చూడండి.

device_replay_turn = రీప్లే: { $name } వంతు
device_replay_ended = ఈ ఆట ఇక్కడి దాకే జరిగింది.
device_pause = పాజ్
device_play = ప్లే
device_to_the_end = చివరిదాకా

device_players = { $players }, రౌండ్ { $round }
device_this_game = ఈ ఆట
device_choose_a_save = pasa సేవ్ చేసిన ఫైల్ ఎంచుకోండి. దాని పేరు చివర .pasa ఉంటుంది.
device_update = నెట్ ఉన్నప్పుడు రీలోడ్ చేయండి, లేదా ఈ పేజీ కొత్త కాపీ తెచ్చుకోండి.
device_ask_again = కొత్త కాపీ అడగండి. కంప్యూటర్‌లో { $command } నడిపితే పాడైన చోటుకు ముందున్నదంతా సేవ్ అవుతుంది.
