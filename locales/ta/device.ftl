device_title = யார் யார் ஆடுகிறீர்கள்?
device_heading = புது ஆட்டம்
device_add_players =
    { $missing ->
        [1] இன்னொருவர் சேர்ந்ததும்
       *[other] இன்னும் { $missing } பேர் சேர்ந்ததும்
    }
device_stale = ஆட்டம் முன்னே போய்விட்டதால் எதுவும் செய்யவில்லை. மீண்டும் பாருங்கள்.

device_replay_turn = ரீப்ளே: { $name } முறை
device_replay_ended = இந்த ஆட்டம் இதுவரைதான் நடந்திருக்கிறது.
device_pause = நிறுத்து
device_play = ஓட்டு
device_to_the_end = கடைசிக்கு

device_players = { $players }, ரவுண்ட் { $round }
device_this_game = இந்த ஆட்டம்
device_choose_a_save = pasa சேவ் செய்த ஃபைலைத் தேர்ந்தெடுங்கள்; அதன் பெயர் .pasa என்று முடியும்.
device_update = இன்டர்நெட் இருக்கும்போது ரீலோட் செய்யுங்கள், அல்லது இந்தப் பக்கத்தின் புதிய நகலை எடுங்கள்.
device_ask_again = புது நகல் கேளுங்கள். கம்ப்யூட்டரில், சேதத்துக்கு முன் உள்ளதை { $command } காப்பாற்றும்.
