closing_game_over = ஆட்டம் முடிந்தது
closing_wins = { $name } ஜெயித்தார்!
closing_draw = { $names } இடையே டிரா!
closing_shared_win = { $names } சேர்ந்து ஜெயித்தார்கள்!
closing_goal = இலக்கை அடைந்த ரவுண்ட்: { $round }.
closing_limit = ஆட்டத்தின் வரம்பான { $round } ரவுண்ட் முடிந்தது.
closing_bankrupt =
    { $reason ->
        [rent] { $creditor } பெற வேண்டிய { $square } வாடகை { $amount } கொடுக்க முடியாமல் { $name } திவால் ஆனார்.
        [house_rent] { $creditor } பெற வேண்டிய { $square } வாடகை { $amount } (வீட்டோடு) கொடுக்க முடியாமல் { $name } திவால் ஆனார்.
        [gift] { $creditor } பெற வேண்டிய பரிசு { $amount } கொடுக்க முடியாமல் { $name } திவால் ஆனார்.
        [fine] { $square } வாங்காததற்கு பேங்குக்கு { $amount } அபராதம் கொடுக்க முடியாமல் { $name } திவால் ஆனார்.
        [bail] பேங்குக்கு { $amount } ஜாமீன் கொடுக்க முடியாமல் { $name } திவால் ஆனார்.
        [income_tax] பேங்குக்கு { $amount } வருமான வரி கொடுக்க முடியாமல் { $name } திவால் ஆனார்.
        [fee] { $square } கட்டத்தில் பேங்குக்கு { $amount } கொடுக்க முடியாமல் { $name } திவால் ஆனார்.
       *[card] கார்டுப்படி பேங்குக்கு { $amount } கொடுக்க முடியாமல் { $name } திவால் ஆனார்.
    }
closing_card = காரணம் இந்த { $deck } கார்டு: "{ $text }".
closing_net_worth = மொத்தச் சொத்து: { $worths }.
closing_tie_broken = மொத்தச் சொத்து சமம்; அதனால் அதிகப் பத்திரங்கள் ({ $cards }) உள்ளவருக்கு வெற்றி.
closing_tie_stands =
    { $cards ->
        [0] மொத்தச் சொத்து சமம்; அவர்களில் யாரிடமும் பத்திரம் இல்லை.
       *[other] மொத்தச் சொத்தும் சமம், பத்திரங்களும் சமம்: ஆளுக்கு { $cards }.
    }

closing_who_wins = முன்னிலையில் இருப்பவர் ஜெயிப்பார்.
closing_finished =
    { $by_host ->
        [yes] ஹோஸ்ட் ஆட்டத்தை முன்னதாகவே முடித்தார் (ரவுண்ட் { $round }).
       *[no] ஆட்டம் முன்னதாகவே முடிக்கப்பட்டது (ரவுண்ட் { $round }).
    }
closing_debt_dropped =
    { $is_done ->
        [yes]
            { $is_bank ->
                [yes] { $name } பேங்குக்குக் கொடுக்க வேண்டிய { $amount } கடன் அடைக்கப்படாமலே ரத்தானது; அது கணக்கில் சேராது.
               *[no] { $name } கொடுத்து { $creditor } பெற வேண்டிய { $amount } கடன் அடைக்கப்படாமலே ரத்தானது; அது கணக்கில் சேராது.
            }
       *[no]
            { $is_bank ->
                [yes] { $name } பேங்குக்குக் கொடுக்க வேண்டிய { $amount } கடன் அடைக்கப்படாமலே ரத்தாகும்; இதனால் ஜெயிப்பவர் மாறலாம்.
               *[no] { $name } கொடுத்து { $creditor } பெற வேண்டிய { $amount } கடன் அடைக்கப்படாமலே ரத்தாகும்; இதனால் ஜெயிப்பவர் மாறலாம்.
            }
    }
closing_offer_dropped =
    { $is_done ->
        [yes] { $site } இடத்தை வாங்கும் வாய்ப்பு ரத்தானது; அபராதம் இல்லை.
       *[no] { $site } இடத்தை வாங்கும் வாய்ப்பு ரத்தாகும்; அபராதம் இல்லை.
    }
closing_auction_dropped =
    { $is_done ->
        [yes] { $site } ஏலம் ரத்தானது; யாரும் பணம் கொடுக்கவில்லை.
       *[no] { $site } ஏலம் ரத்தாகும்; யாரும் பணம் கொடுக்க வேண்டாம்.
    }
closing_deal_dropped =
    { $is_done ->
        [yes] பதில் வராத ஆஃபர் ரத்தானது.
       *[no] பதில் வராத ஆஃபர் ரத்தாகும்.
    }
closing_ruin_stands = கடனை அடைக்க முடியாததால் { $name } முதலில் திவால் ஆவார்.
closing_round_cut =
    { $is_done ->
        [yes] அது ரவுண்டின் நடுவில், { $names } உருட்டும் முன்பே நடந்தது.
       *[no]
            { $count ->
                [1] இந்த ரவுண்ட் முடியவில்லை: { $names } இன்னும் உருட்டவில்லை.
               *[other] இந்த ரவுண்ட் முடியவில்லை: { $names } ஆகியோர் இன்னும் உருட்டவில்லை.
            }
    }

closing_standings =
    { $rounds } ரவுண்ட் முடிவில் நிலவரம், { $undos ->
        [0] வாபஸ் இல்லை
       *[other] { $undos } வாபஸ்
    }
closing_position = கட்டம் { $position }
closing_worth_and_cards =
    { $cards ->
        [0] { $worth }, பத்திரம் இல்லை
        [1] { $worth }, 1 பத்திரம்
       *[other] { $worth }, { $cards } பத்திரங்கள்
    }
closing_position_chart = ஒவ்வொரு ரவுண்டிலும் இருந்த கட்டம்
closing_worth_chart = ஒவ்வொரு ரவுண்டிலும் மொத்தச் சொத்து
closing_chart_start = ஆரம்பம்
closing_chart_caption = ஆரம்பம் முதல் ரவுண்ட் { $rounds } வரை; * என்றால் பல பிளேயர்கள்.
closing_earners = அதிகம் சம்பாதித்த இடங்கள்
closing_earner = { $site }: வாடகை { $rent }
closing_deals = முக்கியமான டீல்கள்
closing_deal = ரவுண்ட் { $round }: { $from } கொடுத்தது { $give }; பதிலுக்கு { $name } கொடுத்தது { $take }.
closing_deal_earned = அதனால் { $name } { $rent } வாடகை சம்பாதித்தார்.
closing_fair = நியாயம்
closing_throws =
    { $throws ->
        [0] { $name }: உருட்டவே இல்லை
       *[other] { $name }: { $throws } தடவை உருட்டினார், சராசரி { $mean } (நியாயமான பகடை: { $fair })
    }
