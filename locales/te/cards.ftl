cards_draws = { $name } ఒక { $deck } కార్డు తీశారు: { $card }
cards_number = కార్డు { $number }
cards_all_kept = { $deck } కార్డులన్నీ ప్లేయర్ల దగ్గరే ఉన్నాయి, కాబట్టి { $name } ఏమీ తీయలేదు.
cards_multiplied = కార్డు వల్ల అద్దె { $times } రెట్లు అయింది.

cards_ask = { $name } ఒక { $deck } కార్డు తీయాలి. ఏది వచ్చింది?
cards_find = కార్డు వెతకండి
cards_field = కార్డు
cards_meaning = వచ్చిన కార్డు నంబరు లేదా దాని మీద ఉన్న ఒక పదం చెప్పండి
cards_cue = దాని నంబరు లేదా దాని మీద ఉన్న పదం
cards_come_first = ముందు ఏ కార్డు వచ్చిందో చెప్పండి.
cards_number_needed = వచ్చిన కార్డు నంబరు చెప్పండి.
cards_is_kept = ఆ కార్డు ఒక ప్లేయర్ దగ్గర ఉంది. ఇంకొకటి తీయండి.
