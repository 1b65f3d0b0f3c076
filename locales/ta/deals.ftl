auction_ask = { $site } (விலை { $price }) ஏலத்தில் உள்ளது. குறைந்தது { $least } கேட்க வேண்டும்.
auction_leads = { $name } முன்னிலை: { $bid }
auction_bidder =
    { $is_out ->
        [yes] { $name } வெளியே
       *[no] { $name } போட்டியில்
    }
auction_bid = ஏலம் { $bid }
auction_bid_meaning = குறைந்தபட்சத் தொகைக்கு ஏலம் கேட்க; தொகையைச் சேர்த்தோ தனியாகவோ எழுதினால், அந்தத் தொகைக்கு
auction_other_bid = வேறு தொகை
auction_how_much = { $name } { $least } முதல் { $most } வரை ஏலம் கேட்கலாம். எவ்வளவு?
auction_pass = பாஸ்
auction_pass_meaning = இந்த ஏலத்திலிருந்து ஒரேயடியாக விலக
auction_too_low = குறைந்தபட்ச ஏலத் தொகை { $least }. அதையோ அதற்கு மேலோ கேளுங்கள், அல்லது பாஸ் சொல்லுங்கள்.
auction_too_high = அதற்கு { $name } கையில் { $short } குறைகிறது. இருக்கும் பணத்தில் { $cash } வரை கேட்கலாம்.
auction_undone_bid = { $name } கேட்ட { $bid } ஏலம் வாபஸ் ஆனது.
auction_opens = { $site } ஏலத்துக்கு வருகிறது. ஆரம்பத் தொகை { $least }.
auction_bids = { $name } { $bid } தொகைக்கு ஏலம் கேட்டார்.
auction_passes =
    { $was_asked ->
        [yes] { $name } பாஸ் சொன்னார்.
       *[no] ஏலத் தொகையைத் திரட்ட முடியாததால் { $name } விலகினார்.
    }
auction_won = { $payer } { $amount } கொடுத்து { $square } இடத்தை ஏலத்தில் எடுத்தார். கையில் { $cash }.
auction_unsold = யாரும் ஏலம் கேட்கவில்லை; { $site } விற்பனையாகவில்லை.

offer_ask = { $from } ஒரு டீல் கேட்கிறார்; { $name } பதில் சொல்ல வேண்டும்.
offer_gives =
    { $is_empty ->
        [yes] { $name } இன்னும் எதுவும் தரவில்லை.
       *[no] { $name } தருவது: { $lot }.
    }
offer_site =
    { $is_mortgaged ->
        [yes] { $site } ({ $price }, அடமானத்தில்)
       *[no] { $site } ({ $price })
    }
offer_changes_set =
    { $is_made ->
        [yes] { $name } கையில் { $colour } செட் சேரும்.
       *[no] { $name } வைத்திருக்கும் { $colour } செட் உடையும்.
    }
offer_changes_pair =
    { $is_made ->
        [yes] { $name } கையில் கம்பெனி ஜோடி சேரும்.
       *[no] { $name } வைத்திருக்கும் கம்பெனி ஜோடி பிரியும்.
    }
offer_cash_then = பிறகு { $name } கையில் { $cash } இருக்கும்.
offer_accept = சம்மதம்
offer_accept_meaning = இந்த டீலுக்குச் சம்மதிக்க
offer_refuse = முடியாது
offer_refuse_meaning = இந்த ஆஃபரை மறுக்க
offer_label = { $name } கையிலுள்ள { $take } கேட்டு, பதிலுக்கு { $give } தர ஆஃபர் செய்

offer_open =
    { $is_answer ->
        [yes] பேரம் பேசு
       *[no] டீல் பேசு
    }
offer_meaning = இன்னொரு பிளேயருடன் டீல் பேச
offer_title =
    { $is_answer ->
        [yes] { $name } உடன் பேரம்
       *[no] { $name } உடன் டீல்
    }
offer_side = { $name } தருவது
offer_cash = பணம் (கையில் { $cash })
offer_send = அனுப்பு ({ $name })
offer_how_to_type =
    { $has_choice ->
        [yes] இடத்தைச் சேர்க்கவோ நீக்கவோ அதன் எண்ணையோ பெயரையோ எழுதுங்கள். பணம் தர "{ $pay } 500", கேட்க "{ $ask } 500". பிளேயரை மாற்ற, பெயரோடு "{ $to }" என்று எழுதுங்கள்.
       *[no] இடத்தைச் சேர்க்கவோ நீக்கவோ அதன் எண்ணையோ பெயரையோ எழுதுங்கள். பணம் தர "{ $pay } 500", கேட்க "{ $ask } 500".
    }
offer_cue = இடம், { $pay }, { $ask }, { $send } அல்லது { $back }
offer_send_or_back = இந்த ஆஃபரை அனுப்ப "{ $send }", கைவிட "{ $back }" என்று எழுதுங்கள்.
offer_which_partner = மற்ற பிளேயர்களில் ஒருவரைச் சொல்லுங்கள்: { $names }.
offer_which_site = { $typed } என்பது இவற்றில் எந்த இடம் என்று தெரியவில்லை. அதன் எண்ணை எழுதுங்கள்.

offer_no_trades = இந்த ஆட்டத்தில் பிளேயர்களுக்குள் டீல் கிடையாது.
offer_not_now = உருட்டும் முன்போ, கடன் இருக்கும்போதோ, இன்னொரு ஆஃபருக்குப் பதில் சொல்லும்போதோ ஆஃபர் செய்யலாம்.
offer_comes_first = முதலில் ஆஃபருக்குப் பதில் வேண்டும்: சம்மதியுங்கள், மறுத்துவிடுங்கள், அல்லது பேரம் பேசுங்கள்.
offer_nothing_to_trade = இன்னும் யாரிடமும் இடம் இல்லை; அதனால் டீல் பேச எதுவும் இல்லை.
offer_too_many = இந்த முறையில் { $most } ஆஃபர் செய்துவிட்டீர்கள். இதற்கு மேல் முடியாது.
offer_no_partner = ஆட்டத்தில் இன்னும் இருக்கும் இன்னொருவருக்குத்தான் ஆஃபர் செய்யலாம்.
offer_not_an_answer = இந்த ஆஃபரைச் செய்தவர் { $name }; அவரிடம்தான் பேரம் பேசலாம்.
offer_gives_nothing = இருவரும் ஏதாவது தர வேண்டும். { $name } சார்பில் இடமோ பணமோ சேருங்கள்.
offer_no_site = ஓர் இடமாவது கைமாற வேண்டும். ஒன்றைத் தேர்ந்தெடுங்கள்.
offer_cash_both_ways = ஒருவர் மட்டுமே பணம் தரலாம். ஒரு பக்கத்திலிருந்து அதை நீக்குங்கள்.
offer_not_owned = { $name } வசம் { $site } இல்லை.
offer_built = கட்டடங்களை விற்கும் வரை { $site } கைமாற முடியாது.
offer_short_of_cash = { $name } கையில் { $cash } மட்டுமே உள்ளது.
offer_leaves_debt = அப்போதும் கடனுக்கு { $name } கையில் { $short } குறையும். கடனை அடைக்க முடிகிற டீலாக இருக்க வேண்டும்.
offer_site_twice = ஆஃபரில் { $typed } இரண்டு தடவை உள்ளது. ஒவ்வோர் இடத்தையும் ஒரு தடவை எழுதுங்கள்.
offer_no_such_site = இந்த போர்டில் { $typed } என்ற இடம் இல்லை.

offer_made =
    { $is_answer ->
        [yes] { $from } பேரம் பேசினார்: { $name } கையிலுள்ள { $take } கேட்டு, பதிலுக்கு { $give } தருவதாகச் சொன்னார்.
       *[no] { $from } ஆஃபர் செய்தார்: { $name } கையிலுள்ள { $take } கேட்டு, பதிலுக்கு { $give } தருவதாகச் சொன்னார்.
    }
offer_refused = { $from } செய்த ஆஃபரை { $name } மறுத்தார்.
offer_taken = டீல் ஓகே: { $from } தருவது { $give }; { $name } தருவது { $take }.
offer_objection =
    { $why ->
        [never_deals] { $name }: "நான் டீல் செய்வதே இல்லை."
        [below_price] { $name }: "நான் தருவதைவிட அதிகம் வந்தால்தான் சம்மதிப்பேன்."
        [breaks_own_set] { $name }: "என் செட் உடைந்துவிடுமே."
        [gives_away_set] { $name }: "உங்களுக்கு ரொம்ப மலிவாக செட் சேர்ந்துவிடுமே."
        [needs_the_cash] { $name }: "அந்தப் பணம் எனக்குத் தேவைப்படுகிறது."
       *[too_little] { $name }: "நான் தருவதற்கு இது ரொம்பக் குறைவு."
    }
