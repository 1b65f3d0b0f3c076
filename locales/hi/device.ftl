device_title = किस-किस को खेलना है?
device_heading = नया खेल
device_add_players =
    { $missing ->
        [1] एक और खिलाड़ी जुड़ने पर
       *[other] { $missing } और खिलाड़ी जुड़ने पर
    }
device_stale = खेल आगे बढ़ चुका है, इसलिए कुछ नहीं किया गया। फिर से देखें।

device_replay_turn = रीप्ले: { $name } की बारी
device_replay_ended = यह खेल यहीं तक खेला गया है।
device_pause = रोकें
device_play = चलाएँ
device_to_the_end = आखिर तक

device_players = { $players }, राउंड { $round }
device_this_game = इस खेल की फ़ाइल
device_choose_a_save = pasa की सेव की हुई फ़ाइल चुनें, जिसके नाम के आखिर में .pasa हो।
device_update = इंटरनेट चालू करके पेज रीलोड करें, या इस पेज की सबसे नई कॉपी लें।
device_ask_again = नई कॉपी माँगें। या कंप्यूटर पर { $command } चलाएँ: जहाँ तक फ़ाइल ठीक है, वहाँ तक का खेल बच सकता है।
