business_ask_throw = இப்போது { $name } முறை. காய் { $square } கட்டத்தில், கையில் { $cash }.
business_ask_another_throw = மீண்டும் { $name } முறை. காய் { $square } கட்டத்தில், கையில் { $cash }.
business_ask_first_throw =
    { $total ->
        [12] இப்போது { $name } முறை. கிளம்ப 12 விழ வேண்டும்.
       *[other] இப்போது { $name } முறை. கிளம்பக் குறைந்தது { $total } விழ வேண்டும்.
    }
business_ask_buy =
    { $takes_house ->
        [yes] { $site } விற்பனைக்கு உள்ளது, விலை { $price }. வாடகை { $rent }, வீடு இருந்தால் { $house_rent }.
       *[no] { $site } விற்பனைக்கு உள்ளது, விலை { $price }. வாடகை { $rent }.
    }
business_declining_costs = வாங்காவிட்டால் { $fine } அபராதம்.
business_declining_is_free = வாங்காவிட்டால் அபராதம் இல்லை.
business_declining_auctions = வாங்காவிட்டால் ஏலத்துக்குப் போகும்.
business_joins_set = இது { $name } வைத்திருக்கும் { $colour } செட்டில் சேரும்; வாடகை இரண்டு மடங்கு.
business_nears_set =
    { $is_made ->
        [yes] இதை வாங்கினால் { $name } கையில் { $colour } செட் சேரும்.
       *[no] இதையும் சேர்த்து { $name } கையில் { $count } { $colour } ஊர்கள் இருக்கும்.
    }
business_makes_pair = இது { $name } வைத்திருக்கும் { $pair } கம்பெனியின் ஜோடி; வாடகை கூடும்.
group_joins = { $name } கையில் { $others } இருப்பதால், இதன் வாடகை { $rent } ஆகும்.
group_earns_then = அப்போது { $site } வாடகை { $rent } ஆகும்.
business_ask_build =
    { $is_hotel ->
        [yes] { $site } ஊரில் ஹோட்டல் கட்ட { $cost } ஆகும். இப்போது வாடகை { $rent }, கட்டினால் { $house_rent }.
       *[no] { $site } ஊரில் வீடு கட்ட { $cost } ஆகும். இப்போது வாடகை { $rent }, கட்டினால் { $house_rent }.
    }
business_ask_bail =
    { $turns ->
        [0] { $name } ஜெயிலில் இருக்கிறார். { $bail } ஜாமீன் கொடுத்தாலும் ஒரு முறை ஆட முடியாது.
       *[other] { $name } ஜெயிலில் இருக்கிறார். { $bail } கொடுத்துத் தொடரலாம்; இல்லையென்றால் { $turns } முறை ஆடாமல் காத்திருக்கலாம்.
    }
business_only_a_deal = பேங்க் தருவதை எல்லாம் சேர்த்தாலும் { $short } குறைகிறது: ஒரு டீல்தான் திவாலைத் தடுக்கும்.
business_has = { $name } கையில் { $cash } உள்ளது.
business_has_too_little =
    { $mortgages ->
        [yes] { $name } கையில் { $cash } உள்ளது; { $short } குறைகிறது. இரண்டு வழி: முதலில் அடமானம், அல்லது { $way_out }.
       *[no] { $name } கையில் { $cash } உள்ளது; { $short } குறைகிறது. இரண்டு வழி: முதலில் விற்பனை, அல்லது { $way_out }.
    }
business_is_short = { $name } கையில் { $short } குறைகிறது.

business_throw_meaning = பகடைகளை உருட்ட
business_buy = { $site } வாங்கு
business_buy_meaning = இந்த இடத்தை வாங்க
business_decline = வேண்டாம்
business_decline_meaning =
    { $auctions ->
        [yes] இந்த இடத்தை ஏலத்துக்கு விட
       *[no] இந்த இடத்தை வாங்காமல் விட
    }
business_build =
    { $is_hotel ->
        [yes] ஹோட்டல் கட்டு
       *[no] வீடு கட்டு
    }
business_build_meaning = இங்கே கட்டடம் கட்ட
business_skip = விட்டுவிடு
business_skip_meaning = எதுவும் கட்டாமல் விட
business_sell = விற்க
business_sell_meaning = உங்கள் இடங்களைப் பார்க்க; பெயரோ எண்ணோ சேர்த்தால், அதை நிரந்தரமாக விற்க
business_pay = ஜாமீன் கொடு
business_pay_meaning = ஜாமீன் கொடுத்து, முறையை இழக்காமல் ஆட
business_wait = காத்திரு
business_wait_meaning = எதுவும் கொடுக்காமல் ஜெயிலில் இருக்க
business_give_up = திவால் ஆகு
business_give_up_meaning = எல்லாவற்றையும் ஒப்படைத்துவிட்டு ஆட்டத்திலிருந்து விலக
business_give_up_warning =
    { $may_offer ->
        [yes] திவால் ஆகவா? இன்னொருவருடன் டீல் செய்தால் { $name } இன்னும் தப்பிக்கலாம்.
       *[no] திவால் ஆகவா? { $name } ஆட்டத்திலிருந்து வெளியேறுவார்.
    }
business_give_up_ends_game = இதோடு எல்லோருக்கும் ஆட்டம் முடியும்.
business_free = இலவசம்
business_to_auction = ஏலம் போகும்
business_miss_turns = { $turns } முறை இழப்பு
business_fine = { $fine } அபராதம்

business_sale_cue = நிரந்தரமாக { $sell }/{ $mortgage }
business_sale_title = பேங்குக்கு விற்க
business_sale_which =
    { $is_short ->
        [yes] { $name } கையில் { $cash } உள்ளது; { $short } குறைகிறது. எந்த இடத்தை விற்கலாம்?
       *[no] { $name } கையில் { $cash } உள்ளது. எந்த இடத்தை விற்கலாம்?
    }
business_sale_is_final = விற்றது விற்றதுதான்: இடத்தை மீட்க முடியாது, அதில் உள்ள வீடும் போய்விடும்.
business_sell_site = { $site } விற்க
business_sale_raises =
    { $buildings ->
        [0] { $amount } வரும்
        [1] { $amount } வரும், வீடு போகும்
       *[other] { $amount } வரும், கட்டடங்கள் போகும்
    }
business_column_site = இடம்
business_column_raises = வரவு
business_column_outcome =
    { $is_short ->
        [yes] இன்னும் தேவை
       *[no] பிறகு கையில்
    }
business_sale_covers = போதும்

business_nothing_on_offer = இப்போது ஏற்கவோ மறுக்கவோ எதுவும் இல்லை. உருட்டிய பிறகு கேள்வி வந்தாலோ, இன்னொருவர் கேட்டாலோதான் இந்தப் பதில்.
business_not_this_question = அது இந்தக் கேள்விக்கான பதில் இல்லை.
business_debt_comes_first =
    { $mortgages ->
        [yes] முதலில் கடனை அடைக்க வேண்டும்: ஓர் இடத்தை அடமானம் வையுங்கள், அல்லது ஒரு கட்டடத்தை விற்றுவிடுங்கள்.
       *[no] முதலில் கடனை அடைக்க வேண்டும்: விற்க ஓர் இடத்தைத் தேர்ந்தெடுங்கள்.
    }
business_nothing_to_sell = இப்போது விற்கக்கூடிய இடம் உங்களிடம் இல்லை.
business_short_of_cash =
    { $mortgages ->
        [yes] உங்களிடம் { $short } குறைகிறது. இரண்டு வழி: முதலில் அடமானம், அல்லது { $way_out }.
       *[no] உங்களிடம் { $short } குறைகிறது. இரண்டு வழி: முதலில் விற்பனை, அல்லது { $way_out }.
    }
business_raise_first = உங்களிடம் { $short } குறைகிறது. முதலில் பணம் திரட்டுங்கள்.
business_under_offer = { $site } ஊரில் வீடு கட்டும் கேள்வி இருக்கும்போது, அதை வைத்துப் பணம் திரட்ட முடியாது.
business_not_owned = { $site } உங்களுடையது இல்லை.
business_not_in_notes = { $amount } கொடுக்க முடியாது: மிகச் சிறிய நோட்டு { $note }.
business_try_sum = { $sum } என்று எழுதிப் பாருங்கள்.
business_any_multiple = { $note } நோட்டுகளால் தரக்கூடிய தொகையை எழுதுங்கள்.
business_no_building_sales = இந்த ஆட்டத்தில் கட்டடத்தை அதன் இடத்தோடு சேர்த்துதான் விற்க முடியும்.
business_can_pay = நீங்கள் திவால் ஆகவில்லை: இந்தக் கடனுக்குப் போதுமான பணத்தை பேங்க் தரும். பணம் திரட்டுங்கள், அல்லது ஆஃபர் செய்யுங்கள்.

business_undone =
    { $answer ->
        [buy] { $name } வாங்கியது வாபஸ் ஆனது.
        [decline] { $name } வாங்க வேண்டாம் என்றது வாபஸ் ஆனது.
        [build]
            { $has_site ->
                [yes] { $site } ஊரில் { $name } கட்டடம் கட்டியது வாபஸ் ஆனது.
               *[no] { $name } வீடு கட்டியது வாபஸ் ஆனது.
            }
        [skip] { $name } கட்டடம் வேண்டாம் என்றது வாபஸ் ஆனது.
        [pass] { $name } பாஸ் சொன்னது வாபஸ் ஆனது.
        [pay] { $name } ஜாமீன் கொடுத்தது வாபஸ் ஆனது.
        [wait] { $name } ஜெயிலில் காத்திருக்க முடிவெடுத்தது வாபஸ் ஆனது.
        [offer] { $name } செய்த ஆஃபர் வாபஸ் ஆனது.
        [accept] { $name } சம்மதித்த டீல் வாபஸ் ஆனது.
        [refuse] { $name } மறுத்தது வாபஸ் ஆனது.
        [bankrupt] { $name } அறிவித்த திவால் வாபஸ் ஆனது.
        [mortgage] { $name } வைத்த { $site } அடமானம் வாபஸ் ஆனது.
        [redeem] { $site } இடத்தை { $name } மீட்டது வாபஸ் ஆனது.
        [sell_house] { $site } வீட்டை { $name } விற்றது வாபஸ் ஆனது.
        [sell_hotel] { $site } ஹோட்டலை { $name } விற்றது வாபஸ் ஆனது.
        [transfer] பணத் திருத்தம் வாபஸ் ஆனது.
        [place] காய்த் திருத்தம் வாபஸ் ஆனது.
        [deed] பத்திரத் திருத்தம் வாபஸ் ஆனது.
        [result] ஏல முடிவு வாபஸ் ஆனது.
        [use_card] { $name } கார்டைப் பயன்படுத்தியது வாபஸ் ஆனது.
        [card] { $name } எடுத்த கார்டு வாபஸ் ஆனது.
       *[sell] { $site } இடத்தை { $name } விற்றது வாபஸ் ஆனது.
    }

business_starts = ஆரம்பத்தில் { $name } கையில் { $cash }: { $notes }.
business_misses_turn = { $name } இந்த முறை ஆட முடியாது; ஆனால் வாடகை வரும்.
business_throws = { $name } உருட்டினார்: { $first } + { $second } = { $total }.
business_throws_again = டபுள் விழுந்ததால் { $name } மீண்டும் உருட்டுவார்.
business_third_double = { $name } தொடர்ந்து மூன்றாவது டபுள் போட்டார்; அதற்குக் காய் நகராது.
business_stays =
    { $total ->
        [12] { $name } காய் நகராது: { $start } கட்டத்திலிருந்து கிளம்ப 12 விழ வேண்டும்.
       *[other] { $name } காய் நகராது: { $start } கட்டத்திலிருந்து கிளம்பக் குறைந்தது { $total } விழ வேண்டும்.
    }
business_moves = { $name } காய் { $square } கட்டத்துக்கு (எண் { $number }) வந்தது.
    .page = { $name } காய் { $square } கட்டத்துக்கு வந்தது.
business_is_sent = { $name } காய் நேராக { $square } கட்டத்துக்கு (எண் { $number }) போனது.
    .page = { $name } காய் நேராக { $square } கட்டத்துக்குப் போனது.
business_draws = { $total } விழுந்ததற்கான { $deck } கார்டை { $name } எடுத்தார்: { $card }
business_draws_caption = { $name } ஒரு { $deck } கார்டு எடுத்தார்.
business_card_total = { $total } விழுந்ததற்கு
business_declines = { $site } இடத்தை { $name } வாங்கவில்லை.
business_cannot_afford = { $site } விலை { $price }; { $name } அவ்வளவு பணம் திரட்ட வழி இல்லை.
business_no_house_service = { $site } இடத்தை { $name } வைத்திருக்கிறார். கம்பெனிகளில் வீடு கட்ட முடியாது.
business_at_home = { $site } இடத்தை { $name } வைத்திருக்கிறார்; எதுவும் கொடுக்க வேண்டாம்.
business_no_rent = { $site } அடமானத்தில் இருப்பதால் { $name } வாடகை கொடுக்க வேண்டாம்.
business_no_house_built =
    { $buildings ->
        [1] { $site } இடத்தை { $name } வைத்திருக்கிறார்; அங்கே கட்டக்கூடிய ஒரே வீடு ஏற்கெனவே உள்ளது.
       *[other] { $site } இடத்தை { $name } வைத்திருக்கிறார்; அங்கே இதற்கு மேல் கட்ட முடியாது.
    }
business_no_house_mortgaged = { $site } இடத்தை { $name } வைத்திருக்கிறார்; ஆனால் அடமானத்தில் இருக்கும் வரை கட்டடம் கட்ட முடியாது.
business_no_house_set = { $site } இடத்தை { $name } வைத்திருக்கிறார்; ஆனால் கட்டடம் கட்ட அதன் கலரில் செட் வேண்டும்.
even_no_house = { $site } இடத்தை { $name } வைத்திருக்கிறார்; ஆனால் அதே கலரின் இன்னொரு ஊரில் முதலில் கட்டடம் கட்ட வேண்டும்.
business_set_changed =
    { $is_made ->
        [yes]
            { $builds ->
                [yes] { $name } கையில் { $colour } செட் சேர்ந்தது: வாடகை இரண்டு மடங்கு, வீடும் கட்டலாம்.
               *[no] { $name } கையில் { $colour } செட் சேர்ந்தது: வாடகை இரண்டு மடங்கு.
            }
       *[no] { $name } வைத்திருந்த { $colour } செட் உடைந்தது.
    }
business_no_house_crossings =
    { $crossings ->
        [0] { $site } இடத்தை { $name } வைத்திருக்கிறார்; ஆனால் வீடு கட்ட { $start } கட்டத்தை { $needed } தடவை கடக்க வேண்டும். { $name } இன்னும் கடக்கவே இல்லை.
       *[other] { $site } இடத்தை { $name } வைத்திருக்கிறார்; ஆனால் வீடு கட்ட { $start } கட்டத்தை { $needed } தடவை கடக்க வேண்டும். { $name } கடந்தது { $crossings } தடவைதான்.
    }
business_no_house_cash = { $site } இடத்தை { $name } வைத்திருக்கிறார்; ஆனால் வீட்டுக்கான { $cost } திரட்ட வழி இல்லை.
business_no_house_skipped = { $site } ஊரில் { $name } வீடு கட்டவில்லை.
business_tax =
    { $once ->
        [yes] போன தடவை இங்கே வந்த பிறகு { $name } சம்பாதித்த வாடகை { $rent_earned }. அதில் { $percent }% வரி: { $sum }.
       *[no] { $name } சம்பாதித்த வாடகை { $rent_earned }. அதில் { $percent }% வரி: { $sum }.
    }
business_repairs =
    { $houses ->
        [0] { $name } வசம் வீடு எதுவும் இல்லை.
        [1] { $name } வசம் 1 வீடு; வீட்டுக்கு { $each } வீதம்: { $sum }.
       *[other] { $name } வசம் { $houses } வீடுகள்; வீட்டுக்கு { $each } வீதம்: { $sum }.
    }
business_repairs_with_hotels =
    { $houses ->
        [0] { $name } கொடுக்க வேண்டியது, ஹோட்டல்களுக்கு { $hotels } × { $per_hotel }: மொத்தம் { $sum }.
       *[other] { $name } கொடுக்க வேண்டியது, வீடுகளுக்கு { $houses } × { $each }, ஹோட்டல்களுக்கு { $hotels } × { $per_hotel }: மொத்தம் { $sum }.
    }
business_per_site =
    { $sites ->
        [0] { $name } வசம் இடம் எதுவும் இல்லை.
        [1] { $name } வசம் 1 இடம்; இடத்துக்கு { $each } வீதம்: { $sum }.
       *[other] { $name } வசம் { $sites } இடங்கள்; இடத்துக்கு { $each } வீதம்: { $sum }.
    }
business_capped = அதிகபட்சம் { $cap }.
business_rounded = சில்லறையை விட்டால் { $rounded }.
business_sites_left =
    { $count ->
        [0] { $name } வசம் இனி இடம் எதுவும் இல்லை.
       *[other] { $name } வசம் இன்னும் இருப்பது: { $sites }.
    }
business_no_bail = ஜாமீனுக்கான { $bail } தொகையை { $name } திரட்ட வழி இல்லை.
business_is_detained =
    { $turns ->
        [1] { $name } அங்கேயே இருக்க வேண்டும்; அடுத்த முறை ஆட முடியாது.
       *[other] { $name } அங்கேயே இருக்க வேண்டும்; அடுத்த { $turns } முறை ஆட முடியாது.
    }
business_owes =
    { $reason ->
        [rent] { $square } வாடகையாக { $name } { $amount } கொடுக்க வேண்டும்; பெறுபவர் { $creditor }.
        [house_rent] வீட்டோடு { $square } வாடகையாக { $name } { $amount } கொடுக்க வேண்டும்; பெறுபவர் { $creditor }.
        [gift] பரிசாக { $name } { $amount } கொடுக்க வேண்டும்; பெறுபவர் { $creditor }.
        [fine] { $square } வாங்காததால் { $name } பேங்குக்கு { $amount } அபராதம் கொடுக்க வேண்டும்.
        [bail] { $name } பேங்குக்கு { $amount } ஜாமீன் கொடுக்க வேண்டும்.
        [income_tax] { $name } பேங்குக்கு { $amount } வருமான வரி கொடுக்க வேண்டும்.
        [fee] { $square } கட்டத்தில் { $name } பேங்குக்கு { $amount } கொடுக்க வேண்டும்.
       *[card] கார்டுப்படி { $name } பேங்குக்கு { $amount } கொடுக்க வேண்டும்.
    }
business_must_sell =
    { $is_ruined ->
        [yes] { $name } கையில் { $cash } மட்டுமே உள்ளது; பேங்கிலும் போதுமான பணம் கிடைக்காது.
       *[no]
            { $mortgages ->
                [yes] { $name } கையில் { $cash } மட்டுமே உள்ளது; மீதியைத் திரட்ட வேண்டும்.
               *[no] { $name } கையில் { $cash } மட்டுமே உள்ளது; எதையாவது விற்க வேண்டும்.
            }
    }
business_forfeits =
    { $to_bank ->
        [yes] { $name } வைத்திருந்தவை மீண்டும் விற்பனைக்கு: { $sites }.
       *[no] { $name } வைத்திருந்தவற்றை { $heir } பெற்றார்: { $sites }.
    }
business_is_bankrupt = { $could_raise } மட்டுமே திரட்ட முடிந்ததால் { $name } திவால் ஆனார்.
business_ends_turn = முறை முடிவில் { $name } கையில் { $cash }.

business_buys = { $payer } பேங்குக்கு { $amount } கொடுத்து { $square } வாங்கினார். கையில் { $cash }.
business_sells =
    { $house_lost ->
        [yes] { $payee } பேங்குக்கு { $square } இடத்தை { $amount } விலைக்கு விற்றார்; அதன் வீடும் போனது. கையில் { $cash }.
       *[no] { $payee } பேங்குக்கு { $square } இடத்தை { $amount } விலைக்கு விற்றார். கையில் { $cash }.
    }
business_is_paid =
    { $reason ->
        [salary] { $square } கடந்ததற்கு { $payee } பேங்கிலிருந்து { $amount } சம்பளம் பெற்றார். கையில் { $cash }.
        [prize] { $square } கட்டத்தில் { $payee } பேங்கிலிருந்து { $amount } பெற்றார். கையில் { $cash }.
        [mortgage] { $square } இடத்தை அடமானம் வைத்து { $payee } { $amount } பெற்றார். கையில் { $cash }.
        [house_sale] { $square } ஊரில் ஒரு வீட்டை விற்று { $payee } { $amount } பெற்றார். கையில் { $cash }.
        [hotel_sale] { $square } ஹோட்டலை விற்று { $payee } { $amount } பெற்றார். கையில் { $cash }.
        [correction] திருத்தம்: { $payee } பேங்கிலிருந்து { $amount } பெற்றார். கையில் { $cash }.
        [pot] { $payee } உண்டியலில் இருந்த { $amount } பெற்றார். கையில் { $cash }.
       *[card] கார்டுப்படி { $payee } பேங்கிலிருந்து { $amount } பெற்றார். கையில் { $cash }.
    }
business_pays_bank =
    { $reason ->
        [house] { $square } ஊரில் வீடு கட்ட { $payer } பேங்குக்கு { $amount } கொடுத்தார். கையில் { $cash }.
        [hotel] { $square } ஊரில் ஹோட்டல் கட்ட { $payer } பேங்குக்கு { $amount } கொடுத்தார். கையில் { $cash }.
        [redemption] { $square } இடத்தை மீட்க { $payer } பேங்குக்கு { $amount } கொடுத்தார். கையில் { $cash }.
        [fine] { $square } வாங்காததால் { $payer } பேங்குக்கு { $amount } அபராதம் கொடுத்தார். கையில் { $cash }.
        [bail] { $payer } பேங்குக்கு { $amount } ஜாமீன் கொடுத்தார். கையில் { $cash }.
        [income_tax] { $payer } பேங்குக்கு { $amount } வருமான வரி கொடுத்தார். கையில் { $cash }.
        [fee] { $square } கட்டத்தில் { $payer } பேங்குக்கு { $amount } கொடுத்தார். கையில் { $cash }.
        [correction] திருத்தம்: { $payer } பேங்குக்கு { $amount } கொடுத்தார். கையில் { $cash }.
       *[card] கார்டுப்படி { $payer } பேங்குக்கு { $amount } கொடுத்தார். கையில் { $cash }.
    }
business_pays_player =
    { $reason ->
        [trade] டீல் தொகை { $amount }: { $payer } கொடுத்தார், { $payee } பெற்றார்.
        [correction] திருத்தத் தொகை { $amount }: { $payer } கொடுத்தார், { $payee } பெற்றார்.
       *[gift] பரிசுத் தொகை { $amount }: { $payer } கொடுத்தார், { $payee } பெற்றார்.
    }
business_pays_rent =
    { $basis ->
        [set]
            { $count ->
                [1] { $square } வாடகை { $amount }: { $payer } கொடுத்தார், { $payee } பெற்றார். { $colour } ஊர் இது மட்டுமே என்பதால் இரட்டை வாடகை.
               *[other] { $square } வாடகை { $amount }: { $payer } கொடுத்தார், { $payee } பெற்றார். { $count } { $colour } ஊர்கள் இருப்பதால் இது இரட்டை வாடகை.
            }
        [pair] { $square } வாடகை { $amount } ({ $pair } ஜோடியோடு): { $payer } கொடுத்தார், { $payee } பெற்றார்.
        [houses]
            { $count ->
                [1] வீட்டோடு { $square } வாடகை { $amount }: { $payer } கொடுத்தார், { $payee } பெற்றார்.
               *[other] { $count } வீடுகளோடு { $square } வாடகை { $amount }: { $payer } கொடுத்தார், { $payee } பெற்றார்.
            }
        [hotel] ஹோட்டலோடு { $square } வாடகை { $amount }: { $payer } கொடுத்தார், { $payee } பெற்றார்.
        [group] { $square } வாடகை { $amount } (குரூப்பில் { $count } கம்பெனிகள் ஒருவரிடமே): { $payer } கொடுத்தார், { $payee } பெற்றார்.
       *[bare] { $square } வாடகை { $amount }: { $payer } கொடுத்தார், { $payee } பெற்றார்.
    }
business_times_throw = { $throw } விழுந்ததால் வாடகை { $each } × { $throw }.
pot_filled = அது உண்டியலுக்குப் போனது.
pot_label = உண்டியலில்
business_nothing_changes_hands = எதுவும் கைமாறவில்லை.
business_breaks_note = { $payer } தந்த { $note } நோட்டுக்கு பேங்க் சில்லறை தந்தது: { $count }×{ $smaller }.
business_hands_notes =
    { $bank ->
        [pays] பேங்கிலிருந்து { $payee } பெறும் நோட்டுகள்: { $notes }.
        [is_paid] { $payer } பேங்குக்குத் தரும் நோட்டுகள்: { $notes }.
       *[neither] { $payer } கையிலிருந்து { $payee } பெறும் நோட்டுகள்: { $notes }.
    }
business_holds = { $name } கையில் { $cash }: { $notes }.
business_no_notes = நோட்டு இல்லை

business_worth = சொத்து { $worth }
business_bankrupt = திவால்
business_will_miss_turn = { $turns } முறை ஆட முடியாது
business_sits_out = ஓய்வு
business_not_started = கிளம்பவில்லை
business_site_count =
    { $sites ->
        [0] 0 இடம்
        [1] 1 இடம்
       *[other] { $sites } இடங்கள்
    }
business_whereabouts =
    { $sites ->
        [0] { $name } காய் { $square } கட்டத்தில். கையில் { $cash }; இடம் எதுவும் இல்லை.
        [1] { $name } காய் { $square } கட்டத்தில். கையில் { $cash }, 1 இடம்.
       *[other] { $name } காய் { $square } கட்டத்தில். கையில் { $cash }, { $sites } இடங்கள்.
    }
business_owned =
    { $state ->
        [houses]
            { $houses ->
                [1] { $name } வசம், ஒரு வீட்டோடு
               *[other] { $name } வசம், { $houses } வீடுகளோடு
            }
        [hotel] { $name } வசம், ஹோட்டலோடு
        [mortgaged] { $name } வசம், அடமானத்தில்
        [set] { $name } வசம், செட்டில்
        [pair] { $name } வசம், ஜோடியோடு
        [group] { $name } வசம், அதே குரூப் கம்பெனிகளோடு
       *[bare] { $name } வசம்
    }
business_unsold = விற்பனைக்கு
business_show = எல்லோர் நிலவரம்
business_show_cash = பணம்
business_show_notes = நோட்டுகள்
business_show_square = கட்டம்
business_show_crossings = ஸ்டார்ட் கடந்தது
business_show_sites = இடங்கள்
business_show_houses = வீடுகள்
business_show_hotels = ஹோட்டல்கள்
business_show_mortgaged = அடமானம்
business_show_sets = செட்கள்
business_show_rent = வந்த வாடகை
business_show_paid = பேங்குக்குத் தந்தது
business_show_received = பேங்க் தந்தது
business_show_worth = மொத்தச் சொத்து
