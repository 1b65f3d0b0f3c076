closing_game_over = રમત પૂરી
closing_wins = { $name } ની જીત!
closing_draw = { $names } વચ્ચે ટાઇ થઈ!
closing_shared_win = { $names } ની સહિયારી જીત!
closing_goal = રાઉન્ડ { $round } માં મંજિલ આવી ગઈ.
closing_limit =
    { $round ->
        [1] રમત 1 રાઉન્ડની હતી, તે પૂરો થયો.
       *[other] રમતના બધા { $round } રાઉન્ડ પૂરા થયા.
    }
closing_bankrupt =
    { $reason ->
        [rent] { $name } નું દેવાળું નીકળ્યું: તેમણે { $creditor } ને { $square } ના ભાડાના { $amount } આપવાના હતા.
        [house_rent] { $name } નું દેવાળું નીકળ્યું: તેમણે { $creditor } ને મકાન સહિત { $square } ના ભાડાના { $amount } આપવાના હતા.
        [gift] { $name } નું દેવાળું નીકળ્યું: તેમણે { $creditor } ને ભેટના { $amount } આપવાના હતા.
        [fine] { $name } નું દેવાળું નીકળ્યું: { $square } ન ખરીદવા બદલ તેમણે બેંકને દંડના { $amount } આપવાના હતા.
        [bail] { $name } નું દેવાળું નીકળ્યું: તેમણે બેંકને જામીનના { $amount } આપવાના હતા.
        [income_tax] { $name } નું દેવાળું નીકળ્યું: તેમણે બેંકને ઇન્કમ ટેક્સના { $amount } આપવાના હતા.
        [fee] { $name } નું દેવાળું નીકળ્યું: તેમણે બેંકને { $square } માટે { $amount } આપવાના હતા.
       *[card] { $name } નું દેવાળું નીકળ્યું: તેમણે બેંકને એક કાર્ડ મુજબ { $amount } આપવાના હતા.
    }
closing_card = આ { $deck } ના "{ $text }" કાર્ડને લીધે થયું.
closing_net_worth = કુલ મિલકત: { $worths }.
closing_tie_broken = કુલ મિલકત સરખી છે, એટલે જેની પાસે સૌથી વધુ જગ્યા છે તેની જીત: { $cards } જગ્યા.
closing_tie_stands =
    { $cards ->
        [0] કુલ મિલકત સરખી છે, અને તેમાંથી કોઈની પાસે એકે જગ્યા નથી.
       *[other] કુલ મિલકત સરખી છે, અને જગ્યાઓ પણ સરખી: દરેક પાસે { $cards }.
    }

closing_who_wins = જે આગળ હશે તે જીતશે.
closing_finished =
    { $by_host ->
        [yes] હોસ્ટે રમત વહેલી, રાઉન્ડ { $round } માં જ પૂરી કરી.
       *[no] રમત વહેલી, રાઉન્ડ { $round } માં જ પૂરી કરાઈ.
    }
closing_debt_dropped =
    { $is_done ->
        [yes]
            { $is_bank ->
                [yes] { $name } એ બેંકને { $amount } આપવાના હતા. એ દેવું ચૂકવ્યા વગર માફ થયું, અને ગણતરીમાં નથી.
               *[no] { $name } એ { $creditor } ને { $amount } આપવાના હતા. એ દેવું ચૂકવ્યા વગર માફ થયું, અને ગણતરીમાં નથી.
            }
       *[no]
            { $is_bank ->
                [yes] { $name } એ બેંકને { $amount } આપવાના છે. એ દેવું ચૂકવ્યા વગર માફ થશે. તેનાથી કદાચ વિજેતા બદલાઈ જાય.
               *[no] { $name } એ { $creditor } ને { $amount } આપવાના છે. એ દેવું ચૂકવ્યા વગર માફ થશે. તેનાથી કદાચ વિજેતા બદલાઈ જાય.
            }
    }
closing_offer_dropped =
    { $is_done ->
        [yes] { $site } ખરીદવાની તક ગઈ, અને દંડ ન થયો.
       *[no] { $site } ખરીદવાની તક જશે, અને દંડ નહીં થાય.
    }
closing_auction_dropped =
    { $is_done ->
        [yes] { $site } ની હરાજી રદ થઈ, અને કોઈએ પૈસા ન આપ્યા.
       *[no] { $site } ની હરાજી રદ થશે, અને કોઈએ પૈસા આપવાના નથી.
    }
closing_deal_dropped =
    { $is_done ->
        [yes] અધૂરી ઑફર રદ થઈ.
       *[no] અધૂરી ઑફર રદ થશે.
    }
closing_ruin_stands = { $name } દેવું ચૂકવી શકે તેમ નથી, એટલે પહેલાં તેમનું દેવાળું નીકળશે.
closing_round_cut =
    { $is_done ->
        [yes] ત્યારે રાઉન્ડ અધૂરો હતો: { $names } નો વારો આવ્યો નહોતો.
       *[no]
            { $count ->
                [1] આ રાઉન્ડ હજી અધૂરો છે: { $names } નો વારો બાકી છે.
               *[other] આ રાઉન્ડ હજી અધૂરો છે: { $names } ના વારા બાકી છે.
            }
    }

closing_standings =
    { $rounds } રાઉન્ડ પછી કોણ ક્યાં ({ $undos ->
        [0] એકે ચાલ પાછી નથી લીધી
       *[other] { $undos } ચાલ પાછી લીધી
    })
closing_position = ખાનું { $position }
closing_worth_and_cards =
    { $cards ->
        [0] { $worth }, 0 જગ્યા
       *[other] { $worth }, { $cards } જગ્યા
    }
closing_position_chart = દરેક રાઉન્ડમાં કોણ ક્યાં
closing_worth_chart = દરેક રાઉન્ડમાં કુલ મિલકત
closing_chart_start = શરૂ
closing_chart_caption = શરૂઆતથી રાઉન્ડ { $rounds } સુધી; * એટલે એકથી વધુ ખેલાડી.
closing_earners = સૌથી કમાઉ જગ્યાઓ
closing_earner = { $site }: { $rent } ભાડું
closing_deals = મહત્ત્વના સોદા
closing_deal = રાઉન્ડ { $round } નો સોદો: { $from } તરફથી { $give }, અને બદલામાં { $name } તરફથી { $take }.
closing_deal_earned = એનાથી { $name } ને ભાડાના { $rent } મળ્યા.
closing_fair = સામાન્ય
closing_throws =
    { $throws ->
        [0] { $name }: એકે વાર પાસા ફેંક્યા નથી
       *[other] { $name }: { $throws } વાર ફેંક્યા, સરેરાશ { $mean } (સામાન્ય રીતે { $fair })
    }
