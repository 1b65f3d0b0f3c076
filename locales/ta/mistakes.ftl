mistakes_found = { $path } ஃபைலில் { $count ->
        [1] { $count } தவறு உள்ளது
       *[other] { $count } தவறுகள் உள்ளன
    }.
mistakes_more = இவற்றைத் திருத்திவிட்டு, மீதியைப் பார்க்க மீண்டும் செக் செய்யுங்கள்.
mistake_label = தவறு
cure_label = உதவி

mistake_syntax = இது TOML இல்லை: { $message }
cure_syntax = key = value என்று எழுதுங்கள். டெக்ஸ்ட்டை "கோட்ஸுக்குள்" வையுங்கள்; லிஸ்டில் ஒவ்வொரு {"{"} ... {"}"} முடிந்ததும் கமா போடுங்கள்.
cure_too_deep = போர்டுக்கு இரண்டு அடுக்கு பிராக்கெட் போதும். சரியான ஃபைல்தானா?
cure_code_fence = இந்த லைனை நீக்குங்கள்; இது வெப் பக்கத்தில் புரோகிராம் வரிகளைக் குறிக்கும் அடையாளம் மட்டுமே.
cure_duplicate = ஒவ்வொரு கீயும் [தலைப்பும்] ஒரு தடவைதான் வர வேண்டும்.
cure_control = கன்ட்ரோல் எழுத்தை நீக்குங்கள்.
cure_quote_amount = கமாவோ குறியோ உள்ள தொகையை "₹8,500", "20%" போல கோட்ஸுக்குள் வையுங்கள்.
cure_quote_digits = 0 முதல் 9 தவிர வேறு இலக்கங்களில் உள்ள எண்ணை கோட்ஸுக்குள் வையுங்கள். உதாரணம்: "௮௫௦௦".
mistake_curly_quotes = இந்த கோட்ஸ் வளைந்திருக்கின்றன.
cure_curly_quotes = நேரான கோட்ஸ் போடுங்கள், "இப்படி".
mistake_not_text = இது டெக்ஸ்ட்டாக இருக்க வேண்டும்.
cure_not_text = கோட்ஸுக்குள் வையுங்கள், "இப்படி".
mistake_not_table = இது டேபிளாக இருக்க வேண்டும்.
cure_not_table = {"{"} key = value, ... {"}"} என்றோ, ஒரு [தலைப்பு] போட்டோ எழுதுங்கள்.
mistake_not_list = இது லிஸ்டாக இருக்க வேண்டும்.
cure_not_list = squares = [ ... ] என்றோ, ஒவ்வொன்றின் மேலும் [[squares]] என்றோ எழுதுங்கள்.

mistake_unknown_key = இங்கே { $key } என்ற கீ கிடையாது.
mistake_unknown_word = இங்கே { $word } என்ற வார்த்தை செல்லாது.
cure_write = { $meant } என்று எழுதுங்கள்.
cure_write_one_of = இதில் ஒன்றை எழுதுங்கள்: { $known }.
cure_move_to_rules = { $key } கீயை [rules] லைனுக்குக் கீழே வையுங்கள்.
cure_move_to_top = இதை முதல் [தலைப்புக்கு] மேலே வையுங்கள்.
cure_other_games_rule = இதை நீக்குங்கள்: இது { $game } ஆட்டத்தின் விதி.
mistake_repeated_key = இந்த கீ இரண்டு தடவை உள்ளது.
cure_repeated_key = இரண்டில் ஒன்றை நீக்குங்கள்.
mistake_missing_key = "{ $key }" என்ற கீ விடுபட்டுள்ளது.
cure_missing_key = { $key ->
        [game] மேலே game = "business" அல்லது game = "race" சேருங்கள்.
        [squares] முதல் [தலைப்புக்கு] மேலே squares = [ ... ] அல்லது based_on = "classic" சேருங்கள்.
        [kind] kind = "city" அல்லது வேறு வகையைச் சேருங்கள்.
        [price] price = 2000 அல்லது வேறு தொகையைச் சேருங்கள்.
        [amount] amount = 200 அல்லது வேறு தொகையைச் சேருங்கள்.
        [pair_rent] pair_rent = 1000 அல்லது வேறு தொகையைச் சேருங்கள்.
        [to] to = "Jail" அல்லது வேறு கட்டத்தைச் சேருங்கள்.
       *[other] { $key } = "..." சேருங்கள்.
    }
mistake_other_game = இது { $found } போர்டு; { $wanted } போர்டு இல்லை.
cure_other_game = இதை ஆட, pasa { $command } --board என்று எழுதி இந்த ஃபைலைக் கொடுங்கள்.

mistake_and_cure = { $problem } { $cure }
mistake_unreadable = இந்த மதிப்பு புரியவில்லை.
mistake_ambiguous = இந்தப் புள்ளி ஆயிரத்தைக் குறிக்கிறதா, தசமத்தையா என்று தெரியவில்லை.
mistake_fraction = இது முழு எண் இல்லை.
mistake_out_of_range = இந்த மதிப்பு வரம்புக்கு வெளியே உள்ளது.
mistake_not_in_notes = { $amount } தொகை, { $step } மடங்குகளில் வராது.
cure_not_in_notes = { $below } அல்லது { $above } என்று எழுதுங்கள்.
cure_amount = 0 முதல் { $most } வரை முழு ரூபாயாக எழுதுங்கள்.
cure_percent = 20 போல, 0 முதல் { $most } வரை முழுச் சதவீதமாக எழுதுங்கள்.
cure_count = { $least } முதல் { $most } வரை ஒரு முழு எண்ணை எழுதுங்கள்.
cure_no_room = இதை நீக்குங்கள்: இலக்குக்குள் இதற்கு இடமில்லை.
cure_switch = true அல்லது false என்று எழுதுங்கள்.
mistake_blank = இங்கே எதுவும் எழுதவில்லை.
cure_blank = ஓர் எழுத்தாவது எழுதுங்கள்.
mistake_too_long = இது ரொம்ப நீளம்.
cure_too_long = அதிகபட்சம் { $most } எழுத்துகள் எழுதுங்கள்.
mistake_control = இதில் { $code } என்ற கன்ட்ரோல் எழுத்து உள்ளது.

mistake_square_count = இந்த போர்டில் { $count ->
        [0] ஒரு கட்டமும் இல்லை
        [1] { $count } கட்டம் உள்ளது
       *[other] { $count } கட்டங்கள் உள்ளன
    }.
cure_square_count = { $least } முதல் { $most } கட்டங்கள் வரை வையுங்கள்.
mistake_first_is_not_start = முதல் கட்டம் ஸ்டார்ட்டாக இருக்க வேண்டும்.
cure_first_is_not_start = முதலில் {"{"} kind = "start", name = "ஸ்டார்ட்" {"}"} என்று எழுதுங்கள்.
mistake_second_start = முதல் கட்டம் மட்டுமே ஸ்டார்ட்.
cure_second_start = "free" போல வேறு வகையை எழுதுங்கள்.
mistake_same_site_name = முன்னால் உள்ள ஓர் இடத்தின் பெயரும் { $name }.
cure_same_site_name = ஒவ்வோர் இடத்துக்கும் தனிப் பெயர் வையுங்கள்.
mistake_number_as_name = இடத்தின் பெயர் வெறும் எண்ணாக இருக்கக் கூடாது.
cure_number_as_name = "செக்டார் 17" போல ஒரு வார்த்தையைச் சேருங்கள்.
mistake_no_such_square = { $name } என்ற கட்டம் இல்லை.
cure_no_such_square = இந்த போர்டில் உள்ள கட்டத்தின் பெயரை எழுதுங்கள்.
mistake_several_squares = { $name } என்ற பெயரில் பல கட்டங்கள் உள்ளன.
cure_several_squares = நீங்கள் சொல்லும் கட்டத்துக்குத் தனிப் பெயர் வையுங்கள்.
mistake_leads_onward = { $name } என்பது கார்டு, go_to அல்லது start கட்டம்.
cure_leads_onward = வேறு வகைக் கட்டத்தை எழுதுங்கள். கார்டு மட்டுமே ஸ்டார்ட்டுக்கு அனுப்பலாம்.
mistake_house_rents = இது 1 முதல் { $most } தொகைகள் உள்ள லிஸ்டாக இருக்க வேண்டும்.
cure_house_rents = [1000, 2000, 3000] போல, வீடுகளின் எண்ணிக்கைப்படி வாடகையை எழுதுங்கள்.
mistake_no_such_pair = { $name } என்ற பெயரில் வேறு கம்பெனி இல்லை.
cure_no_such_pair = இந்த போர்டின் இன்னொரு கம்பெனியை எழுதுங்கள்.
cure_group_rents = [600, 1200, 2400] போல, குரூப்பில் இரண்டு, மூன்று என இருந்தால் வரும் வாடகையை வரிசையாக எழுதுங்கள்.
mistake_no_such_group = { $name } என்ற குரூப்பில் எந்த கம்பெனியும் இல்லை.
cure_no_such_group = சில கம்பெனிகளின் group கீயில் இந்தப் பெயரை எழுதுங்கள்.
mistake_rivals = { $key }, { $other } இரண்டும் சேர்ந்து வரக் கூடாது.

mistake_inherited_amount = இந்த போர்டில் { $amount } என்ற தொகை உள்ளது; மிகச் சிறிய நோட்டு { $note } என்றால் அதைக் கொடுக்க முடியாது.
cure_inherited_amount = smallest_note மதிப்பைக் குறையுங்கள்.
mistake_no_sets = கட்டடத்துக்கு செட் தேவை; ஆனால் set_size 0 என்பதால் செட்டே இல்லை.
cure_no_sets = set_size கீக்கு 3 போல ஓர் எண் தாருங்கள், அல்லது build_needs_set மதிப்பை false ஆக்குங்கள்.
mistake_no_jail_turns = jail_doubles விதிக்கு ஜெயில் முறைகள் தேவை; ஆனால் jail_turns 0.
cure_no_jail_turns = jail_turns கீக்கு 3 போல ஓர் எண் தாருங்கள், அல்லது jail_doubles மதிப்பை false ஆக்குங்கள்.
mistake_no_free_square = உண்டியல் உள்ளது; ஆனால் அதை எடுக்க ஃப்ரீ கட்டம் இல்லை.
cure_no_free_square = ஒரு கட்டத்துக்கு kind = "free" தாருங்கள், அல்லது pot மதிப்பை false ஆக்குங்கள்.

mistake_missing_cards = { $totals } விழுந்தால் எடுக்க { $deck } கார்டு இல்லை.
cure_missing_cards = [{ $table }] தலைப்பின் கீழ், ஒவ்வொன்றுக்கும் இப்படி ஒரு லைன் சேருங்கள்: { $line }
mistake_inherited_card = மூல போர்டில் { $total } விழுந்தால் வரும் { $deck } கார்டு { $to } கட்டத்துக்கு அனுப்புகிறது; அது இந்தக் கட்டங்களுக்குப் பொருந்தாது.
cure_inherited_card = [{ $table }] தலைப்பின் கீழ் இந்த லைனைச் சேருங்கள்: { $line }
mistake_inherited_deck = மூல போர்டின் ஒரு { $deck } கார்டு { $to } கட்டத்துக்கு அனுப்புகிறது; அது இந்தக் கட்டங்களுக்குப் பொருந்தாது.
cure_inherited_deck = அந்தக் கட்டத்தை வைத்திருங்கள், அல்லது ஒவ்வொரு கார்டின் மேலும் [[{ $table }]] போட்டு எல்லா கார்டுகளையும் எழுதுங்கள்.
mistake_card_count = இந்த அடுக்கில் { $count } கார்டுகள் உள்ளன.
mistake_kept_by_total = குலுக்கும் அடுக்கின் கார்டை மட்டுமே கையில் வைத்துக்கொள்ளலாம்.
cure_kept_by_total = வேறு விளைவைத் தாருங்கள், அல்லது ஒவ்வொரு கார்டின் மேலும் [[chance]] அல்லது [[chest]] போட்டு லிஸ்டாக எழுதுங்கள்.
cure_example_prize = லாட்டரி
cure_example_go_to = { $square } கட்டத்துக்குப் போங்கள்
mistake_not_one_effect = கார்டுக்கோ சம்பவத்துக்கோ சரியாக ஒரு விளைவுதான் இருக்க வேண்டும்.
cure_not_one_effect = இதில் ஒன்றைத் தாருங்கள்: { $effects }.
mistake_lonely = { $partners } இருந்தால் மட்டுமே { $key } வரலாம்.
cure_lonely = இதை நீக்குங்கள்.
cure_steps = 1 முதல் { $most } வரை கட்டங்களின் எண்ணிக்கையை எழுதுங்கள்; பின்னே போக மைனஸ் போடுங்கள்.

mistake_dead_end = இந்த ரேஸை முடிக்க முடியாது: { $position } என்ற கட்டத்திலிருந்து என்ன விழுந்தாலும் இலக்கை அடைய முடியாது.
cure_dead_end = ஏதாவது ஓர் எண்ணிலாவது காய் கடக்கும்படி, ஒரு தாவலை நீக்குங்கள் அல்லது நகர்த்துங்கள்.

mistake_language_tag = { $tag } எந்த மொழியின் குறியீடும் இல்லை.
cure_language_tag = இந்திக்கு [translations.hi] போல, டேபிளுக்கு இரண்டு அல்லது மூன்று எழுத்தில் பெயர் வையுங்கள்.
mistake_nothing_to_translate = இந்த போர்டில் { $text } என்ற பெயரோ கார்டோ இல்லை.
cure_nothing_to_translate = { "=" } குறிக்கு முன் போர்டின் பெயர், கட்டத்தின் பெயர் அல்லது கார்டின் வாசகம், மேலே உள்ளபடியே வர வேண்டும்.
mistake_too_many_languages = இந்த போர்டில் மொழிகள் ரொம்ப அதிகம்.
cure_too_many_languages = அதிகபட்சம் { $most } மொழிகள் வையுங்கள்.
