prompt_round =
    { $money ->
        [yes] રાઉન્ડ { $round } પૂરો થયો. બધાના પૈસા અને જગ્યાઓ જોવાં છે?
       *[no] રાઉન્ડ { $round } પૂરો થયો. બધાનો હિસાબ જોવો છે?
    }
prompt_dice =
    { $count ->
        [1] { $name }, તમારો પાસો ફેંકો. શું પડ્યું?
       *[other] { $name }, તમારા પાસા ફેંકો. શું પડ્યું?
    }
prompt_throw_cancelled = પાસાના આંકડા કહ્યા પહેલાં જ ચાલ પાછી લીધી.
prompt_slip = રમત ભૂલથી પૂરી થઈ હોય તો ચાલ હજી પાછી લઈ શકાય.
prompt_finish = રમત અત્યારે પૂરી કરવી છે?
prompt_finish_now = પૂરી કરો
prompt_go_back = પાછા જાઓ
prompt_report = રિપોર્ટ
prompt_leave = નીકળો
prompt_no_hints = આ રમતમાં સલાહ મળતી નથી.

menu_new_game = નવી રમત
menu_play_round = એક રાઉન્ડ રમો
menu_statistics = ખેલાડીઓનો હિસાબ
menu_instructions = કેવી રીતે રમવું
menu_exit = નીકળો
menu_no_game = હજી કોઈ રમત નથી. રમત શરૂ કરવા માટે 1 પસંદ કરો.
menu_game_over = આ રમત પૂરી થઈ ગઈ છે. નવી રમત માટે 1 પસંદ કરો.

cue_enter = { "[" }Enter: { $usual }]
cue_numbers = 1 થી { $most }
cue_range = { $least } થી { $most }
cue_site = નંબર કે નામ
cue_site_move = યાદીમાંથી કોઈ ચાલ
cue_amount = રકમ
cue_your_dice = તમારા પાસા
cue_faces =
    { $count ->
        [1] 1 થી 6
       *[other] બે આંકડા, જેમ કે 3 4
    }

help_tip = ફક્ત Enter દબાવશો તો સૂચવેલો જવાબ લેવાશે. બીજું શું થઈ શકે તે જોવા { $help } લખો.
help_heading = તમે આ લખી શકો:
help_beginnings = ગુજરાતી શબ્દો આખા લખો. અંગ્રેજી શબ્દોના શરૂના અક્ષર પૂરતા છે, પણ { $undo }, { $finish } અને { $quit } આખા લખવા પડે.
meaning_faces = તમારા પોતાના પાસા પર જે પડ્યું તે
meaning_continue = પછીના રાઉન્ડમાં જાઓ
meaning_show = બધાનો પૂરો હિસાબ
meaning_board = બોર્ડ જુઓ
meaning_log = છેલ્લા વારા ફરી જુઓ
meaning_rules = આ રમતના નિયમો
meaning_help = આ યાદી
meaning_hint = સૌથી સારી ચાલ, અને જીતવાની શક્યતા
meaning_undo = છેલ્લી ચાલ પાછી લો
meaning_finish = દેવું માફ કરીને રમત અત્યારે પૂરી કરો; જે આગળ હોય તે જીતે
meaning_quit = રમતમાંથી નીકળો

typing_unknown = અહીં { $typed } જવાબ નહીં ચાલે.
typing_try_help = કયા જવાબ ચાલે તે જોવા { $help } લખો.
typing_did_you_mean = તમારે "{ $nearest }" લખવું હતું?
typing_ambiguous = { $typed } એટલે { $candidates } હોઈ શકે. થોડું વધારે લખો.
typing_in_full = તમારે "{ $word }" કહેવું હોય તો આખું લખો.
typing_not_now = "{ $word }" આ સવાલનો જવાબ નથી. કયા જવાબ ચાલે તે જોવા { $help } લખો.
typing_not_a_move = અહીં { $typed } નામની કોઈ ચાલ નથી. જવાબમાં { $options } લખો.
typing_not_among = એ આપેલા જવાબોમાં નથી. { $words } લખો.
typing_no_site = તમારી પાસે { $typed } નામની કોઈ જગ્યા નથી.
typing_sites = { $sites } પસંદ કરો.
typing_site_needed = "{ $word }" સાથે જગ્યાનું નામ લખો: { $sites }.
typing_move_needed = શું કરવું છે અને કઈ જગ્યાનું, તે લખો: { $moves }.
typing_amount = રકમ પૂરા રૂપિયામાં લખો, જેમ કે "{ $word } 500".
typing_terms = આ ઑફર નથી. પ્રોગ્રામ ઑફર આ રીતે લખે છે: { $example }
typing_number =
    { $most ->
        [1] અહીં ફક્ત નંબર 1 છે.
       *[other] એ આપેલા જવાબોમાં નથી. 1 થી { $most } સુધીનો નંબર લખો.
    }
typing_faces =
    { $count ->
        [1] પાસા પર જે પડ્યું તે લખો: 1 થી 6 સુધીનો એક આંકડો.
       *[other] દરેક પાસા પર જે પડ્યું તે લખો: 1 થી 6 સુધીના બે આંકડા, જેમ કે 3 4.
    }

ring_legend = કિંમત લખી હોય તો જગ્યા વેચાઉ છે; [{ $token }] એટલે માલિક, અને [{ $token }{ $house }] એટલે મકાન.
replay_next_turn = પછીનો વારો
replay_unfinished = વાત અહીં અટકે છે: આ રમત હજી અધૂરી છે.
output_unwritable = આઉટપુટ લખી શકાતું નથી: { $cause }.
