edition_blurb_race = இலக்கு { $goal }, { $jumps ->
        [0] தாவல் இல்லை
        [1] 1 தாவல்
       *[other] { $jumps } தாவல்கள்
    }
edition_blurb_business = { $squares } கட்டங்கள், { $rent }% வாடகை, { $at_once ->
        [yes] எல்லோரும் உடனே கிளம்பலாம்
       *[no] கிளம்ப { $entry_throw }
    }, { $fined ->
        [yes] { $fine } அபராதம்
       *[no] அபராதம் இல்லை
    }
edition_blurb_boxed = { $squares } கட்டங்கள், { $set_size ->
        [0] டீல்கள்
       *[other] செட்டுக்கு { $set_size } ஊர்
    }, { $rounds ->
        [0]
            { $plays_on ->
                [yes] கடைசி ஆள் வரை, பல மணி நேரம் ஆகும்
               *[no] முதல் திவால் வரை
            }
       *[other] { $rounds } ரவுண்ட்
    }

edition_listed = { $name }: { $blurb }
edition_listed_own = { $name } (உங்களுடையது): { $blurb }
edition_list_broken = ஆட முடியாது; காரணத்தை pasa boards check NAME சொல்லும்
edition_list_folder = ஆட --board NAME கொடுங்கள். உங்கள் போர்டுகளை NAME.toml என்ற பெயரில் இங்கே வையுங்கள்:
edition_list_no_folder = ஆட --board NAME கொடுங்கள். உங்கள் போர்டைச் சேர்க்க, இன்னும் இல்லாத இந்த ஃபோல்டரை உருவாக்கி, அதில் NAME.toml வையுங்கள்:

edition_playable = { $title } ஆடத் தயார்: { $blurb }.
edition_no_sites = கவனம்: இந்த போர்டில் வாங்க எதுவும் இல்லை.
edition_no_rent = கவனம்: சில்லறையை விட்டால் இங்கே வாடகை ₹0 ஆகிறது: { $sites }.
edition_no_sale_value = கவனம்: சில்லறையை விட்டால் இங்கே விற்கும் விலை ₹0 ஆகிறது: { $sites }.
edition_house_adds_no_rent = கவனம்: கட்டடம் கட்டினாலும் இங்கே வாடகை ஏறாது: { $sites }.
edition_too_dear = கவனம்: { $sites } வாங்க ஆரம்பப் பணம் போதாது.
edition_mortgage_above_price = கவனம்: இங்கே அடமானத் தொகை விலையைவிட அதிகம்: { $sites }.
edition_unused_deck = கவனம்: { $deck } கார்டு எடுக்கும் கட்டம் எதுவும் இல்லை.
edition_alone_in_group = கவனம்: { $sites } உள்ள குரூப்பில் வேறு கம்பெனி இல்லை.
edition_unreachable_jumps = கவனம்: இங்குள்ள தாவலுக்கு யாரும் வர முடியாது: { $squares }.

edition_comment_file =
    இது ஒரு pasa போர்டு. town.toml என்று சேவ் செய்து, வேண்டியதை மாற்றி, பிறகு:
      pasa boards check town.toml
      pasa { $game } --board town.toml
edition_comment_squares =
    முழு வளையம், { $least } முதல் { $most } கட்டங்கள் வரை. முதல் கட்டம் மட்டுமே start. தொகைகள் { $step } மடங்குகளாக இருக்க வேண்டும்.
    வகைகள்: { $kinds }.
    city, service வகைகளுக்கு price உண்டு; fee, rest வகைகளுக்கு amount உண்டு; go_to வகைக்கு "to" உண்டு, அது ஒரு கட்டத்தின் பெயர்.
    ஓர் இடத்துக்கு rent, mortgage தரலாம். city வகைக்கு house_rents (ஒன்று முதல் நான்கு), hotel_rent, house_cost தரலாம்; service வகைக்கு pair உடன் pair_rent அல்லது group உடன் group_rents, மற்றும் times_dice தரலாம்.
    event வகைக்கு கார்டைப் போல ஒரு விளைவு உண்டு; காயை நகர்த்துவதும் கையில் வைத்துக்கொள்வதும் தவிர.
    கலர்கள்: { $colours }.
edition_comment_cards =
    { $is_shuffled ->
        [yes] { $deck } கார்டுகள்; இவை குலுக்கப்படும்.
       *[no] விழும் ஒவ்வொரு கூட்டுத்தொகைக்கும் உரிய { $deck } கார்டு. இதற்குப் பதில் கார்டுகளின் லிஸ்ட் தந்தால் அது குலுக்கப்படும்.
    } ஒவ்வொன்றிலும் text உண்டு, கூடவே இதில் ஒன்று:
    { $effects }. go_to உடன் via_start = true தந்தால் சம்பளமும் வரும்; forward = true தந்தால் காய் நடந்து போகும். go_to_nearest உடன் rent_times வாடகையைப் பெருக்கும். pay_per_house உடன் per_hotel ஹோட்டலுக்கான தொகை; அதனுடன் அல்லது pay_per_site உடன் at_most அதிகபட்சத் தொகை.
edition_comment_jumps = முதல் எண்ணில் நிற்கும் காய், முன்னாலோ பின்னாலோ இரண்டாவது எண்ணுக்குப் போகும்.

edition_unknown = { $name } என்ற போர்டோ ஃபைலோ இல்லை. இருக்கும் போர்டுகள்: { $known }.
edition_misspelt = { $name } என்ற போர்டோ ஃபைலோ இல்லை. "{ $nearest }" என்று சொல்ல வந்தீர்களா? இருக்கும் போர்டுகள்: { $known }.
edition_of_other_game = "{ $name }" என்பது { $game } ஆட்டத்தின் போர்டு. அதை ஆட: pasa { $command } --board { $name }
edition_unreadable = { $path } ஃபைலைப் படிக்க முடியவில்லை: { $cause }. போர்டுகளைப் பார்க்க: pasa boards list
edition_not_a_file = { $path } ஒரு ஃபோல்டர், பைப் அல்லது டிவைஸ். TOML ஃபைலைத் தாருங்கள்.
edition_too_large = { $path } ஃபைல், போர்டுக்கான { $megabytes } MB வரம்பைத் தாண்டுகிறது. சரியான ஃபைல்தானா?
edition_not_text = { $path } ஃபைலின் லைன் { $line }, UTF-8 அல்லது UTF-16 டெக்ஸ்ட் இல்லை. UTF-8 வடிவில் மீண்டும் சேவ் செய்யுங்கள்.

edition_setting_without_value = { $written } என்பதில் மதிப்பு இல்லை. KEY=VALUE என்று எழுதுங்கள்.
edition_setting_bad_value = { $written } சரிவராது. { $why }
edition_setting_unknown = { $game } ஆட்டத்தில் { $key } என்ற விதி இல்லை. { $cure }
edition_setting_dead_end = இந்த விதிகளில் ரேஸை முடிக்க முடியாது: { $position } என்ற கட்டத்திலிருந்து என்ன விழுந்தாலும் இலக்கை அடைய முடியாது. இலக்கையோ முடிக்கும் விதியையோ மாற்றுங்கள்.
