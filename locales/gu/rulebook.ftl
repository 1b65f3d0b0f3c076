rulebook_title = નિયમો
rulebook_heading = { $title } ના નિયમો
rulebook_turn = શરૂઆતમાં દરેકને { $cash } મળે. તમારા વારામાં બે પાસા ફેંકો, અને સરવાળા જેટલાં ખાનાં ચાલો.
rulebook_entry =
    { $total ->
        [12] 12 પડે ત્યાં સુધી તમારી કૂકરી { $start } પર જ રહે.
       *[other] { $total } કે વધુ પડે ત્યાં સુધી તમારી કૂકરી { $start } પર જ રહે.
    }
rulebook_entry_for_all = કોઈ એકની કૂકરી નીકળે પછી બધાની કૂકરી ગમે તે આંકડે ચાલે.
rulebook_doubles =
    { $has_jail ->
        [yes] ડબલ પડે તો ફરી ફેંકો. એક વારામાં ત્રીજી વાર ડબલ પડે તો જેલમાં જવું પડે.
       *[no] ડબલ પડે તો ફરી ફેંકો. એક વારામાં ત્રીજા ડબલની ચાલ ન મળે.
    }
rulebook_salary = { $start } પર પહોંચો કે ત્યાંથી પસાર થાઓ ત્યારે { $salary } પગાર મળે.
rulebook_buying = વેચાઉ જગ્યા (શહેર કે કંપની) પર પહોંચો તો તે ખરીદી શકો.
rulebook_auctions = ન ખરીદો તો તેની હરાજી થાય: બધા વારાફરતી બોલી લગાવે, તમે પણ, અને જે પાસ કરે તે હરાજીમાંથી બહાર.
rulebook_no_fine = ન ખરીદો તો કંઈ ભરવાનું નથી.
rulebook_fine =
    { $on_services ->
        [yes] ન ખરીદો તો { $fine } દંડ થાય.
       *[no] શહેર ન ખરીદો તો { $fine } દંડ થાય; કંપની માટે દંડ નથી.
    }
rulebook_rent = બીજા ખેલાડીની જગ્યા પર પહોંચો તો તેમને ભાડું આપો: કિંમતના { $percent }%, અને મકાન હોય તો { $house_percent }%.
rulebook_rent_by_deed = બીજા ખેલાડીની જગ્યા પર પહોંચો તો તેમને એ જગ્યાના કાર્ડ પર લખેલું ભાડું આપો. દરેક ઇમારત સાથે ભાડું વધે.
rulebook_pairs = જોડીની બંને કંપની એક જ માલિક પાસે હોય તો ભાડું વધુ મળે.
rulebook_groups = એક ગ્રૂપની જેટલી વધુ કંપની એક જ માલિક પાસે હોય, એટલું ભાડું વધુ મળે.
rulebook_even_building = તમારાં એક રંગનાં શહેરોમાં જ્યાં સૌથી ઓછી ઇમારત હોય ત્યાં નવી બંધાય, અને જ્યાં સૌથી વધુ હોય ત્યાંની ઇમારત પહેલાં વેચાય.
rulebook_pot = દંડ, જામીન, ટેક્સ, ફી કે કાર્ડ માટે બેંકને આપેલા પૈસા ગલ્લામાં જાય.
rulebook_sets =
    { $cities ->
        [1] રંગવાળું દરેક શહેર પોતે જ સેટ છે, અને ઇમારત બંધાય ત્યાં સુધી તેનું ભાડું બમણું રહે.
       *[other] એક રંગનાં { $cities } શહેરથી સેટ બને. તેમાં જેના પર ઇમારત ન હોય તેનું ભાડું બમણું થાય.
    }
rulebook_building =
    { $anywhere ->
        [yes]
            { $needs_set ->
                [yes] પાસા ફેંકતાં પહેલાં તમારા સેટનાં શહેરો પર, પૈસા પહોંચે એટલું બાંધી શકો.
               *[no] પાસા ફેંકતાં પહેલાં તમારાં શહેરો પર, પૈસા પહોંચે એટલું બાંધી શકો.
            }
       *[no]
            { $needs_set ->
                [yes] તમારા સેટના શહેર પર પહોંચો તો ત્યાં એક ઇમારત બાંધી શકો.
               *[no] તમારા પોતાના શહેર પર પહોંચો તો ત્યાં એક ઇમારત બાંધી શકો.
            }
    }
rulebook_building_cost =
    { $has_deeds ->
        [yes] પહેલાં મકાન બંધાય, પછી હોટલ. ખર્ચ એ જગ્યાના કાર્ડ પર લખેલો છે.
       *[no] એક શહેર પર એક જ મકાન બંધાય. ખર્ચ { $cost }.
    }
rulebook_building_crossings = તે પહેલાં { $start } પરથી { $crossings } વાર પસાર થવું પડે.
rulebook_mortgages = પૈસા જોઈએ તો ઇમારત વગરની જગ્યા ગીરવે મૂકો. છોડાવો નહીં ત્યાં સુધી તેનું ભાડું ન મળે. પાસા ફેંકતાં પહેલાં { $interest }% વ્યાજ સાથે રકમ ભરીને તે છોડાવી શકાય. બેંક ઇમારત તેના ખર્ચના { $percent }% આપીને પાછી ખરીદે છે.
rulebook_trades = પાસા ફેંકતાં પહેલાં કે દેવું હોય ત્યારે, તમે બીજા ખેલાડીને પૈસા અને ઇમારત વગરની જગ્યાઓના સોદાની ઑફર કરી શકો, એક વારામાં { $most } વાર સુધી. તેઓ મંજૂર કરે, નામંજૂર કરે કે સામી ઑફર કરે.
rulebook_forfeit = તેની જગ્યાઓ લેણદાર ખેલાડીને મળે. દેવું બેંકનું હોય તો જગ્યાઓ બેંક પાસે પાછી જાય.
rulebook_house =
    { $crossings ->
        [0] તમારા પોતાના શહેર પર પહોંચો તો ત્યાં { $cost } આપીને એક મકાન બાંધી શકો.
       *[other] { $start } પરથી { $crossings } વાર પસાર થયા પછી તમારા પોતાના શહેર પર પહોંચો, તો ત્યાં { $cost } આપીને એક મકાન બાંધી શકો.
    }
rulebook_sale = બેંક જગ્યા તેની કિંમતના { $percent }% આપીને પાછી ખરીદે છે.
rulebook_rounding = દરેક રકમ { $step } ના ગુણાંકમાં ગણાય છે; વધેલા છૂટા જતા કરાય છે.
rulebook_bankruptcy =
    { $plays_on ->
        [yes] જે બધું વેચીને પણ પૈસા ચૂકવી ન શકે, તેનું દેવાળું નીકળે અને તે રમતમાંથી બહાર થાય. છેલ્લે જે બચે તે જીતે.
       *[no] જે બધું વેચીને પણ પૈસા ચૂકવી ન શકે, તેનું દેવાળું નીકળે. રમત ત્યાં જ પૂરી, અને બાકીનામાં જેની કુલ મિલકત સૌથી વધુ હોય તે જીતે.
    }
rulebook_limit = રાઉન્ડ { $round } પછી જેની કુલ મિલકત સૌથી વધુ હોય તે જીતે.
rulebook_net_worth =
    { $mortgages ->
        [yes] કુલ મિલકત એટલે રોકડ, વત્તા જગ્યાઓ અને ઇમારતોની પૂરી કિંમત, તેમાંથી ગીરવે રકમ બાદ. ટાઇ થાય તો જેની પાસે વધુ જગ્યા હોય તે જીતે.
       *[no] કુલ મિલકત એટલે રોકડ, વત્તા જગ્યાઓ અને મકાનોની પૂરી કિંમત. ટાઇ થાય તો જેની પાસે વધુ જગ્યા હોય તે જીતે.
    }
rulebook_other_squares = બીજાં ખાનાં
rulebook_square =
    { $has_stop ->
        [yes] { $square }: { $blurb }
       *[no] { $square }: { $blurb }.
    }
rulebook_cards =
    { $is_shuffled ->
        [yes] { $deck } નાં ચીપેલાં કાર્ડ: બધાં નીકળી ન જાય ત્યાં સુધી કોઈ ફરી ન આવે
       *[no] { $deck } નાં કાર્ડ, પાસાના સરવાળા મુજબ
    }

square_start = પહોંચો કે પસાર થાઓ તો { $salary } મળે
square_city =
    { $colour ->
        [red] શહેર (લાલ)
        [orange] શહેર (કેસરી)
        [yellow] શહેર (પીળું)
        [green] શહેર (લીલું)
        [cyan] શહેર (આસમાની)
        [blue] શહેર (વાદળી)
        [pink] શહેર (ગુલાબી)
        [brown] શહેર (કથ્થઈ)
       *[none] શહેર
    }
square_service = કંપની
square_fee = { $amount } ભરો
square_rest = { $amount } ભરો અને એક વારો ગુમાવો
square_jail =
    { $turns ->
        [0] જામીનના { $bail } ભરો અને એક વારો ગુમાવો
        [1] જામીનના { $bail } ભરો, અથવા એક વારો ગુમાવો
       *[other] જામીનના { $bail } ભરો, અથવા { $turns } વારા ગુમાવો
    }
square_jail_doubles =
    { $turns ->
        [1] આવતા વારામાં ડબલ પાડો, અથવા જામીનના { $bail } ભરો
       *[other] { $turns } વારાની અંદર ડબલ પાડો, અથવા જામીનના { $bail } ભરો
    }
square_jail_visits = મુલાકાત મફત છે. અહીં મોકલવામાં આવે તો: { $inside }
square_income_tax =
    { $once ->
        [yes] છેલ્લે અહીં આવ્યા પછી મળેલા ભાડાના { $percent }% ભરો
       *[no] અત્યાર સુધી મળેલા કુલ ભાડાના { $percent }% ભરો
    }
square_card = તમારા પાસા મુજબ { $deck } નું કાર્ડ
square_shuffled = { $deck } નું સૌથી ઉપરનું કાર્ડ ઉપાડો
square_pot = ગલ્લો લઈ લો
square_go_to = સીધા { $square } પર જાઓ
square_free = અહીં કંઈ થતું નથી

square_price = કિંમત
square_rent = ભાડું
square_times_throw = { $rent } × પાસાનો સરવાળો
square_set_rent = { $cities } ના સેટમાં
square_pair_rent = { $pair } સાથે
square_group_rent = ગ્રૂપની { $count } હોય તો
square_house_rent =
    { $is_hotel ->
        [yes] હોટલ સાથે
       *[no] { $houses } મકાન સાથે
    }
square_house_cost = દરેક ઇમારત
square_sale_value =
    { $mortgages ->
        [yes] ગીરવે
       *[no] વેચતાં મળે
    }
square_redemption = છોડાવવાના
square_rent_and_set = ભાડું, સેટમાં
square_price_and_value =
    { $mortgages ->
        [yes] કિંમત, લોન
       *[no] કિંમત, વેચાણ
    }
square_landing_chance = અટકવાની શક્યતા
square_legend = { $houses } એટલે બે મકાન, { $hotel } હોટલ, { $mortgaged } ગીરવે, અને { $set } સેટ કે જોડી.

card_pay = બેંકને { $amount } આપો.
card_receive = બેંક પાસેથી { $amount } લો.
card_collect_from_each = બાકીના દરેક ખેલાડી પાસેથી { $amount } લો.
card_pay_each = બાકીના દરેક ખેલાડીને { $amount } આપો.
card_pay_per_site = જગ્યા દીઠ { $amount } ભરો.
card_pay_per_house = મકાન દીઠ { $amount } ભરો.
card_pay_per_building = મકાન દીઠ { $amount } અને હોટલ દીઠ { $per_hotel } ભરો.
card_at_most = વધુમાં વધુ { $cap }.
card_move =
    { $is_back ->
        [yes]
            { $steps ->
                [1] 1 ખાનું પાછળ જાઓ.
               *[other] { $steps } ખાનાં પાછળ જાઓ.
            }
       *[no]
            { $steps ->
                [1] 1 ખાનું આગળ જાઓ.
               *[other] { $steps } ખાનાં આગળ જાઓ.
            }
    }
card_go_to =
    { $via_start ->
        [yes] પગાર લો, અને { $square } પર જાઓ.
       *[no] સીધા { $square } પર જાઓ. પગાર નહીં મળે.
    }
card_walk_to =
    { $is_start ->
        [yes] આગળ { $square } સુધી જાઓ, અને પગાર લો.
       *[no] આગળ { $square } સુધી જાઓ. વચ્ચે "શરૂઆત" આવે તો પગાર લો.
    }
card_walk_to_nearest = આગળ જે પહેલું આવે ત્યાં જાઓ: { $sites }.
card_rent_times = ત્યાં ભાડું લાગે તો { $times } ગણું લાગશે.
card_jail_free = આ કાર્ડ રાખી લો. તેનાથી જેલમાંથી મફત છૂટી શકાશે.
card_in_full =
    { $has_stop ->
        [yes] { $text } { $effect }
       *[no] { $text }. { $effect }
    }
