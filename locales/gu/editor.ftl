editor_copy_name = અમારું બોર્ડ: { $name }
editor_own_board = તમારું પોતાનું બોર્ડ
editor_playable = રમવા માટે તૈયાર: { $blurb }.
editor_mistakes = રમવા માટે { $count } ભૂલ સુધારો.
editor_squares = ખાનાં
editor_add_square = ખાનું ઉમેરો
editor_new_city = શહેર { $number }
editor_card = { $deck }, { $total } પડે ત્યારે
editor_shuffled_card = { $deck }, કાર્ડ { $number }
editor_add_card =
    { $is_shuffled ->
        [yes] કાર્ડ ઉમેરો
       *[no] આને બદલે ચીપવાની થપ્પી લખો
    }
editor_next_card = પછીનું કાર્ડ
editor_clear_cards = આને બદલે પાસા મુજબ કાર્ડ લો
editor_cleared_cards = ચીપવાની થપ્પી કાઢી નાખી.
editor_add_after = આના પછી ઉમેરો
editor_jumps = સાપ અને સીડી
editor_add_jump = સાપ કે સીડી ઉમેરો
editor_clear_jumps = બધાં સાપ-સીડી કાઢો
editor_cleared_jumps = બધાં { $count } સાપ-સીડી કાઢી નાખ્યાં.
editor_remove = કાઢો
editor_removed = કાઢી નાખ્યું: { $part }.

editor_field =
    { $key ->
        [name] નામ
        [kind] પ્રકાર
        [colour] રંગ
        [price] કિંમત
        [rent] ભાડું
        [house_rent_1] 1 મકાન સાથે
        [house_rent_2] 2 મકાન સાથે
        [house_rent_3] 3 મકાન સાથે
        [house_rent_4] 4 મકાન સાથે
        [hotel_rent] હોટલ સાથે
        [house_cost] ઇમારતનો ખર્ચ
        [mortgage] ગીરવે રકમ
        [times_dice] ભાડું × પાસાનો સરવાળો
        [pair] કોની સાથે જોડી
        [pair_rent] જોડીનું ભાડું
        [text] કાર્ડ પરનું લખાણ
        [effect] શું થાય
        [to] ક્યાં લઈ જાય
        [via_start] શરૂઆત પાર કરવાના પગાર સાથે
        [steps] કેટલાં ખાનાં આગળ (પાછળ માટે માઇનસ)
        [per_hotel] હોટલ દીઠ
        [at_most] વધુમાં વધુ
        [from] કયા ખાનાથી
        [leads_to] કયા ખાના સુધી
        [group] ગ્રૂપ, જેમ કે સ્ટેશન
        [forward] ચાલીને જાય
        [nearest] કયું ગ્રૂપ
        [rent_times] ભાડું કેટલા ગણું
       *[amount] રકમ
    }
editor_kind =
    { $kind ->
        [start] શરૂઆત
        [city] શહેર
        [service] કંપની
        [fee] ફી
        [rest] ફી, અને વારો જાય
        [go_to] બીજે જાઓ
        [jail] જેલ
        [income_tax] ઇન્કમ ટેક્સ
        [chance] ચાન્સ
        [chest] ચેસ્ટ
        [event] ઘટના
       *[free] ખાલી
    }
editor_colour =
    { $colour ->
        [red] લાલ
        [orange] કેસરી
        [yellow] પીળો
        [green] લીલો
        [cyan] આસમાની
        [blue] વાદળી
        [pink] ગુલાબી
       *[brown] કથ્થઈ
    }
editor_effect =
    { $effect ->
        [pay] બેંકને આપો
        [receive] બેંક પાસેથી લો
        [collect_from_each] દરેક પાસેથી લો
        [pay_each] દરેકને આપો
        [pay_per_site] જગ્યા દીઠ ભરો
        [pay_per_house] મકાન દીઠ ભરો
        [go_to] કોઈ ખાના પર જાઓ
        [go_to_nearest] ગ્રૂપની પછીની કંપની પર જાઓ
        [jail_free] જેલમાંથી છૂટવા રાખો
       *[move] આગળ કે પાછળ જાઓ
    }
editor_none = કંઈ નહીં

editor_fill_in = આ વિગત લખો.
editor_two_jumps = ત્યાંથી બીજો સાપ કે સીડી શરૂ થાય છે. બીજું ખાનું પસંદ કરો.
editor_one_start = ફક્ત પહેલું ખાનું જ "શરૂઆત" હોય. પ્રકાર બદલો.
editor_leads_onward = અહીંથી કૂકરી { $name } પર ન મોકલી શકાય. બીજા પ્રકારનું ખાનું પસંદ કરો.
editor_unplayable = એ બોર્ડમાં ભૂલ છે. "તમારાં બોર્ડ"માં જઈને સુધારો: { $problem }
editor_too_large = એ બોર્ડ બહુ મોટું છે: અહીં હદ { $kilobytes } kB છે. તેનાં નામ અને કાર્ડ ટૂંકાં કરો, અથવા ફાઇલ કે લિંક સાચી છે કે નહીં તે જુઓ.
editor_bad_copy = એ કૉપીમાં એક બોર્ડ બગડેલું છે.
editor_bad_link = એ લિંકમાં કોઈ બોર્ડ નથી. કદાચ લિંક અધૂરી છે: તે ફરી માગો, અથવા બોર્ડની ફાઇલ માગો.

trial_title = રમત કેવી ચાલે છે
trial_heading = કમ્પ્યુટરે { $players } ખેલાડીની { $games } રમત રમી જોઈ
trial_length = અડધી રમતો { $median } રાઉન્ડ સુધીમાં પૂરી થાય છે, અને દસમાંથી નવ { $most } રાઉન્ડ સુધીમાં.
trial_unfinished = { $unfinished } રમત { $rounds } રાઉન્ડ પછી પણ પૂરી નહોતી થઈ.
trial_fair = કોઈ સીટને ખાસ ફાયદો નથી. વારાના ક્રમ મુજબ જીતનો ભાગ: { $shares }.
trial_unfair = સીટ { $seat } ફાયદામાં છે, એટલે ક્રમ ચિઠ્ઠીથી નક્કી કરો. વારાના ક્રમ મુજબ જીતનો ભાગ: { $shares }.
trial_ruin =
    { $count ->
        [0] કોઈનું દેવાળું ન નીકળ્યું.
        [1] એક ખેલાડીનું દેવાળું નીકળ્યું. કારણ: { $causes }.
       *[other] { $count } ખેલાડીનું દેવાળું નીકળ્યું. મુખ્ય કારણ: { $causes }.
    }
trial_cause =
    { $cause ->
        [rent] ભાડું
        [gift] ભેટ
        [fine] દંડ
        [card] કાર્ડ
        [bail] જામીન
        [income_tax] ઇન્કમ ટેક્સ
       *[fee] ફી
    } ({ $share })
