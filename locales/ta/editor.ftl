editor_copy_name = எங்கள் { $name }
editor_own_board = உங்கள் சொந்த போர்டு
editor_playable = ஆடத் தயார்: { $blurb }.
editor_mistakes =
    { $count ->
        [1] 1 தவறைத் திருத்தினால் ஆடலாம்.
       *[other] { $count } தவறுகளைத் திருத்தினால் ஆடலாம்.
    }
editor_squares = கட்டங்கள்
editor_add_square = கட்டம் சேர்
editor_new_city = ஊர் { $number }
editor_card = { $deck }, { $total } விழுந்தால்
editor_shuffled_card = { $deck }, கார்டு { $number }
editor_add_card =
    { $is_shuffled ->
        [yes] கார்டு சேர்
       *[no] குலுக்கும் கார்டுகளாக எழுது
    }
editor_next_card = அடுத்த கார்டு
editor_clear_cards = விழும் எண்படி எடு
editor_cleared_cards = குலுக்கும் கார்டுகள் நீக்கப்பட்டன.
editor_add_after = அடுத்து ஒன்று சேர்
editor_jumps = பாம்புகள், ஏணிகள்
editor_add_jump = பாம்பு/ஏணி சேர்
editor_clear_jumps = பாம்பு, ஏணி எல்லாவற்றையும் நீக்கு
editor_cleared_jumps = பாம்புகள், ஏணிகள் எல்லாம் ({ $count }) நீக்கப்பட்டன.
editor_remove = நீக்கு
editor_removed = { $part } நீக்கப்பட்டது.

editor_field =
    { $key ->
        [name] பெயர்
        [kind] வகை
        [colour] கலர்
        [price] விலை
        [rent] வாடகை
        [house_rent_1] 1 வீட்டோடு
        [house_rent_2] 2 வீடுகளோடு
        [house_rent_3] 3 வீடுகளோடு
        [house_rent_4] 4 வீடுகளோடு
        [hotel_rent] ஹோட்டலோடு
        [house_cost] கட்டடச் செலவு
        [mortgage] அடமானம்
        [times_dice] வாடகை × விழுந்த எண்
        [pair] இதன் ஜோடி
        [pair_rent] ஜோடி வாடகை
        [text] கார்டில் இருப்பது
        [effect] என்ன நடக்கும்
        [to] போகும் கட்டம்
        [via_start] ஸ்டார்ட் கடக்கும் சம்பளத்தோடு
        [steps] எத்தனை கட்டம் முன்னே (பின்னே போக மைனஸ்)
        [per_hotel] ஒரு ஹோட்டலுக்கு
        [at_most] அதிகபட்சம்
        [from] தொடங்கும் கட்டம்
        [leads_to] சேரும் கட்டம்
        [group] குரூப் (ஸ்டேஷன்கள் போல)
        [forward] நடந்து போகும்
        [nearest] எந்த குரூப்
        [rent_times] வாடகை மடங்கு
       *[amount] தொகை
    }
editor_kind =
    { $kind ->
        [start] ஸ்டார்ட்
        [city] ஊர்
        [service] கம்பெனி
        [fee] ஃபீஸ்
        [rest] ஃபீஸ், ஓய்வு
        [go_to] அங்கே போ
        [jail] ஜெயில்
        [income_tax] வருமான வரி
        [chance] சான்ஸ்
        [chest] பொது நிதி
        [event] சம்பவம்
       *[free] ஃப்ரீ
    }
editor_colour =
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
editor_effect =
    { $effect ->
        [pay] பேங்குக்குக் கொடு
        [receive] பேங்க் தரும்
        [collect_from_each] ஒவ்வொருவரிடமும் பெறு
        [pay_each] ஒவ்வொருவருக்கும் கொடு
        [pay_per_site] இடத்துக்கு இவ்வளவு கொடு
        [pay_per_house] வீட்டுக்கு இவ்வளவு கொடு
        [go_to] ஒரு கட்டத்துக்குப் போ
        [go_to_nearest] குரூப்பில் அடுத்ததற்குப் போ
        [jail_free] விடுதலைக்கு வைத்துக்கொள்
       *[move] முன்னே/பின்னே நகர்
    }
editor_none = இல்லை

editor_fill_in = இதை நிரப்புங்கள்.
editor_two_jumps = அங்கே இன்னொரு பாம்போ ஏணியோ தொடங்குகிறது. வேறு கட்டத்தைத் தேர்ந்தெடுங்கள்.
editor_one_start = முதல் கட்டம்தான் ஸ்டார்ட்; வேறு கட்டம் ஸ்டார்ட் ஆக முடியாது. வகையை மாற்றுங்கள்.
editor_leads_onward = இங்கிருந்து { $name } கட்டத்துக்குக் காயை அனுப்ப முடியாது. வேறு வகைக் கட்டத்தைத் தேர்ந்தெடுங்கள்.
editor_unplayable = அந்த போர்டில் தவறு உள்ளது. "உங்கள் போர்டுகள்" பகுதியில் திருத்துங்கள்: { $problem }
editor_too_large = அந்த போர்டு ரொம்பப் பெரியது: இங்கே வரம்பு { $kilobytes } kB. பெயர்களையும் கார்டுகளையும் சுருக்குங்கள், அல்லது சரியான ஃபைலா, லிங்கா என்று பாருங்கள்.
editor_bad_copy = அந்த நகலில் ஒரு போர்டு சேதமாகியுள்ளது.
editor_bad_link = அந்த லிங்கில் போர்டு இல்லை. அது பாதியில் வெட்டுப்பட்டிருக்கலாம்: மீண்டும் கேளுங்கள், அல்லது போர்டை ஃபைலாகக் கேளுங்கள்.

trial_title = ஆட்டம் எப்படி
trial_heading = { $players } பிளேயர்கள், கம்ப்யூட்டர் ஆடிய { $games } ஆட்டங்கள்
trial_length = பாதி ஆட்டங்கள் { $median } ரவுண்டுக்குள்ளும், பத்தில் ஒன்பது { $most } ரவுண்டுக்குள்ளும் முடிகின்றன.
trial_unfinished = { $rounds } ரவுண்ட் ஆகியும் முடியாத ஆட்டங்கள்: { $unfinished }.
trial_fair = எந்த சீட்டில் உட்கார்ந்தாலும் தெளிவான சாதகம் இல்லை. ஆடும் வரிசைப்படி வெற்றிகள்: { $shares }.
trial_unfair = சீட் { $seat } சாதகமானது; அதனால் வரிசையைக் குலுக்கலில் முடிவு செய்யுங்கள். ஆடும் வரிசைப்படி வெற்றிகள்: { $shares }.
trial_ruin =
    { $count ->
        [0] யாரும் திவால் ஆகவில்லை.
        [1] ஒருவர் திவால் ஆனார். காரணம்: { $causes }.
       *[other] { $count } பேர் திவால் ஆனார்கள். முக்கியக் காரணம்: { $causes }.
    }
trial_cause =
    { $cause ->
        [rent] வாடகை
        [gift] பரிசுகள்
        [fine] அபராதம்
        [card] கார்டுகள்
        [bail] ஜாமீன்
        [income_tax] வருமான வரி
       *[fee] ஃபீஸ்
    } ({ $share })
