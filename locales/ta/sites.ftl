colour_name =
    { $colour ->
        [red] சிவப்பு
        [orange] ஆரஞ்சு
        [yellow] மஞ்சள்
        [green] பச்சை
        [cyan] ஸ்கை புளூ
        [blue] புளூ
        [pink] ரோஸ்
       *[brown] பிரவுன்
    }
colour_title =
    { $colour ->
        [red] சிவப்பு
        [orange] ஆரஞ்சு
        [yellow] மஞ்சள்
        [green] பச்சை
        [cyan] ஸ்கை புளூ
        [blue] புளூ
        [pink] ரோஸ்
       *[brown] பிரவுன்
    }

sites_typed = { $site } { $verb }
sites_title = என் இடங்கள்
sites_meaning = உங்கள் இடங்களையும், ஒவ்வொன்றிலும் என்ன செய்யலாம் என்பதையும் பார்க்க
sites_can_build = கட்டடம் கட்டலாம்
sites_situation =
    { $is_short ->
        [yes] { $name } கையில் { $cash } உள்ளது; { $short } குறைகிறது.
       *[no] { $name } கையில் { $cash } உள்ளது.
    }
sites_set = { $colour }: செட்
sites_towards_set = { $colour }: செட்டுக்கு இன்னும் { $missing }, விற்பனைக்கு { $unsold ->
        [0] எதுவும் இல்லை
       *[other] { $unsold }
    }
sites_others = மற்ற இடங்கள்
sites_column_state = நிலை
sites_bare_status = வாடகை { $rent }
sites_built_status = { $state }, வாடகை { $rent }
sites_houses =
    { $houses ->
        [1] 1 வீடு
       *[other] { $houses } வீடுகள்
    }
sites_hotel = ஹோட்டல்
sites_mortgaged = அடமானத்தில்

sites_build =
    { $is_hotel ->
        [yes] ஹோட்டல் கட்டு
       *[no] வீடு கட்டு
    }
sites_build_on =
    { $is_hotel ->
        [yes] { $site } ஊரில் ஹோட்டல் கட்டு
       *[no] { $site } ஊரில் வீடு கட்டு
    }
sites_sell =
    { $is_hotel ->
        [yes] ஹோட்டல் விற்க
       *[no] வீடு விற்க
    }
sites_sell_from =
    { $is_hotel ->
        [yes] { $site } ஹோட்டலை விற்க
       *[no] { $site } வீட்டை விற்க
    }
sites_mortgage = அடமானம்
sites_mortgage_site = { $site } அடமானம் வை
sites_redeem = மீட்டெடு
sites_redeem_site = { $site } மீட்டெடு
sites_costs = −{ $cost }, பிறகு வாடகை { $rent }
sites_pledges =
    { $covers ->
        [yes] +{ $amount } (போதும்), வாடகை வராது
       *[no] +{ $amount }, வாடகை வராது
    }
sites_refunds =
    { $covers ->
        [yes] +{ $amount } (போதும்), பிறகு வாடகை { $rent }
       *[no] +{ $amount }, பிறகு வாடகை { $rent }
    }
sites_build_meaning = ஊரின் பெயரோ எண்ணோ சேர்த்து, அங்கே அடுத்த கட்டடம் கட்ட
sites_sell_meaning = கட்டடத்தை விற்க: "ஆக்ரா வீட்டை விற்க" அல்லது "ஆக்ரா ஹோட்டலை விற்க" போல
sites_mortgage_meaning = இடத்தின் பெயரோ எண்ணோ சேர்த்து, அதன் மேல் பேங்கில் கடன் வாங்க
sites_redeem_meaning = இடத்தின் பெயரோ எண்ணோ சேர்த்து, அதை அடமானத்திலிருந்து மீட்க

sites_none = உங்களிடம் இன்னும் இடம் எதுவும் இல்லை.
sites_only_before_throw = உங்கள் முறையில் உருட்டும் முன் மட்டுமே "{ $word }" செல்லும்.
sites_no_sales = இந்த ஆட்டத்தில் பேங்க் இடங்களின் மேல் கடன் தரும்; கட்டடங்களை மட்டுமே வாங்கும்.
sites_instead = அங்கே பணம் திரட்ட: { $answer }.
sites_sell_buildings_first = கட்டடங்களை விற்கும் வரை { $site } ஊரை அடமானம் வைக்க முடியாது.
sites_not_on_top =
    { $is_hotel ->
        [yes] { $site } இடத்தில் ஹோட்டல் இல்லை.
       *[no] { $site } இடத்தில் இப்போது விற்கக்கூடிய வீடு இல்லை.
    }
sites_already_mortgaged = { $site } ஏற்கெனவே அடமானத்தில் உள்ளது.
sites_not_mortgaged = { $site } அடமானத்தில் இல்லை.
sites_service_takes_none = { $site } ஒரு கம்பெனி; ஊர்களில் மட்டுமே கட்டடம் கட்டலாம்.
sites_full = { $site } ஊரில் இதற்கு மேல் கட்டடம் கட்ட முடியாது.
sites_redeem_first = { $site } அடமானத்தில் உள்ளது. முதலில் அதை மீட்டெடுங்கள்.
sites_too_few_crossings =
    கட்டடம் கட்ட { $start } கட்டத்தை { $needed } தடவை கடக்க வேண்டும்; நீங்கள் { $crossings ->
        [0] இன்னும் கடக்கவே இல்லை
       *[other] கடந்தது { $crossings } தடவைதான்
    }.
sites_needs_set = { $site } ஊரில் கட்டடம் கட்ட { $needed } { $colour } ஊர்கள் உள்ள செட் வேண்டும்; உங்களிடம் இருப்பது { $held }.
sites_in_no_set = கட்டடம் கட்ட செட் வேண்டும்; { $site } ஊருக்குக் கலர் இல்லை.
even_build_first = இந்த ஆட்டத்தில் சமமாகக் கட்ட வேண்டும். முதலில் { $first } ஊரில் கட்டுங்கள்.
even_sell_first = இந்த ஆட்டத்தில் கட்டடங்கள் சமமாக இருக்க வேண்டும். முதலில் { $first } கட்டடத்தை விற்றுவிடுங்கள்; பிறகுதான் { $site } கட்டடம்.
