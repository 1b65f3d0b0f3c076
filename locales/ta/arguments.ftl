arguments_bad_value = { $flag } ஃபிளாகுக்கு { $value } சரிவராது.
arguments_no_value = { $flag } ஃபிளாகுக்கு ஒரு மதிப்பு வேண்டும்.
arguments_unknown = இங்கே { $typed } என்ற கமாண்டோ ஃபிளாகோ இல்லை.
arguments_missing = இதற்கு { $flags } சேர்த்துத் தர வேண்டும்.
arguments_conflict = { $others } இருக்கும்போது { $flag } தர முடியாது.
arguments_twice = { $flag } ஒரு தடவைதான் வரலாம்.
arguments_wrong = இந்த கமாண்டை இப்படி இயக்க முடியாது.
arguments_see_help = என்னென்ன தரலாம் என்பதை { $flag } காட்டும்.

arguments_choose = இதில் ஒன்றைத் தேர்ந்தெடுங்கள்: { $values }.
arguments_number = { $least } முதல் { $most } வரை ஒரு முழு எண்ணைத் தாருங்கள்.
arguments_dice = 3,4,6,6 போல 1 முதல் 6 வரை எண்களைத் தாருங்கள், அல்லது { $word } என்று எழுதுங்கள்.
arguments_misplaced = கமாண்டுக்கு முன்னால் { $flag } மட்டுமே வரலாம். மற்ற ஃபிளாகுகளைப் பின்னால் எழுதுங்கள்.
