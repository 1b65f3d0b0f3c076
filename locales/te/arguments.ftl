arguments_bad_value = { $flag } కోసం { $value } పనికిరాదు.
arguments_no_value = { $flag } తర్వాత ఒక విలువ ఇవ్వాలి.
arguments_unknown = ఇక్కడ { $typed } అనే కమాండ్ గానీ ఫ్లాగ్ గానీ లేదు.
arguments_missing = దీనికి { $flags } కూడా కావాలి.
arguments_conflict = { $others } ఇచ్చినప్పుడు { $flag } ఇవ్వకూడదు.
arguments_twice = { $flag } ఒక్కసారే ఇవ్వాలి.
arguments_wrong = ఈ కమాండ్ ఇలా పనిచేయదు.
arguments_see_help = ఏమేం ఇవ్వొచ్చో { $flag } చూపిస్తుంది.

arguments_choose = { $values } ఎంచుకోండి.
arguments_number = { $least } నుంచి { $most } వరకు ఒక పూర్తి సంఖ్య ఇవ్వండి.
arguments_dice = 3,4,6,6 లాగా 1 నుంచి 6 వరకు అంకెలు ఇవ్వండి, లేదా { $word } అని రాయండి.
arguments_misplaced = కమాండ్ ముందు { $flag } మాత్రమే రావచ్చు. మిగతా ఫ్లాగులు కమాండ్ తర్వాత రాయండి.
