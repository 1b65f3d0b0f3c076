colour_name =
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
colour_title =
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

sites_typed = { $site } { $verb }
sites_title = મારી જગ્યાઓ
sites_meaning = તમારી જગ્યાઓ, અને દરેકનું શું થઈ શકે તે જુઓ
sites_can_build = બાંધી શકાશે
sites_situation =
    { $is_short ->
        [yes] { $name } પાસે { $cash } છે, અને { $short } ખૂટે છે.
       *[no] { $name } પાસે { $cash } છે.
    }
sites_set = { $colour }: સેટ પૂરો
sites_towards_set = { $colour }: સેટ માટે હજી { $missing } જોઈએ, { $unsold ->
        [0] વેચાઉ એકે નથી
       *[other] { $unsold } વેચાઉ છે
    }
sites_others = બીજી જગ્યાઓ
sites_column_state = શું છે
sites_bare_status = ભાડું { $rent }
sites_built_status = { $state }, ભાડું { $rent }
sites_houses = { $houses } મકાન
sites_hotel = હોટલ
sites_mortgaged = ગીરવે

sites_build =
    { $is_hotel ->
        [yes] હોટલ બાંધો
       *[no] મકાન બાંધો
    }
sites_build_on =
    { $is_hotel ->
        [yes] { $site } પર હોટલ બાંધો
       *[no] { $site } પર મકાન બાંધો
    }
sites_sell =
    { $is_hotel ->
        [yes] હોટલ વેચો
       *[no] મકાન વેચો
    }
sites_sell_from =
    { $is_hotel ->
        [yes] { $site } પરની હોટલ વેચો
       *[no] { $site } પરનું મકાન વેચો
    }
sites_mortgage = ગીરવે મૂકો
sites_mortgage_site = { $site } ગીરવે મૂકો
sites_redeem = છોડાવો
sites_redeem_site = { $site } છોડાવો
sites_costs = −{ $cost }, પછી ભાડું { $rent }
sites_pledges =
    { $covers ->
        [yes] +{ $amount } (પૂરતા), પછી ભાડું બંધ
       *[no] +{ $amount }, પછી ભાડું બંધ
    }
sites_refunds =
    { $covers ->
        [yes] +{ $amount } (પૂરતા), પછી ભાડું { $rent }
       *[no] +{ $amount }, પછી ભાડું { $rent }
    }
sites_build_meaning = સાથે શહેરનું નામ કે નંબર લખીને ત્યાં નવી ઇમારત બાંધો
sites_sell_meaning = ઇમારત વેચો, જેમ કે "આગ્રા પરનું મકાન વેચો" કે "આગ્રા પરની હોટલ વેચો"
sites_mortgage_meaning = સાથે જગ્યાનું નામ કે નંબર લખીને તેના પર બેંક પાસેથી ઉછીના લો
sites_redeem_meaning = સાથે ગીરવે મૂકેલી જગ્યાનું નામ કે નંબર લખીને તેને છોડાવો

sites_none = તમારી પાસે હજી કોઈ શહેર કે કંપની નથી.
sites_only_before_throw = "{ $word }" ફક્ત તમારા વારામાં, પાસા ફેંકતાં પહેલાં જ ચાલે.
sites_no_sales = આ રમતમાં બેંક જગ્યા ગીરવે રાખીને પૈસા આપે છે, અને ફક્ત ઇમારતો જ ખરીદે છે.
sites_instead = ત્યાંથી પૈસા ઊભા કરવા: { $answer }.
sites_sell_buildings_first = ઇમારતો વેચાય નહીં ત્યાં સુધી { $site } ગીરવે ન મૂકી શકાય.
sites_not_on_top =
    { $is_hotel ->
        [yes] { $site } પર હોટલ નથી.
       *[no] { $site } પર અત્યારે વેચી શકાય એવું કોઈ મકાન નથી.
    }
sites_already_mortgaged = { $site } પહેલેથી ગીરવે છે.
sites_not_mortgaged = { $site } ગીરવે નથી.
sites_service_takes_none = { $site } તો કંપની છે, અને ઇમારત ફક્ત શહેર પર જ બંધાય.
sites_full = { $site } પર હવે વધુ ઇમારત ન બંધાય.
sites_redeem_first = { $site } ગીરવે છે. પહેલાં તેને છોડાવો.
sites_too_few_crossings = બાંધવા માટે { $start } પરથી { $needed } વાર પસાર થવું પડે, અને તમારી કૂકરી { $crossings ->
        [0] એકે વાર પસાર થઈ નથી
       *[other] { $crossings } જ વાર પસાર થઈ છે
    }.
sites_needs_set = { $site } પર બાંધવા માટે તેના રંગનાં ({ $colour }) { $needed } શહેરનો સેટ જોઈએ, અને તમારી પાસે { $held } છે.
sites_in_no_set = બાંધવા માટે સેટ જોઈએ, અને { $site } નો કોઈ રંગ નથી.
even_build_first = આ રમતમાં બધે સરખું બાંધવું પડે. પહેલાં { $first } પર બાંધો.
even_sell_first = આ રમતમાં ઇમારતો બધે સરખી રાખવી પડે. પહેલાં { $first } પરની ઇમારત વેચો, પછી { $site } પરની.
