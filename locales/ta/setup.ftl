setup_offer =
    { $id ->
        [race_snakes] பரமபதம்
        [race_classic] ரேஸ்
        [business_family] குடும்ப பிசினஸ்
        [business_classic] பிசினஸ்
        [business_evening] மாலை நேர பிசினஸ்
        [business_metro] பிசினஸ் (மெட்ரோ)
        [business_metro_boxed] மெட்ரோ பாக்ஸ் பிசினஸ்
       *[business_boxed] பாக்ஸ் பிசினஸ்
    }
setup_offer_blurb =
    { $id ->
        [race_snakes] ஏணியில் ஏறி, பாம்பில் இறங்கி, 100 வரை
        [race_classic] ஒரு பகடையோடு இலக்குக்கு ஓட்டம்
        [business_family] சின்ன ஆட்டம், அபராதம் இல்லை, வாங்கினால் லாபம்
        [business_classic] ஊர் வாங்கி வாடகை சம்பாதிக்கலாம்
        [business_evening] முழு ஆட்டம், ஒரே மூச்சில்
        [business_metro] 40 கட்டங்களில் வேறு போர்டு
        [business_metro_boxed] 40 கட்டங்கள், ஸ்டேஷன்கள், குலுக்கிய கார்டுகள்
       *[business_boxed] முழு ஆட்டம், கடைசி ஆள் வரை
    }
setup_offer_fit =
    { $id ->
        [race_snakes] வயது 4+, 4–7 நிமி.
        [race_classic] வயது 4+, 2–6 நிமி.
        [business_family] வயது 7+, 7–10 நிமி.
        [business_classic] வயது 8+, 9–35 நிமி.
        [business_evening] வயது 10+, 15–55 நிமி.
        [business_metro] வயது 8+, 10–60 நிமி.
        [business_metro_boxed] வயது 10+, 25–55 நிமி.
       *[business_boxed] வயது 10+, 55–120 நிமி.
    }

setup_edition = போர்டு
setup_edition_help = இந்த போர்டு: { $blurb }.
setup_lot = சீட்கள்
setup_lot_help = முதலில் யார் உருட்டுவது, அடுத்து யார்.
setup_lot_value =
    { $by_lot ->
        [yes] குலுக்கலில்
       *[no] தந்த வரிசையில்
    }
setup_dice = பகடை
setup_dice_help = சொந்தப் பகடை என்றால், நீங்களே உருட்டி, விழுந்ததை எழுதுங்கள்.
setup_dice_value =
    { $real ->
        [yes] உங்களுடையது; கணக்கை pasa பார்க்கும்
       *[no] pasa உருட்டும்
    }

setup_not_offered = அது இங்கே இல்லை. லிஸ்டில் உள்ளதைத் தேர்ந்தெடுங்கள்.
setup_dead_end = அப்படியானால் ரேஸை முடிக்க முடியாது: { $position } என்ற கட்டத்திலிருந்து என்ன விழுந்தாலும் இலக்கை அடைய முடியாது. இலக்கையோ முடிக்கும் விதியையோ மாற்றுங்கள்.
setup_note_too_large = இந்த ஆட்டத்தில் { $amount } என்ற தொகை உள்ளது; மிகச் சிறிய நோட்டு { $note } என்றால் அதைக் கொடுக்க முடியாது. இன்னும் சிறிய நோட்டைத் தேர்ந்தெடுங்கள்.
setup_no_sets = செட்டே இல்லாத ஆட்டத்தில் கட்டடத்துக்கு செட் கேட்க முடியாது. செட் வையுங்கள், அல்லது செட் இல்லாமலே கட்ட விடுங்கள்.
setup_no_jail_turns = ஜெயில் முறைகளே இல்லாத ஆட்டத்தில் டபுளுக்கு விடுதலை இருக்க முடியாது. ஜெயில் முறைகள் வையுங்கள், அல்லது இந்த விதியை நீக்குங்கள்.
setup_no_free_square = உண்டியலை எடுக்க இந்த போர்டில் ஃப்ரீ கட்டம் இல்லை. அது உள்ள போர்டைத் தேர்ந்தெடுங்கள், அல்லது உண்டியலை நீக்குங்கள்.
setup_over_limit = இந்த போர்டில் 2 முதல் { $most } பேர் வரை ஆடலாம்; { $found } பேர் முடியாது. { $rule }={ $found } என்ற விதி வைத்தால் எல்லோரும் ஆடலாம்.
setup_raised = எல்லோரும் ஆட { $most } என்று கூட்டப்பட்டது
setup_exact_count = இந்த ஆட்டத்துக்குச் சரியாக { $most } பேர் வேண்டும்; { $found } பேர் ஆட முடியாது. "{ $rule }" என்ற விதியில் அதை மாற்றலாம்.
setup_count = இந்த ஆட்டத்துக்கு { $least } முதல் { $most } பேர் வேண்டும்; { $found } பேர் ஆட முடியாது.
setup_lone_bot = ஒரு ரோபோ தனியாக ஆட முடியாது. ஒரு பிளேயரையோ இன்னொரு ரோபோவையோ சேருங்கள்.
setup_no_bots = இந்த ஆட்டத்தில் தேர்ந்தெடுக்க ரோபோக்கள் இல்லை. பெயர்களைத் தாருங்கள்.
setup_name_blank = பெயர் காலியாக இருக்கக் கூடாது. ஓர் எழுத்தாவது எழுதுங்கள்.
setup_name_too_long = பெயரில் அதிகபட்சம் { $most } எழுத்துகள்தான். சுருக்கி எழுதுங்கள்.
setup_name_control = பெயரில் { $code } என்ற கன்ட்ரோல் எழுத்து வரக் கூடாது. அது இல்லாமல் எழுதுங்கள்.

start_welcome = pasa: இரண்டு போர்டு கேம்கள்
start_phones = போன்களில் ஆடு
start_phones_blurb = உங்கள் நெட்வொர்க்கில் எல்லோரும் கோடை ஸ்கேன் செய்து சேரலாம்
start_continue = தொடர்
setup_start = தொடங்கு
setup_go_back = திரும்பு
setup_no_change = மாற்றம் இல்லை
setup_house_rules = நம் விதிகள்
setup_rules_unchanged = இந்த போர்டில் உள்ளபடி
setup_rules_set_aside = இந்த போர்டில் செல்லாத உங்கள் மாற்றங்கள்
setup_bots = ரோபோக்கள்
setup_bot_if_alone = தனியாக இருந்தால் ஒன்று
setup_add_bot = ரோபோ சேர்
setup_remove_bots = எல்லாவற்றையும் நீக்கு
setup_how_many = எத்தனை பேர்? (1 முதல் { $most } வரை; தனியாக என்றால் கம்ப்யூட்டரோடு)
setup_how_many_besides = எத்தனை பேர்? (கம்ப்யூட்டர் தவிர, 1 முதல் { $most } வரை)
setup_name_of = பிளேயர் { $number } பெயர்
