edition_blurb_race = મંજિલ { $goal }, { $jumps ->
        [0] સાપ, સીડી કે સજા નહીં
       *[other] { $jumps } સાપ, સીડી કે સજા
    }
edition_blurb_business = { $squares } ખાનાં, { $rent }% ભાડું, { $at_once ->
        [yes] બધાની કૂકરી તરત નીકળે
       *[no] કૂકરી કાઢવા { $entry_throw }
    }, { $fined ->
        [yes] { $fine } દંડ
       *[no] દંડ નહીં
    }
edition_blurb_boxed = { $squares } ખાનાં, { $set_size ->
        [0] સોદા
       *[other] { $set_size } શહેરનો સેટ
    }, { $rounds ->
        [0]
            { $plays_on ->
                [yes] છેલ્લા ખેલાડી સુધી, જેમાં કલાકો લાગે
               *[no] પહેલા દેવાળા સુધી
            }
       *[other] { $rounds } રાઉન્ડ
    }

edition_listed = { $name }: { $blurb }
edition_listed_own = { $name } (તમારું પોતાનું): { $blurb }
edition_list_broken = રમી શકાય તેમ નથી; કારણ જોવા: pasa boards check NAME
edition_list_folder = રમવા માટે --board NAME લખો. તમારાં બોર્ડ NAME.toml નામે અહીં મૂકો:
edition_list_no_folder = રમવા માટે --board NAME લખો. તમારું બોર્ડ ઉમેરવા આ ફોલ્ડર બનાવો, જે હજી નથી, અને તેમાં NAME.toml મૂકો:

edition_playable = { $title } રમવા માટે તૈયાર છે: { $blurb }.
edition_no_sites = ચેતવણી: આ બોર્ડ પર ખરીદી શકાય એવું કંઈ નથી.
edition_no_rent = ચેતવણી: છૂટા જતા કરતાં { $sites } નું ભાડું ₹0 થઈ જાય છે.
edition_no_sale_value = ચેતવણી: છૂટા જતા કરતાં { $sites } ની વેચાણ કિંમત ₹0 થઈ જાય છે.
edition_house_adds_no_rent = ચેતવણી: { $sites } પર ઇમારત બાંધવાથી ભાડું વધતું નથી.
edition_too_dear = ચેતવણી: { $sites } ખરીદવા માટે શરૂઆતના પૈસા પૂરતા નથી.
edition_mortgage_above_price = ચેતવણી: { $sites } ની ગીરવે રકમ કિંમત કરતાં વધુ છે.
edition_unused_deck = ચેતવણી: { $deck } નાં કાર્ડ કોઈ ખાના પર ઊપડતાં નથી.
edition_alone_in_group = ચેતવણી: { $sites } ના ગ્રૂપમાં બીજી કોઈ કંપની નથી.
edition_unreachable_jumps = ચેતવણી: { $squares } પરના સાપ કે સીડી સુધી કોઈ કૂકરી પહોંચી જ શકતી નથી.

edition_comment_file =
    આ pasa નું એક બોર્ડ છે. તેને town.toml નામે સેવ કરો, ગમે તે બદલો, અને પછી:
      pasa boards check town.toml
      pasa { $game } --board town.toml
edition_comment_squares =
    આખું ચક્કર, { $least } થી { $most } ખાનાં. ફક્ત પહેલું ખાનું start છે. દરેક રકમ { $step } ના ગુણાંકમાં હોય.
    પ્રકાર: { $kinds }.
    city કે service માં price હોય; fee કે rest માં amount; go_to માં "to", એટલે કોઈ ખાનાનું નામ.
    કોઈ પણ જગ્યામાં rent અને mortgage હોઈ શકે. city માં house_rents (એકથી ચાર), hotel_rent અને house_cost પણ; service માં pair સાથે pair_rent કે group સાથે group_rents, અને times_dice.
    કાર્ડની જેમ event ની પણ એક અસર હોય, પણ કૂકરી ખસેડવાની કે કાર્ડ રાખવાની નહીં.
    રંગ: { $colours }.
edition_comment_cards =
    { $is_shuffled ->
        [yes] { $deck } નાં કાર્ડ, જે ચીપવામાં આવે છે.
       *[no] પાસાના દરેક સરવાળા માટે { $deck } નું કાર્ડ. તેને બદલે કાર્ડની યાદી લખો તો તે ચીપવામાં આવે.
    } દરેકમાં text હોય, અને આમાંથી એક:
    { $effects }. go_to સાથે via_start = true હોય તો પગાર પણ મળે, અને forward = true હોય તો કૂકરી ચાલીને જાય. go_to_nearest સાથે rent_times ભાડાને ગુણે છે. pay_per_house સાથે per_hotel હોટલની રકમ છે; તેની કે pay_per_site સાથે at_most વધુમાં વધુ રકમ છે.
edition_comment_jumps = કૂકરી ડાબે લખેલા ખાના પર અટકે તો જમણે લખેલા ખાના પર જાય, ભલે તે આગળ હોય કે પાછળ.

edition_unknown = { $name } નામનું કોઈ બોર્ડ કે ફાઇલ નથી. બોર્ડ આ છે: { $known }.
edition_misspelt = { $name } નામનું કોઈ બોર્ડ કે ફાઇલ નથી. તમારે "{ $nearest }" લખવું હતું? બોર્ડ આ છે: { $known }.
edition_of_other_game = "{ $name }" તો { $game } નું બોર્ડ છે. તેને આ રીતે રમો: pasa { $command } --board { $name }
edition_unreadable = { $path } ફાઇલ વાંચી શકાતી નથી: { $cause }. બોર્ડની યાદી માટે: pasa boards list
edition_not_a_file = { $path } તો ફોલ્ડર, પાઇપ કે ડિવાઇસ છે. કોઈ TOML ફાઇલનું નામ આપો.
edition_too_large = { $path } ફાઇલ બોર્ડ માટેની { $megabytes } MB ની હદથી મોટી છે. આ જ સાચી ફાઇલ છે?
edition_not_text = { $path } ની લાઇન { $line } પર UTF-8 કે UTF-16 લખાણ નથી. તેને UTF-8 એન્કોડિંગમાં ફરી સેવ કરો.

edition_setting_without_value = { $written } માં વેલ્યૂ નથી. KEY=VALUE લખો.
edition_setting_bad_value = { $written } નહીં ચાલે. { $why }
edition_setting_unknown = { $game } માં { $key } નામનો કોઈ નિયમ નથી. { $cure }
edition_setting_dead_end = આ નિયમોથી રેસ પૂરી ન થઈ શકે: ખાના { $position } પરથી કોઈ રીતે મંજિલે પહોંચાતું નથી. મંજિલ કે જીતનો નિયમ બદલો.
