device_title = কে কে খেলবেন?
device_heading = নতুন খেলা
device_add_players =
    { $missing ->
        [1] আর একজন এলেই
       *[other] আরও { $missing } জন এলেই
    }
device_stale = খেলা এগিয়ে গেছে, তাই কিছু করা হয়নি। আবার দেখুন।

device_replay_turn = রিপ্লে: খেলছেন { $name }
device_replay_ended = খেলাটা এই পর্যন্তই হয়েছে।
device_pause = থামান
device_play = চালান
device_to_the_end = শেষে যান

device_players = { $players }, রাউন্ড { $round }
device_this_game = এই খেলার
device_choose_a_save = pasa দিয়ে সেভ করা ফাইল বাছুন, যার নামের শেষে .pasa আছে।
device_update = ইন্টারনেট চালু রেখে রিলোড করুন, বা এই পেজের সবচেয়ে নতুন কপি নিন।
device_ask_again = নতুন একটা কপি চেয়ে নিন। কম্পিউটারে { $command } চালালে নষ্ট অংশের আগের খেলাটুকু বাঁচানো যায়।
