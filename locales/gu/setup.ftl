setup_offer =
    { $id ->
        [race_snakes] સાપસીડી
        [race_classic] રેસ
        [business_family] પરિવારનો વેપાર
        [business_classic] વેપાર
        [business_evening] એક સાંજનો વેપાર
        [business_metro] વેપાર (મેટ્રો)
        [business_metro_boxed] મેટ્રો બૉક્સવાળો વેપાર
       *[business_boxed] બૉક્સવાળો વેપાર
    }
setup_offer_blurb =
    { $id ->
        [race_snakes] સીડીથી ઉપર, સાપથી નીચે, 100 સુધી
        [race_classic] એક પાસાથી મંજિલ સુધીની દોડ
        [business_family] ટૂંકી રમત, દંડ નહીં, ખરીદીમાં ફાયદો
        [business_classic] શહેર ખરીદો, ભાડું કમાઓ
        [business_evening] આખી રમત, એક જ બેઠકમાં
        [business_metro] 40 ખાનાંનું જુદું બોર્ડ
        [business_metro_boxed] 40 ખાનાં, સ્ટેશન અને ચીપેલાં કાર્ડ
       *[business_boxed] આખી રમત, છેલ્લા ખેલાડી સુધી
    }
setup_offer_fit =
    { $id ->
        [race_snakes] ઉંમર 4+, 4–7 મિનિટ
        [race_classic] ઉંમર 4+, 2–6 મિનિટ
        [business_family] ઉંમર 7+, 7–10 મિનિટ
        [business_classic] ઉંમર 8+, 9–35 મિનિટ
        [business_evening] ઉંમર 10+, 15–55 મિનિટ
        [business_metro] ઉંમર 8+, 10–60 મિનિટ
        [business_metro_boxed] ઉંમર 10+, 25–55 મિનિટ
       *[business_boxed] ઉંમર 10+, 55–120 મિનિટ
    }

setup_edition = બોર્ડ
setup_edition_help = આ બોર્ડ: { $blurb }.
setup_lot = સીટો
setup_lot_help = પહેલો વારો કોનો, અને પછી કોનો.
setup_lot_value =
    { $by_lot ->
        [yes] ચિઠ્ઠીથી
       *[no] લખેલા ક્રમમાં
    }
setup_dice = પાસા
setup_dice_help = તમારા પોતાના પાસા હોય તો જાતે ફેંકો, અને જે પડે તે લખો.
setup_dice_value =
    { $real ->
        [yes] તમારા પાસા, હિસાબ pasa રાખશે
       *[no] pasa ફેંકશે
    }

setup_not_offered = એ અહીં મળતું નથી. યાદીમાંથી પસંદ કરો.
setup_dead_end = તો રેસ પૂરી ન થઈ શકે: ખાના { $position } પરથી કોઈ રીતે મંજિલે પહોંચાતું નથી. મંજિલ કે જીતનો નિયમ બદલો.
setup_note_too_large = આ રમતમાં { $amount } ની એક રકમ છે, જે સૌથી નાની નોટ { $note } ની હોય તો ચૂકવી ન શકાય. વધુ નાની નોટ પસંદ કરો.
setup_no_sets = જે રમતમાં સેટ જ નથી, તેમાં બાંધવા માટે સેટ જરૂરી ન હોઈ શકે. સેટ રાખો, અથવા સેટ વગર બાંધવા દો.
setup_no_jail_turns = જેલમાં વારા જ ન હોય તો ડબલથી જેલ ન ખૂલી શકે. જેલના વારા રાખો, અથવા આ નિયમ બંધ કરો.
setup_no_free_square = ગલ્લો જીતી શકાય એવું કોઈ ખાલી ખાનું આ બોર્ડ પર નથી. એવા ખાનાવાળું બોર્ડ પસંદ કરો, અથવા ગલ્લો બંધ કરો.
setup_over_limit = આ બોર્ડ પર 2 થી { $most } ખેલાડી રમી શકે, { $found } નહીં. ઘરનો નિયમ { $rule }={ $found } રાખો તો બધા રમી શકશે.
setup_raised = બધા રમી શકે તે માટે વધારીને { $most }
setup_exact_count = આ રમતમાં બરાબર { $most } ખેલાડી જોઈએ, { $found } નહીં. ઘરના નિયમ "{ $rule }" વડે એ બદલી શકાય.
setup_count = આ રમતમાં { $least } થી { $most } ખેલાડી જોઈએ, { $found } નહીં.
setup_lone_bot = એકલો બૉટ કોની સાથે રમે? કોઈ ખેલાડી કે બીજો બૉટ ઉમેરો.
setup_no_bots = આ રમતમાં પસંદ કરવા માટે બૉટ નથી. તેને બદલે નામ આપો.
setup_name_blank = નામ ખાલી ન ચાલે. ઓછામાં ઓછો એક અક્ષર લખો.
setup_name_too_long = નામમાં વધુમાં વધુ { $most } અક્ષર હોય. ટૂંકું નામ લખો.
setup_name_control = નામમાં કંટ્રોલ કેરેક્ટર { $code } ન ચાલે. તેના વગર લખો.

start_welcome = pasa: બે બોર્ડ ગેમ
start_phones = ફોન પર રમો
start_phones_blurb = તમારા નેટવર્ક પર સૌ કોડ સ્કેન કરીને જોડાય
start_continue = આગળ રમો
setup_start = શરૂ કરો
setup_go_back = પાછા જાઓ
setup_no_change = એમ જ રહેવા દો
setup_house_rules = ઘરના નિયમો
setup_rules_unchanged = આ બોર્ડમાં છે તેમ
setup_rules_set_aside = તમારા આ ફેરફાર આ બોર્ડમાં લાગુ નથી
setup_bots = બૉટ
setup_bot_if_alone = એક, જો બીજું કોઈ ન હોય
setup_add_bot = બૉટ ઉમેરો
setup_remove_bots = બધા બૉટ કાઢો
setup_how_many = કેટલા ખેલાડી? (1 થી { $most }; 1 હોય તો રમત કમ્પ્યુટર સામે)
setup_how_many_besides = કેટલા ખેલાડી? (1 થી { $most }, કમ્પ્યુટર સિવાય)
setup_name_of = ખેલાડી { $number } નું નામ
