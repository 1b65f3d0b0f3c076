arguments_bad_value = { $flag } या फ्लॅगला { $value } ही व्हॅल्यू चालणार नाही.
arguments_no_value = { $flag } या फ्लॅगला व्हॅल्यू हवी.
arguments_unknown = इथे { $typed } नावाची कमांड किंवा फ्लॅग नाही.
arguments_missing = यासोबत हेही हवं: { $flags }.
arguments_conflict = { $flag } हा फ्लॅग यासोबत देता येत नाही: { $others }.
arguments_twice = { $flag } हा फ्लॅग एकदाच देता येतो.
arguments_wrong = ही कमांड लाइन चालणार नाही.
arguments_see_help = काय काय देता येतं ते { $flag } देऊन पाहा.

arguments_choose = यांतून निवडा: { $values }.
arguments_number = { $least } ते { $most } यांमधली पूर्ण संख्या द्या.
arguments_dice = 1 ते 6 यांमधले अंक द्या, जसे 3,4,6,6, किंवा { $word } हा शब्द द्या.
arguments_misplaced = कमांडच्या आधी फक्त { $flag } हा फ्लॅग चालतो. बाकीचे फ्लॅग कमांडनंतर लिहा.
