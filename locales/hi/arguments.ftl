arguments_bad_value = { $flag } के लिए { $value } नहीं चलेगा।
arguments_no_value = { $flag } के आगे कुछ लिखना ज़रूरी है।
arguments_unknown = यहाँ { $typed } नाम का कोई कमांड या फ़्लैग नहीं है।
arguments_missing = इसके साथ { $flags } भी चाहिए।
arguments_conflict = { $flag } को { $others } के साथ नहीं दिया जा सकता।
arguments_twice = { $flag } एक ही बार दिया जा सकता है।
arguments_wrong = यह कमांड ऐसे नहीं चल सकता।
arguments_see_help = क्या-क्या दिया जा सकता है, यह { $flag } से देखें।

arguments_choose = { $values } चुनें।
arguments_number = { $least } से { $most } तक की कोई पूरी संख्या लिखें।
arguments_dice = 1 से 6 तक के अंक लिखें, जैसे 3,4,6,6, या { $word } लिखें।
arguments_misplaced = कमांड से पहले सिर्फ़ { $flag } आ सकता है। बाकी फ़्लैग उसके बाद लिखें।
