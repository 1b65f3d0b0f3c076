race_ask_throw =
    { $again ->
        [yes] ફરી { $name } નો વારો.
       *[no] { $name } નો વારો.
    }
race_starts = { $name } ની કૂકરી 0 પરથી શરૂ કરશે.
race_throws = { $name } એ પાસો ફેંક્યો: { $face }.
race_overshoots = આટલામાં તો મંજિલ વટાવી જવાય, એટલે કૂકરી ત્યાં જ રહેશે. { $name } ને હજી બરાબર { $needs } જોઈએ.
race_waits = { $name } ની કૂકરી ન નીકળી. નીકળવા { $faces } જોઈએ.
race_bounces = વધારે પડ્યા: { $name } ની કૂકરી { $goal } ને અડીને પાછી { $to } પર આવી.
race_throws_again = છગ્ગો! { $name } ને ફરી ફેંકવા મળશે.
race_third_six =
    { $stays ->
        [yes] ત્રીજો છગ્ગો! { $name } ની કૂકરી { $to } પર જ રહેશે, અને વારો પૂરો.
       *[no] ત્રીજો છગ્ગો! { $name } ની કૂકરી પાછી { $to } પર ગઈ, અને વારો પૂરો.
    }
race_knocks = { $name } એ { $from } પર પહોંચીને { $other } ની કૂકરી મારી. તે પાછી શરૂઆત પર ગઈ.
race_goes_back = { $from } સજાનું ખાનું છે: { $name } ની કૂકરી { $by } ખાનાં પાછળ, { $to } પર ગઈ.
race_slides = સાપ ગળી ગયો! { $name } ની કૂકરી { $from } પરથી સરકીને { $to } પર આવી.
race_climbs = સીડી મળી! { $name } ની કૂકરી { $from } પરથી ચડીને { $to } પર પહોંચી.
race_last_throws =
    { $count ->
        [1] { $name } ની કૂકરી મંજિલે પહોંચી ગઈ! બરાબરી કરવા { $others } ને એક છેલ્લો વારો મળશે.
       *[other] { $name } ની કૂકરી મંજિલે પહોંચી ગઈ! બરાબરી કરવા { $others } ને એક-એક છેલ્લો વારો મળશે.
    }
race_position = { $name } ની કૂકરી { $position } પર છે
    .page = { $name } ની કૂકરી { $position } પર છે.
race_score = { $position } પર
race_so_far = અત્યાર સુધી
race_summary = પાસો { $throws } વાર, સજા { $penalties } વાર, { $to_go } બાકી
race_summary_with_ladders = પાસો { $throws } વાર, સાપ { $snakes } વાર, સીડી { $ladders } વાર, { $to_go } બાકી

race_start = શરૂ
race_goal = મંજિલ
race_jump_origin = { $from } પરથી
race_legend_penalty =
    { $snakes ->
        [yes] < સાપ
       *[no] < સજાનું ખાનું
    }
race_legend_ladder = > સીડી
race_legend_goal = | મંજિલ ({ $goal })

race_rules_start = { $players } ખેલાડી 0 પરથી શરૂ કરે છે. મંજિલ { $goal } પર છે.
race_rules_round = દરેક રાઉન્ડમાં દરેક ખેલાડી એક પાસો ફેંકે, અને જેટલા પડે એટલાં ખાનાં આગળ ચાલે.
race_rules_jump = { $from } પરથી { $to }
race_rules_penalties =
    { $snakes ->
        [yes] કૂકરી સાપના મોં પર અટકે તો સરકીને નીચે આવે: { $jumps }. ઉપરથી પસાર થાય તો કંઈ ન થાય.
       *[no] કૂકરી સજાના ખાના પર અટકે તો પાછળ જાય: { $jumps }. ઉપરથી પસાર થાય તો કંઈ ન થાય.
    }
race_rules_ladders = કૂકરી સીડીના નીચલા છેડે અટકે તો ઉપર ચડે: { $jumps }.
race_rules_start_on = 0 પરની કૂકરી { $faces } પડે ત્યારે જ નીકળે, અને એટલાં જ ખાનાં ચાલે.
race_rules_six_again = છગ્ગો પડે તો ફરી ફેંકવા મળે, ભલે કૂકરી ચાલી ન શકી હોય.
race_rules_third_six =
    એક વારામાં ત્રીજા છગ્ગાની ચાલ ન મળે. વારો પૂરો થાય, અને કૂકરી { $restarts ->
        [yes] પાછી 0 પર જાય
       *[no] વારાની શરૂઆતમાં હતી ત્યાં પાછી જાય
    }.
race_rules_knock_back = કૂકરી ચડી કે સરકીને છેલ્લે જ્યાં અટકે, ત્યાંની બીજી કૂકરીઓ મરીને 0 પર જાય. મંજિલ પર કૂકરી ન મરે.
race_rules_reach = { $goal } પર કે તેથી આગળ પહોંચે તે જીતે.
race_rules_exact = બરાબર { $goal } પર પહોંચે તે જીતે. વધારે પડે તો કૂકરી ન ચાલે.
race_rules_bounce = બરાબર { $goal } પર પહોંચે તે જીતે. વધારે પડે તો કૂકરી મંજિલને અડીને બાકીનાં ખાનાં પાછી આવે.
race_rules_first_wins = જે પહેલાં પહોંચે તે તરત જીતે.
race_rules_draw = રાઉન્ડ હંમેશાં પૂરો રમાય. એક જ રાઉન્ડમાં એકથી વધુ ખેલાડી પહોંચે તો ટાઇ થાય.

rule_goal = મંજિલ
rule_goal_meaning = આ ખાના સુધી પહોંચવાનું છે.
rule_players = ખેલાડીઓ
rule_players_meaning = કેટલા જણ રમશે.
rule_finish = છેલ્લે વધારે પડે તો
rule_finish_meaning = મંજિલ વટાવી જવાય એટલા પડે ત્યારે શું થાય.
rule_finish_value =
    { $word ->
        [exact] કૂકરી ન ચાલે
        [bounce] અડીને પાછી આવે
       *[reach] તો પણ જીત
    }
rule_first_wins = પહેલાં પહોંચે તે જીતે
rule_first_wins_meaning = રમત તરત પૂરી થાય. નહીં તો બાકીના ખેલાડી રાઉન્ડ પૂરો કરે, અને ટાઇ થઈ શકે.
rule_start_on = કૂકરી કાઢવાનો આંકડો
rule_start_on_meaning = આ આંકડો પડે ત્યાં સુધી કૂકરી શરૂઆત પર જ રહે.
rule_start_on_value =
    { $word ->
        [any] ગમે તે
        [six] 6
        [one_or_six] 1 કે 6
       *[other] 1
    }
rule_six_again = છગ્ગે ફરી વારો
rule_six_again_meaning = જેને છગ્ગો પડે તેને ફરી ફેંકવા મળે.
rule_third_six = સળંગ ત્રણ છગ્ગા
rule_third_six_meaning = છગ્ગે ફરી વારો મળતો હોય, તો એક વારાના ત્રીજા છગ્ગે શું થાય.
rule_third_six_value =
    { $word ->
        [cancels] આખો વારો રદ
        [restarts] પાછા શરૂઆત પર
       *[plays] રમત ચાલુ
    }
rule_knock_back = કૂકરી મારવી
rule_knock_back_meaning = કોઈની કૂકરી પર અટકો તો તે પાછી શરૂઆત પર જાય.

race_chained_jumps =
    ચેતવણી: { $squares } પરથી કૂકરી જ્યાં પહોંચે છે, ત્યાંથી { $count ->
        [1] બીજો સાપ કે સીડી
       *[other] બીજા સાપ કે સીડીઓ
    } શરૂ થાય છે. એક ચાલમાં કૂકરી એક જ વાર ચડે કે સરકે.

race_place_advice = કૂકરી ફક્ત ત્યાં મુકાશે: બીજું કંઈ નહીં બદલાય.
race_placed = સુધારો: { $name } ની કૂકરી હવે { $to } પર છે.
race_place_undone = { $name } ની કૂકરીનો સુધારો પાછો લીધો.
race_place_before_goal = મંજિલે તો પાસો ફેંકીને જ પહોંચાય. 0 થી { $last } સુધીનું ખાનું પસંદ કરો.
race_place_on_jump = { $square } પર કૂકરી રહેતી નથી, ત્યાંથી { $to } પર જાય છે. તે જ્યાં અટકે તે ખાનું પસંદ કરો.
race_place_out_of_reach = { $square } પર કોઈ કૂકરી પહોંચી જ ન શકે. બીજું ખાનું પસંદ કરો.
