mistakes_found = { $path } માં { $count } ભૂલ છે.
mistakes_more = આટલી સુધારો, પછી બાકીની જોવા ફરી તપાસો.
mistake_label = ભૂલ
cure_label = મદદ

mistake_syntax = આ TOML નથી: { $message }
cure_syntax = key = value લખો. લખાણ "અવતરણચિહ્ન"માં મૂકો, અને યાદીમાં દરેક {"{"} ... {"}"} પછી અલ્પવિરામ મૂકો.
cure_too_deep = બોર્ડમાં કૌંસનાં બે જ થર જોઈએ. આ જ સાચી ફાઇલ છે?
cure_code_fence = આ લાઇન કાઢી નાખો. તે ફક્ત વેબ પેજ પર કોડની નિશાની છે.
cure_duplicate = દરેક કી અને [મથાળું] એક જ વાર લખો.
cure_control = કંટ્રોલ કેરેક્ટર કાઢી નાખો.
cure_quote_amount = અલ્પવિરામ કે નિશાનીવાળી રકમ અવતરણચિહ્નમાં મૂકો, જેમ કે "₹8,500" કે "20%".
cure_quote_digits = 0 થી 9 સિવાયના, બીજી લિપિના આંકડામાં લખેલી સંખ્યા અવતરણચિહ્નમાં મૂકો, જેમ કે "૮૫૦૦".
mistake_curly_quotes = આ અવતરણચિહ્ન વાંકાં છે.
cure_curly_quotes = સીધાં અવતરણચિહ્ન વાપરો, "આ રીતે".
mistake_not_text = અહીં લખાણ હોવું જોઈએ.
cure_not_text = તેને અવતરણચિહ્નમાં મૂકો, "આ રીતે".
mistake_not_table = અહીં ટેબલ હોવું જોઈએ.
cure_not_table = {"{"} key = value, ... {"}"} લખો, અથવા કોઈ [મથાળું].
mistake_not_list = અહીં યાદી હોવી જોઈએ.
cure_not_list = squares = [ ... ] લખો, અથવા દરેક ખાના ઉપર [[squares]].

mistake_unknown_key = અહીં { $key } નામની કોઈ કી નથી.
mistake_unknown_word = અહીં { $word } શબ્દ ચાલતો નથી.
cure_write = { $meant } લખો.
cure_write_one_of = આમાંથી એક લખો: { $known }.
cure_move_to_rules = { $key } ને [rules] લાઇનની નીચે મૂકો.
cure_move_to_top = તેને પહેલા [મથાળા]ની ઉપર લઈ જાઓ.
cure_other_games_rule = તેને કાઢી નાખો: એ { $game } નો નિયમ છે.
mistake_repeated_key = આ કી બે વાર લખી છે.
cure_repeated_key = બેમાંથી એક કાઢી નાખો.
mistake_missing_key = "{ $key }" કી ખૂટે છે.
cure_missing_key = { $key ->
        [game] સૌથી ઉપર game = "business" અથવા game = "race" ઉમેરો.
        [squares] પહેલા [મથાળા]ની ઉપર squares = [ ... ] અથવા based_on = "classic" ઉમેરો.
        [kind] kind = "city" કે બીજો કોઈ પ્રકાર ઉમેરો.
        [price] price = 2000 કે બીજી કોઈ રકમ ઉમેરો.
        [amount] amount = 200 કે બીજી કોઈ રકમ ઉમેરો.
        [pair_rent] pair_rent = 1000 કે બીજી કોઈ રકમ ઉમેરો.
        [to] to = "Jail" કે બીજું કોઈ ખાનું ઉમેરો.
       *[other] { $key } = "..." ઉમેરો.
    }
mistake_other_game = આ { $found } નું બોર્ડ છે, { $wanted } નું નહીં.
cure_other_game = તેને રમવા pasa { $command } --board પછી આ ફાઇલનું નામ લખો.

mistake_and_cure = { $problem } { $cure }
mistake_unreadable = આ વેલ્યૂ સમજાતી નથી.
mistake_ambiguous = આ ટપકું હજાર માટે છે કે દશાંશ માટે, તે સમજાતું નથી.
mistake_fraction = આ પૂરી સંખ્યા નથી.
mistake_out_of_range = આ સંખ્યા હદની બહાર છે.
mistake_not_in_notes = { $amount } ની રકમ { $step } ના ગુણાંકમાં નથી.
cure_not_in_notes = { $below } અથવા { $above } લખો.
cure_amount = 0 થી { $most } સુધીના પૂરા રૂપિયા લખો.
cure_percent = 0 થી { $most } સુધીના પૂરા ટકા લખો, જેમ કે 20.
cure_count = { $least } થી { $most } સુધીની પૂરી સંખ્યા લખો.
cure_no_room = તેને કાઢી નાખો: મંજિલ એટલી નજીક છે કે એ સમાય તેમ નથી.
cure_switch = true અથવા false લખો.
mistake_blank = અહીં કંઈ લખ્યું નથી.
cure_blank = ઓછામાં ઓછો એક અક્ષર લખો.
mistake_too_long = આ લખાણ બહુ લાંબું છે.
cure_too_long = વધુમાં વધુ { $most } અક્ષર લખો.
mistake_control = આ લખાણમાં કંટ્રોલ કેરેક્ટર { $code } છે.

mistake_square_count = આ બોર્ડમાં { $count ->
        [0] એકે ખાનું નથી
        [1] { $count } ખાનું છે
       *[other] { $count } ખાનાં છે
    }.
cure_square_count = { $least } થી { $most } ખાનાં રાખો.
mistake_first_is_not_start = પહેલું ખાનું "શરૂઆત" જ હોવું જોઈએ.
cure_first_is_not_start = સૌથી પહેલાં {"{"} kind = "start", name = "શરૂઆત" {"}"} લખો.
mistake_second_start = ફક્ત પહેલું ખાનું જ "શરૂઆત" હોય.
cure_second_start = બીજો પ્રકાર લખો, જેમ કે "free".
mistake_same_site_name = અગાઉની એક જગ્યાનું નામ પણ { $name } છે.
cure_same_site_name = દરેક જગ્યાને જુદું નામ આપો.
mistake_number_as_name = જગ્યાનું નામ ફક્ત સંખ્યા ન હોઈ શકે.
cure_number_as_name = સાથે કોઈ શબ્દ ઉમેરો, જેમ કે "સેક્ટર 17".
mistake_no_such_square = { $name } નામનું કોઈ ખાનું નથી.
cure_no_such_square = આ જ બોર્ડના કોઈ ખાનાનું નામ લખો.
mistake_several_squares = { $name } નામનાં એકથી વધુ ખાનાં છે.
cure_several_squares = તમારે જે જોઈએ છે તેને જુદું નામ આપો.
mistake_leads_onward = { $name } તો કાર્ડ, go_to કે start પ્રકારનું ખાનું છે.
cure_leads_onward = બીજા પ્રકારના ખાનાનું નામ લખો. "શરૂઆત" પર ફક્ત કાર્ડ જ મોકલી શકે.
mistake_house_rents = અહીં 1 થી { $most } રકમની યાદી હોવી જોઈએ.
cure_house_rents = એક, બે, ત્રણ મકાનનું ભાડું ક્રમમાં લખો, જેમ કે [1000, 2000, 3000].
mistake_no_such_pair = { $name } નામની બીજી કોઈ કંપની નથી.
cure_no_such_pair = આ જ બોર્ડની બીજી કોઈ કંપનીનું નામ લખો.
cure_group_rents = ગ્રૂપની બે, ત્રણ એમ કંપની હોય ત્યારનું ભાડું લખો, જેમ કે [600, 1200, 2400].
mistake_no_such_group = { $name } નામના ગ્રૂપમાં કોઈ કંપની નથી.
cure_no_such_group = અમુક કંપનીઓના group માં આ નામ લખો.
mistake_rivals = { $key } અને { $other } સાથે ન આવી શકે.

mistake_inherited_amount = આ બોર્ડમાં { $amount } ની એક રકમ છે, જે સૌથી નાની નોટ { $note } ની હોય તો ચૂકવી ન શકાય.
cure_inherited_amount = smallest_note ઘટાડો.
mistake_no_sets = બાંધવા માટે સેટ જરૂરી છે, પણ set_size 0 છે, એટલે સેટ બનતા જ નથી.
cure_no_sets = set_size માં 3 જેવી કોઈ સંખ્યા લખો, અથવા build_needs_set ને false કરો.
mistake_no_jail_turns = jail_doubles માટે જેલમાં વારા જોઈએ, પણ jail_turns 0 છે.
cure_no_jail_turns = jail_turns માં 3 જેવી કોઈ સંખ્યા લખો, અથવા jail_doubles ને false કરો.
mistake_no_free_square = ગલ્લો છે, પણ તે જીતી શકાય એવું કોઈ free ખાનું નથી.
cure_no_free_square = કોઈ ખાનામાં kind = "free" લખો, અથવા pot ને false કરો.

mistake_missing_cards = { $deck } માં { $totals } માટે કોઈ કાર્ડ નથી.
cure_missing_cards = [{ $table }] નીચે દરેક માટે આવી લાઇન ઉમેરો: { $line }
mistake_inherited_card = મૂળ બોર્ડમાંથી આવેલું { $deck } નું { $total } નંબરનું કાર્ડ { $to } પર મોકલે છે, જેનો આ ખાનાં સાથે મેળ નથી.
cure_inherited_card = [{ $table }] નીચે આ લાઇન ઉમેરો: { $line }
mistake_inherited_deck = મૂળ બોર્ડમાંથી આવેલી { $deck } ની થપ્પીનું એક કાર્ડ { $to } પર મોકલે છે, જેનો આ ખાનાં સાથે મેળ નથી.
cure_inherited_deck = એ ખાનું રહેવા દો, અથવા આખી થપ્પી લખો: દરેક કાર્ડ ઉપર [[{ $table }]].
mistake_card_count = આ થપ્પીમાં { $count } કાર્ડ છે.
mistake_kept_by_total = ફક્ત ચીપેલી થપ્પીનું કાર્ડ જ રાખી શકાય.
cure_kept_by_total = તેને બીજી અસર આપો, અથવા થપ્પી યાદી તરીકે લખો: દરેક કાર્ડ ઉપર [[chance]] કે [[chest]].
cure_example_prize = લોટરી
cure_example_go_to = { $square } પર જાઓ
mistake_not_one_effect = કાર્ડ કે ઘટનાની બરાબર એક જ અસર હોય.
cure_not_one_effect = આમાંથી એક લખો: { $effects }.
mistake_lonely = { $key } ફક્ત { $partners } સાથે જ ચાલે.
cure_lonely = તેને કાઢી નાખો.
cure_steps = ખાનાંની સંખ્યા 1 થી { $most } સુધી લખો. પાછળ જવા માઇનસ લગાવો.

mistake_dead_end = આ રેસ પૂરી ન થઈ શકે: ખાના { $position } પરથી કોઈ રીતે મંજિલે પહોંચાતું નથી.
cure_dead_end = કોઈ સાપ કે સીડી કાઢો કે ખસેડો, જેથી કોઈક આંકડે તો કૂકરી આગળ નીકળે.

mistake_language_tag = { $tag } કોઈ ભાષાનો કોડ નથી.
cure_language_tag = ટેબલના નામમાં ભાષાના બે કે ત્રણ અક્ષર લખો, જેમ કે હિન્દી માટે [translations.hi].
mistake_nothing_to_translate = આ બોર્ડમાં { $text } લખેલું હોય એવું કોઈ નામ કે કાર્ડ નથી.
cure_nothing_to_translate = બોર્ડનું નામ, ખાનાનું નામ કે કાર્ડનું લખાણ ઉપર છે તેવું જ = પહેલાં લખો.
mistake_too_many_languages = આ બોર્ડમાં વધારે પડતી ભાષાઓ છે.
cure_too_many_languages = વધુમાં વધુ { $most } રાખો.
