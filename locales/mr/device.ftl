device_title = कोण कोण खेळणार?
device_heading = नवा खेळ
device_add_players =
    { $missing ->
        [1] आणखी एक खेळाडू आल्यावर
       *[other] आणखी { $missing } खेळाडू आल्यावर
    }
device_stale = खेळ पुढे गेला आहे, म्हणून काही केलं नाही. पुन्हा पाहा.

device_replay_turn = रिप्ले: { $name } यांचा डाव
device_replay_ended = हा खेळ इथपर्यंतच झाला आहे.
device_pause = थांबवा
device_play = चालवा
device_to_the_end = शेवटी जा

device_players = { $players }, फेरी { $round }
device_this_game = हा खेळ
device_choose_a_save = pasa ॲपने सेव्ह केलेली फाइल निवडा. तिच्या नावाच्या शेवटी .pasa असतं.
device_update = इंटरनेट चालू असताना रीलोड करा, किंवा या पेजची नवी कॉपी मिळवा.
device_ask_again = नवी कॉपी मागा. कॉम्प्युटरवर { $command } चालवल्यास बिघाडाच्या आधीच्या चाली सेव्ह होतात.
