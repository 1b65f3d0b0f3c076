business_ask_throw = { $name } નો વારો. કૂકરી { $square } પર, હાથમાં { $cash }.
business_ask_another_throw = ફરી { $name } નો વારો. કૂકરી { $square } પર, હાથમાં { $cash }.
business_ask_first_throw =
    { $total ->
        [12] { $name } નો વારો. કૂકરી કાઢવા 12 જોઈએ.
       *[other] { $name } નો વારો. કૂકરી કાઢવા { $total } કે વધુ જોઈએ.
    }
business_ask_buy =
    { $takes_house ->
        [yes] { $site } વેચાઉ છે, કિંમત { $price }. ભાડું { $rent }, મકાન સાથે { $house_rent }.
       *[no] { $site } વેચાઉ છે, કિંમત { $price }. ભાડું { $rent }.
    }
business_declining_costs = ન ખરીદો તો { $fine } દંડ થશે.
business_declining_is_free = ન ખરીદો તો કંઈ ભરવાનું નથી.
business_declining_auctions = ન ખરીદો તો તેની હરાજી થશે.
business_joins_set = આનાથી { $name } નો { $colour } સેટ મોટો થશે, અને આનું ભાડું બમણું મળશે.
business_nears_set =
    { $is_made ->
        [yes] આનાથી { $name } નો { $colour } સેટ બનશે.
       *[no] આનાથી { $name } પાસે આ રંગનાં ({ $colour }) { $count } શહેર થશે.
    }
business_makes_pair = { $name } પાસે { $pair } છે, એટલે જોડી બનશે અને ભાડું વધશે.
group_joins = { $name } પાસે { $others } પણ છે, એટલે આનું ભાડું { $rent } થશે.
group_earns_then = પછી { $site } નું ભાડું { $rent } થશે.
business_ask_build =
    { $is_hotel ->
        [yes] { $site } પર હોટલ બાંધવાના { $cost } થશે, અને ભાડું { $rent } થી વધીને { $house_rent } થશે.
       *[no] { $site } પર મકાન બાંધવાના { $cost } થશે, અને ભાડું { $rent } થી વધીને { $house_rent } થશે.
    }
business_ask_bail =
    { $turns ->
        [1] { $name } જેલમાં છે. { $bail } ભરીને છૂટો, અથવા રાહ જુઓ અને 1 વારો ગુમાવો.
        [0] { $name } જેલમાં છે. જામીનના { $bail } ભર્યા પછી પણ એક વારો જશે.
       *[other] { $name } જેલમાં છે. { $bail } ભરીને છૂટો, અથવા રાહ જુઓ અને { $turns } વારા ગુમાવો.
    }
business_only_a_deal = બેંક આપી શકે તે બધું લીધા પછી પણ { $short } ખૂટશે: હવે કોઈ સોદો જ દેવાળાથી બચાવી શકે.
business_has = { $name } પાસે { $cash } છે.
business_has_too_little =
    { $mortgages ->
        [yes] { $name } પાસે { $cash } છે, એટલે { $short } ખૂટે છે: પહેલાં કંઈક ગીરવે મૂકો, અથવા { $way_out }.
       *[no] { $name } પાસે { $cash } છે, એટલે { $short } ખૂટે છે: પહેલાં કંઈક વેચો, અથવા { $way_out }.
    }
business_is_short = { $name } પાસે { $short } ખૂટે છે.

business_throw_meaning = પાસા ફેંકો
business_buy = { $site } ખરીદો
business_buy_meaning = આ જગ્યા ખરીદો
business_decline = ના પાડો
business_decline_meaning =
    { $auctions ->
        [yes] આ જગ્યાની હરાજી થવા દો
       *[no] આ જગ્યા ન ખરીદો
    }
business_build =
    { $is_hotel ->
        [yes] હોટલ બાંધો
       *[no] મકાન બાંધો
    }
business_build_meaning = અહીં બાંધો
business_skip = રહેવા દો
business_skip_meaning = કંઈ ન બાંધો
business_sell = વેચો
business_sell_meaning = તમારી જગ્યાઓ જુઓ; સાથે નામ કે નંબર લખીને એ જગ્યા કાયમ માટે વેચો
business_pay = જામીન ભરો
business_pay_meaning = જામીન ભરો; એકે વારો નહીં જાય
business_wait = રાહ જુઓ
business_wait_meaning = જેલમાં રહો; કંઈ ભરવું નહીં પડે
business_give_up = દેવાળું કાઢો
business_give_up_meaning = બધું સોંપી દો અને રમતમાંથી નીકળી જાઓ
business_give_up_warning =
    { $may_offer ->
        [yes] દેવાળું કાઢવું છે? બીજા ખેલાડી સાથે સોદો કરીને { $name } હજી બચી શકે છે.
       *[no] દેવાળું કાઢવું છે? { $name } રમતમાંથી બહાર થઈ જશે.
    }
business_give_up_ends_game = એનાથી બધાની રમત પૂરી થઈ જશે.
business_free = મફત
business_to_auction = હરાજી થશે
business_miss_turns =
    { $turns ->
        [1] 1 વારો જશે
       *[other] { $turns } વારા જશે
    }
business_fine = { $fine } દંડ

business_sale_cue = કાયમ માટે { $sell } ({ $mortgage })
business_sale_title = બેંકને વેચો
business_sale_which =
    { $is_short ->
        [yes] { $name } પાસે { $cash } છે, અને { $short } ખૂટે છે. કઈ જગ્યા વેચવી છે?
       *[no] { $name } પાસે { $cash } છે. કઈ જગ્યા વેચવી છે?
    }
business_sale_is_final = વેચાણ કાયમી છે: જગ્યા પાછી છોડાવી નહીં શકાય, અને તેના પરનું મકાન પણ જશે.
business_sell_site = { $site } વેચો
business_sale_raises =
    { $buildings ->
        [0] { $amount } મળશે
        [1] { $amount } મળશે, મકાન જશે
       *[other] { $amount } મળશે, ઇમારતો જશે
    }
business_column_site = જગ્યા
business_column_raises = મળશે
business_column_outcome =
    { $is_short ->
        [yes] હજી ખૂટશે
       *[no] પછી રોકડ
    }
business_sale_covers = પૂરતા

business_nothing_on_offer = અત્યારે હા કે ના કહેવા જેવું કંઈ નથી. પાસા ફેંક્યા પછી પુછાય કે કોઈ ખેલાડી ઑફર કરે ત્યારે જ આ જવાબ ચાલે.
business_not_this_question = એ આ સવાલનો જવાબ નથી.
business_debt_comes_first =
    { $mortgages ->
        [yes] પહેલાં દેવું ચૂકવવાનું છે: કોઈ જગ્યા ગીરવે મૂકો, અથવા કોઈ ઇમારત વેચો.
       *[no] પહેલાં દેવું ચૂકવવાનું છે: વેચવા માટે કોઈ જગ્યા પસંદ કરો.
    }
business_nothing_to_sell = અત્યારે વેચી શકાય એવી કોઈ જગ્યા તમારી પાસે નથી.
business_short_of_cash =
    { $mortgages ->
        [yes] તમારી પાસે { $short } ખૂટે છે. પહેલાં કંઈક ગીરવે મૂકો, અથવા { $way_out }.
       *[no] તમારી પાસે { $short } ખૂટે છે. પહેલાં કંઈક વેચો, અથવા { $way_out }.
    }
business_raise_first = તમારી પાસે { $short } ખૂટે છે. પહેલાં પૈસા ઊભા કરો.
business_under_offer = { $site } પર મકાન બાંધવાની વાત ચાલે છે, એટલે તેમાંથી પૈસા ઊભા નહીં થાય.
business_not_owned = { $site } તમારી જગ્યા નથી.
business_not_in_notes = { $amount } આપી ન શકાય: સૌથી નાની નોટ { $note } ની છે.
business_try_sum = { $sum } લખી જુઓ.
business_any_multiple = { $note } ની નોટોથી બને એવી રકમ લખો.
business_no_building_sales = આ રમતમાં ઇમારત તેની જગ્યાની સાથે જ વેચાય છે.
business_can_pay = તમારું દેવાળું નીકળ્યું નથી: આ દેવા જેટલા પૈસા બેંક પાસેથી મળી રહેશે. પૈસા ઊભા કરો, અથવા સોદો કરો.

business_undone =
    { $answer ->
        [buy] { $name } એ કરેલી ખરીદી રદ કરી.
        [decline] { $name } નો ન ખરીદવાનો નિર્ણય પાછો લીધો.
        [build]
            { $has_site ->
                [yes] { $name } નો { $site } પર ઇમારત બાંધવાનો નિર્ણય પાછો લીધો.
               *[no] { $name } નો મકાન બાંધવાનો નિર્ણય પાછો લીધો.
            }
        [skip] { $name } નો કંઈ ન બાંધવાનો નિર્ણય પાછો લીધો.
        [pass] { $name } નો પાસ કરવાનો નિર્ણય પાછો લીધો.
        [pay] { $name } નો જામીન ભરવાનો નિર્ણય પાછો લીધો.
        [wait] { $name } નો જેલમાં રહેવાનો નિર્ણય પાછો લીધો.
        [offer] { $name } ની ઑફર પાછી લીધી.
        [accept] { $name } એ મંજૂર કરેલો સોદો રદ કર્યો.
        [refuse] { $name } નો ઑફર નામંજૂર કરવાનો નિર્ણય પાછો લીધો.
        [bankrupt] { $name } નો દેવાળું કાઢવાનો નિર્ણય પાછો લીધો.
        [mortgage] { $name } નો { $site } ગીરવે મૂકવાનો નિર્ણય પાછો લીધો.
        [redeem] { $name } નો { $site } છોડાવવાનો નિર્ણય પાછો લીધો.
        [sell_house] { $name } નો { $site } પરનું મકાન વેચવાનો નિર્ણય પાછો લીધો.
        [sell_hotel] { $name } નો { $site } પરની હોટલ વેચવાનો નિર્ણય પાછો લીધો.
        [transfer] પૈસાનો સુધારો પાછો લીધો.
        [place] કૂકરીનો સુધારો પાછો લીધો.
        [deed] દસ્તાવેજનો સુધારો પાછો લીધો.
        [result] હરાજીનું પરિણામ પાછું લીધું.
        [use_card] { $name } નો કાર્ડ વાપરવાનો નિર્ણય પાછો લીધો.
        [card] { $name } નું ઉપાડેલું કાર્ડ પાછું લીધું.
       *[sell] { $name } નો { $site } વેચવાનો નિર્ણય પાછો લીધો.
    }

business_starts = { $name } ને શરૂઆતમાં { $cash } મળ્યા: { $notes }.
business_misses_turn = { $name } નો આ વારો ગયો, પણ ભાડું મળતું રહેશે.
business_throws = { $name } એ પાસા ફેંક્યા: { $first } + { $second } = { $total }.
business_throws_again = ડબલ પડ્યા, એટલે { $name } ફરી પાસા ફેંકશે.
business_third_double = { $name } ને સળંગ ત્રીજી વાર ડબલ પડ્યા, એટલે આ ચાલ નહીં મળે.
business_stays =
    { $total ->
        [12] { $name } ની કૂકરી ન નીકળી: { $start } પરથી નીકળવા 12 જોઈએ.
       *[other] { $name } ની કૂકરી ન નીકળી: { $start } પરથી નીકળવા { $total } કે વધુ જોઈએ.
    }
business_moves = { $name } ની કૂકરી { $square } (ખાનું { $number }) પર પહોંચી.
    .page = { $name } ની કૂકરી { $square } પર પહોંચી.
business_is_sent = { $name } ની કૂકરી સીધી { $square } (ખાનું { $number }) પર ગઈ.
    .page = { $name } ની કૂકરી સીધી { $square } પર ગઈ.
business_draws = { $name } એ { $deck } નું { $total } નંબરનું કાર્ડ ઉપાડ્યું: { $card }
business_draws_caption = { $name } એ { $deck } નું કાર્ડ ઉપાડ્યું.
business_card_total = { $total } પડે ત્યારે
business_declines = { $name } એ { $site } ની ખરીદી ન કરી.
business_cannot_afford = { $site } ની કિંમત { $price } છે, અને { $name } એટલા પૈસા ઊભા કરી શકે તેમ નથી.
business_no_house_service = { $site } તો { $name } ની પોતાની જગ્યા છે. કંપની પર મકાન ન બંધાય.
business_at_home = { $site } તો { $name } ની પોતાની જગ્યા છે, એટલે કંઈ આપવાનું નથી.
business_no_rent = { $site } ગીરવે છે, એટલે { $name } ભાડું નહીં આપે.
business_no_house_built =
    { $buildings ->
        [1] { $site } તો { $name } ની પોતાની જગ્યા છે, અને ત્યાં એક મકાન બંધાઈ ચૂક્યું છે.
       *[other] { $site } તો { $name } ની પોતાની જગ્યા છે, પણ ત્યાં હવે વધુ ઇમારત ન બંધાય.
    }
business_no_house_mortgaged = { $site } તો { $name } ની પોતાની જગ્યા છે, પણ ગીરવે હોય ત્યાં સુધી કંઈ ન બંધાય.
business_no_house_set = { $site } તો { $name } ની પોતાની જગ્યા છે, પણ બાંધવા માટે એ રંગનો સેટ જોઈએ.
even_no_house = { $site } તો { $name } ની પોતાની જગ્યા છે, પણ પહેલાં એ જ રંગના બીજા શહેર પર બાંધવું પડશે.
business_set_changed =
    { $is_made ->
        [yes]
            { $builds ->
                [yes] { $name } નો { $colour } સેટ બની ગયો: હવે ભાડું બમણું છે, અને મકાન પણ બાંધી શકાશે.
               *[no] { $name } નો { $colour } સેટ બની ગયો: હવે ભાડું બમણું છે.
            }
       *[no] { $name } નો { $colour } સેટ તૂટી ગયો.
    }
business_no_house_crossings =
    { $crossings ->
        [0] { $site } તો { $name } ની પોતાની જગ્યા છે, પણ મકાન માટે { $start } પરથી { $needed } વાર પસાર થવું પડે, અને { $name } ની કૂકરી હજી એકે વાર પસાર થઈ નથી.
       *[other] { $site } તો { $name } ની પોતાની જગ્યા છે, પણ મકાન માટે { $start } પરથી { $needed } વાર પસાર થવું પડે, અને { $name } ની કૂકરી { $crossings } જ વાર પસાર થઈ છે.
    }
business_no_house_cash = { $site } તો { $name } ની પોતાની જગ્યા છે, પણ મકાન માટે { $cost } ઊભા થાય તેમ નથી.
business_no_house_skipped = { $name } એ { $site } પર મકાન ન બાંધ્યું.
business_tax =
    { $once ->
        [yes] છેલ્લે અહીં આવ્યા પછી { $name } ને ભાડાના { $rent_earned } મળ્યા છે. તેના પર { $percent }% ટેક્સ: { $sum }.
       *[no] { $name } ને ભાડાના કુલ { $rent_earned } મળ્યા છે. તેના પર { $percent }% ટેક્સ: { $sum }.
    }
business_repairs =
    { $houses ->
        [0] { $name } પાસે એકે મકાન નથી.
       *[other] { $name } પાસે { $houses } મકાન છે, અને મકાન દીઠ { $each } લાગે: કુલ { $sum }.
    }
business_repairs_with_hotels =
    { $houses ->
        [0] { $name } એ હોટલના { $hotels } × { $per_hotel } ભરવાના છે: કુલ { $sum }.
       *[other] { $name } એ મકાનના { $houses } × { $each } અને હોટલના { $hotels } × { $per_hotel } ભરવાના છે: કુલ { $sum }.
    }
business_per_site =
    { $sites ->
        [0] { $name } પાસે એકે શહેર કે કંપની નથી.
       *[other] { $name } પાસે { $sites } જગ્યા છે, અને જગ્યા દીઠ { $each } લાગે: કુલ { $sum }.
    }
business_capped = વધુમાં વધુ { $cap } લાગે.
business_rounded = ઉપરના છૂટા જતા કરીને { $rounded } થયા.
business_sites_left =
    { $count ->
        [0] { $name } પાસે હવે એકે જગ્યા બચી નથી.
       *[other] { $name } પાસે હજી { $sites } છે.
    }
business_no_bail = { $name } જામીનના { $bail } ઊભા કરી શકે તેમ નથી.
business_is_detained =
    { $turns ->
        [1] { $name } ત્યાં જ રહેશે, અને આવતો વારો ગુમાવશે.
       *[other] { $name } ત્યાં જ રહેશે, અને આવતા { $turns } વારા ગુમાવશે.
    }
business_owes =
    { $reason ->
        [rent] { $name } એ { $creditor } ને { $square } ના ભાડાના { $amount } આપવાના છે.
        [house_rent] { $name } એ { $creditor } ને મકાન સહિત { $square } ના ભાડાના { $amount } આપવાના છે.
        [gift] { $name } એ { $creditor } ને ભેટના { $amount } આપવાના છે.
        [fine] { $square } ન ખરીદવા બદલ { $name } એ બેંકને દંડના { $amount } આપવાના છે.
        [bail] { $name } એ બેંકને જામીનના { $amount } આપવાના છે.
        [income_tax] { $name } એ બેંકને ઇન્કમ ટેક્સના { $amount } આપવાના છે.
        [fee] { $name } એ બેંકને { $square } માટે { $amount } આપવાના છે.
       *[card] { $name } એ બેંકને કાર્ડ મુજબ { $amount } આપવાના છે.
    }
business_must_sell =
    { $is_ruined ->
        [yes] { $name } પાસે ફક્ત { $cash } છે, અને બેંક પાસેથી પણ પૂરતા પૈસા મળે તેમ નથી.
       *[no]
            { $mortgages ->
                [yes] { $name } પાસે ફક્ત { $cash } છે, બાકીના ઊભા કરવા પડશે.
               *[no] { $name } પાસે ફક્ત { $cash } છે, કંઈક વેચવું પડશે.
            }
    }
business_forfeits =
    { $to_bank ->
        [yes] { $name } ની મિલકત ફરી વેચાઉ છે: { $sites }.
       *[no] { $name } ની મિલકત { $heir } ને મળી: { $sites }.
    }
business_is_bankrupt = ફક્ત { $could_raise } ઊભા થઈ શક્યા, એટલે { $name } નું દેવાળું નીકળ્યું.
business_ends_turn = વારાના અંતે { $name } પાસે { $cash } છે.

business_buys = { $payer } એ બેંક પાસેથી { $amount } માં { $square } ની ખરીદી કરી. હવે હાથમાં { $cash }.
business_sells =
    { $house_lost ->
        [yes] { $payee } એ બેંકને { $square } વેચીને { $amount } લીધા; મકાન પણ ગયું. હવે હાથમાં { $cash }.
       *[no] { $payee } એ બેંકને { $square } વેચીને { $amount } લીધા. હવે હાથમાં { $cash }.
    }
business_is_paid =
    { $reason ->
        [salary] { $square } પાર કરવા બદલ બેંકે { $payee } ને પગારના { $amount } આપ્યા. હવે { $payee } પાસે { $cash } છે.
        [prize] { $square } પર બેંકે { $payee } ને { $amount } આપ્યા. હવે { $payee } પાસે { $cash } છે.
        [mortgage] { $payee } એ { $square } ગીરવે મૂકીને { $amount } લીધા. હવે હાથમાં { $cash }.
        [house_sale] { $payee } એ { $square } પરનું એક મકાન { $amount } માં વેચ્યું. હવે હાથમાં { $cash }.
        [hotel_sale] { $payee } એ { $square } પરની હોટલ { $amount } માં વેચી. હવે હાથમાં { $cash }.
        [correction] સુધારો: બેંકે { $payee } ને { $amount } આપ્યા. હવે { $payee } પાસે { $cash } છે.
        [pot] { $payee } ને ગલ્લાના { $amount } મળ્યા. હવે હાથમાં { $cash }.
       *[card] બેંકે { $payee } ને કાર્ડ મુજબ { $amount } આપ્યા. હવે { $payee } પાસે { $cash } છે.
    }
business_pays_bank =
    { $reason ->
        [house] { $payer } એ { $square } પર મકાન બાંધવા બેંકને { $amount } આપ્યા. હવે હાથમાં { $cash }.
        [hotel] { $payer } એ { $square } પર હોટલ બાંધવા બેંકને { $amount } આપ્યા. હવે હાથમાં { $cash }.
        [redemption] { $payer } એ { $square } છોડાવવા બેંકને { $amount } આપ્યા. હવે હાથમાં { $cash }.
        [fine] { $square } ન ખરીદવા બદલ { $payer } એ બેંકને દંડના { $amount } આપ્યા. હવે હાથમાં { $cash }.
        [bail] { $payer } એ બેંકને જામીનના { $amount } આપ્યા. હવે હાથમાં { $cash }.
        [income_tax] { $payer } એ બેંકને ઇન્કમ ટેક્સના { $amount } આપ્યા. હવે હાથમાં { $cash }.
        [fee] { $payer } એ બેંકને { $square } માટે { $amount } આપ્યા. હવે હાથમાં { $cash }.
        [correction] સુધારો: { $payer } એ બેંકને { $amount } આપ્યા. હવે હાથમાં { $cash }.
       *[card] { $payer } એ બેંકને કાર્ડ મુજબ { $amount } આપ્યા. હવે હાથમાં { $cash }.
    }
business_pays_player =
    { $reason ->
        [trade] { $payer } એ { $payee } ને સોદાના { $amount } આપ્યા.
        [correction] સુધારો: { $payer } એ { $payee } ને { $amount } આપ્યા.
       *[gift] { $payer } એ { $payee } ને { $amount } ભેટમાં આપ્યા.
    }
business_pays_rent =
    { $basis ->
        [set]
            { $count ->
                [1] { $payer } એ { $payee } ને { $square } ના ભાડાના { $amount } આપ્યા. આ રંગનું ({ $colour }) એક જ શહેર છે, એટલે ભાડું બમણું થયું.
               *[other] { $payer } એ { $payee } ને { $square } ના ભાડાના { $amount } આપ્યા. એક રંગનાં ({ $colour }) { $count } શહેર છે, એટલે ભાડું બમણું થયું.
            }
        [pair] { $payer } એ { $payee } ને { $square } ના ભાડાના { $amount } આપ્યા ({ $pair } સાથે જોડી છે).
        [houses]
            { $count ->
                [1] { $payer } એ { $payee } ને મકાન સહિત { $square } ના ભાડાના { $amount } આપ્યા.
               *[other] { $payer } એ { $payee } ને { $count } મકાન સહિત { $square } ના ભાડાના { $amount } આપ્યા.
            }
        [hotel] { $payer } એ { $payee } ને હોટલ સહિત { $square } ના ભાડાના { $amount } આપ્યા.
        [group] { $payer } એ { $payee } ને { $square } ના ભાડાના { $amount } આપ્યા (આ ગ્રૂપની { $count } કંપની એક જ માલિકની છે).
       *[bare] { $payer } એ { $payee } ને { $square } ના ભાડાના { $amount } આપ્યા.
    }
business_times_throw = પાસા પર { $throw } પડ્યા, એટલે ભાડું { $each } × { $throw } છે.
pot_filled = આ રકમ ગલ્લામાં ગઈ.
pot_label = ગલ્લામાં
business_nothing_changes_hands = કોઈ લેવડદેવડ ન થઈ.
business_breaks_note = બેંકે { $payer } ને { $note } ની નોટના છૂટા કરી આપ્યા: { $count }×{ $smaller }.
business_hands_notes =
    { $bank ->
        [pays] બેંક તરફથી { $payee } ને નોટો: { $notes }.
        [is_paid] { $payer } તરફથી બેંકને નોટો: { $notes }.
       *[neither] { $payer } તરફથી { $payee } ને નોટો: { $notes }.
    }
business_holds = { $name } પાસે { $cash } છે: { $notes }.
business_no_notes = એકે નોટ નહીં

business_worth = મિલકત { $worth }
business_bankrupt = દેવાળું
business_will_miss_turn =
    { $turns ->
        [1] 1 વારો જશે
       *[other] { $turns } વારા જશે
    }
business_sits_out = વારો જશે
business_not_started = કૂકરી બંધ
business_site_count =
    { $sites ->
        [0] 0 જગ્યા
       *[other] { $sites } જગ્યા
    }
business_whereabouts =
    { $sites ->
        [0] { $name } ની કૂકરી { $square } પર છે. હાથમાં { $cash }, જગ્યા એકે નહીં.
       *[other] { $name } ની કૂકરી { $square } પર છે. હાથમાં { $cash } અને { $sites } જગ્યા.
    }
business_owned =
    { $state ->
        [houses]
            { $houses ->
                [1] માલિક { $name }, એક મકાન સાથે
               *[other] માલિક { $name }, { $houses } મકાન સાથે
            }
        [hotel] માલિક { $name }, હોટલ સાથે
        [mortgaged] માલિક { $name }, પણ ગીરવે
        [set] માલિક { $name }, સેટમાં
        [pair] માલિક { $name }, જોડી સાથે
        [group] માલિક { $name }, ગ્રૂપની બીજી કંપની સાથે
       *[bare] માલિક { $name }
    }
business_unsold = વેચાઉ
business_show = બધાનો હિસાબ
business_show_cash = રોકડ
business_show_notes = નોટો
business_show_square = ખાનું
business_show_crossings = પૂરાં ચક્કર
business_show_sites = જગ્યાઓ
business_show_houses = મકાન
business_show_hotels = હોટલ
business_show_mortgaged = ગીરવે
business_show_sets = સેટ
business_show_rent = મળેલું ભાડું
business_show_paid = બેંકને આપ્યા
business_show_received = બેંકમાંથી મળ્યા
business_show_worth = કુલ મિલકત
