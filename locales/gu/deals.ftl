auction_ask = { $site } (કિંમત { $price }) ની હરાજી છે. ઓછામાં ઓછી બોલી { $least }.
auction_leads = { $name } આગળ: { $bid }
auction_bidder =
    { $is_out ->
        [yes] { $name } બહાર
       *[no] { $name } સામેલ
    }
auction_bid = બોલી { $bid }
auction_bid_meaning = ઓછામાં ઓછી બોલી લગાવો; બીજી બોલી માટે સાથે રકમ લખો, કે ફક્ત રકમ લખો
auction_other_bid = બીજી રકમ
auction_how_much = { $name } ની બોલી { $least } થી { $most } સુધી હોઈ શકે. કેટલા?
auction_pass = પાસ
auction_pass_meaning = આ હરાજી છોડી દો; પછી તેમાં બોલી નહીં લગાવાય
auction_too_low = ઓછામાં ઓછી બોલી { $least } છે. એટલી કે વધુ લગાવો, અથવા પાસ કરો.
auction_too_high = એ માટે { $name } પાસે { $short } ખૂટે છે. હાથ પરના પૈસાથી { $cash } સુધીની જ બોલી લાગે.
auction_undone_bid = { $name } ની { $bid } ની બોલી પાછી લીધી.
auction_opens = { $site } ની હરાજી { $least } થી શરૂ.
auction_bids = { $name } એ { $bid } ની બોલી લગાવી.
auction_passes =
    { $was_asked ->
        [yes] { $name } એ પાસ કર્યું.
       *[no] બોલી જેટલા પૈસા ઊભા થાય તેમ નથી, એટલે { $name } હરાજીમાંથી બહાર.
    }
auction_won = { $payer } એ હરાજીમાં { $amount } આપીને { $square } ની ખરીદી કરી. હવે હાથમાં { $cash }.
auction_unsold = કોઈએ બોલી ન લગાવી, એટલે { $site } નું વેચાણ ન થયું.

offer_ask = { $from } એ { $name } ને સોદાની ઑફર કરી છે.
offer_gives =
    { $is_empty ->
        [yes] { $name } તરફથી હજી કંઈ નહીં.
       *[no] { $name } આપશે: { $lot }.
    }
offer_site =
    { $is_mortgaged ->
        [yes] { $site } ({ $price }, ગીરવે)
       *[no] { $site } ({ $price })
    }
offer_changes_set =
    { $is_made ->
        [yes] { $name } નો { $colour } સેટ બનશે.
       *[no] { $name } નો { $colour } સેટ તૂટશે.
    }
offer_changes_pair =
    { $is_made ->
        [yes] { $name } ની કંપનીઓની જોડી બનશે.
       *[no] { $name } ની કંપનીઓની જોડી તૂટશે.
    }
offer_cash_then = પછી { $name } પાસે { $cash } હશે.
offer_accept = મંજૂર
offer_accept_meaning = આ સોદો પાકો કરો
offer_refuse = નામંજૂર
offer_refuse_meaning = આ ઑફર નામંજૂર કરો
offer_label = { $name } ને { $take } ના બદલામાં { $give } આપવાની ઑફર કરો

offer_open =
    { $is_answer ->
        [yes] સામી ઑફર
       *[no] સોદો કરો
    }
offer_meaning = બીજા ખેલાડી સાથે સોદો ગોઠવો
offer_title =
    { $is_answer ->
        [yes] { $name } ને સામી ઑફર
       *[no] { $name } સાથે સોદો
    }
offer_side = { $name } આપશે
offer_cash = રોકડ, { $cash } માંથી
offer_send = { $name } ને મોકલો
offer_how_to_type =
    { $has_choice ->
        [yes] જગ્યા ઉમેરવા કે કાઢવા તેનો નંબર કે નામ લખો. પૈસા આપવા હોય તો "{ $pay } 500", અને માગવા હોય તો "{ $ask } 500" લખો. ખેલાડી બદલવા નામ અને "{ $to }" લખો.
       *[no] જગ્યા ઉમેરવા કે કાઢવા તેનો નંબર કે નામ લખો. પૈસા આપવા હોય તો "{ $pay } 500", અને માગવા હોય તો "{ $ask } 500" લખો.
    }
offer_cue = જગ્યા, { $pay }, { $ask }, { $send } અથવા { $back }
offer_send_or_back = આ ઑફર મોકલવા "{ $send }" લખો, અને પડતી મૂકવા "{ $back }".
offer_which_partner = બીજા ખેલાડીઓમાંથી એકનું નામ લખો: { $names }.
offer_which_site = { $typed } પરથી સમજાયું નહીં કે આમાંની કઈ જગ્યા. તેનો નંબર લખો.

offer_no_trades = આ રમતમાં ખેલાડીઓ વચ્ચે સોદા થતા નથી.
offer_not_now = પાસા ફેંકતાં પહેલાં, દેવું હોય ત્યારે, કે બીજી ઑફરના જવાબમાં જ ઑફર કરી શકાય.
offer_comes_first = પહેલાં ઑફરનો જવાબ આપો: મંજૂર કરો, નામંજૂર કરો, અથવા સામી ઑફર કરો.
offer_nothing_to_trade = હજી કોઈની પાસે શહેર કે કંપની નથી, એટલે સોદો નહીં થાય.
offer_too_many = આ વારામાં તમે { $most } ઑફર કરી લીધી છે. એથી વધુ ન થાય.
offer_no_partner = જે હજી રમતમાં હોય એવા બીજા ખેલાડીને જ ઑફર થાય.
offer_not_an_answer = સામી ઑફર { $name } ને જ થાય, કારણ કે આ ઑફર તેમની છે.
offer_gives_nothing = બંને પક્ષે કંઈક આપવું પડે. { $name } તરફથી કોઈ જગ્યા કે પૈસા ઉમેરો.
offer_no_site = સોદામાં ઓછામાં ઓછી એક જગ્યા હોવી જોઈએ. કોઈ એક પસંદ કરો.
offer_cash_both_ways = પૈસા એક જ પક્ષ આપી શકે. એક બાજુથી કાઢી નાખો.
offer_not_owned = { $name } પાસે { $site } નથી.
offer_built = ઇમારતો વેચાય નહીં ત્યાં સુધી { $site } નો સોદો ન થાય.
offer_short_of_cash = { $name } પાસે ફક્ત { $cash } છે.
offer_leaves_debt = દેવું ચૂકવવા { $name } પાસે તો પણ { $short } ખૂટશે. સોદો એવો જોઈએ કે દેવું ચૂકવાઈ જાય.
offer_site_twice = ઑફરમાં { $typed } બે વાર છે. દરેક જગ્યા એક જ વાર લખો.
offer_no_such_site = આ બોર્ડ પર { $typed } નામની કોઈ જગ્યા નથી.

offer_made =
    { $is_answer ->
        [yes] { $from } એ { $name } ને { $take } ના બદલામાં { $give } આપવાની સામી ઑફર કરી.
       *[no] { $from } એ { $name } ને { $take } ના બદલામાં { $give } આપવાની ઑફર કરી.
    }
offer_refused = { $name } એ { $from } ની ઑફર નામંજૂર કરી.
offer_taken = સોદો પાકો: { $from } તરફથી { $give }, અને { $name } તરફથી { $take }.
offer_objection =
    { $why ->
        [never_deals] { $name }: "મારે સોદા કરવા જ નથી."
        [below_price] { $name }: "હું આપું એનાથી વધુ મળે તો જ વાત બને."
        [breaks_own_set] { $name }: "એમાં તો મારો સેટ તૂટી જાય."
        [gives_away_set] { $name }: "એમ તો તમારો સેટ સાવ સસ્તામાં બની જાય."
        [needs_the_cash] { $name }: "એ પૈસાની મારે જરૂર છે."
       *[too_little] { $name }: "હું આપું છું એની સામે આ બહુ ઓછું છે."
    }
