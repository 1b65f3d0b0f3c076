### What the page says beside its pictures.

# Each level's bots in turn: sweets, old coins, snacks and spices.
bot_names =
    { $level ->
        [easy] Laddu, Jalebi, Barfi, Kulfi, Peda, Halwa, Kheer, Rabri
        [miser] Kaudi, Damri, Dhela, Paisa, Chavanni, Athanni, Ikanni, Duanni
        [hard] Mirchi, Adrak, Elaichi, Jeera, Haldi, Laung, Kesar, Imli
       *[normal] Samosa, Dosa, Idli, Pakora, Dhokla, Papad, Chakli, Poha
    }
bot_level =
    { $level ->
        [easy] easy
        [miser] miser
        [hard] hard
       *[normal] normal
    }
room_face_chosen = { $name } has a new face.
room_face_spoken = Choose a face: { $name }
table_length =
    { $is_long ->
        [yes] About { $hours } hours for these players
       *[no]
            { $minutes ->
                [one] About a minute for these players
               *[other] About { $minutes } minutes for these players
            }
    }
table_limit = Stop after { $rounds } rounds: about { $minutes } minutes

## Questions.

table_entry =
    { $total ->
        [12] It takes 12 to start.
       *[other] It takes { $total } or more to start.
    }
table_sale_is_final = A sale is final.
table_bid_up_to = Up to { $price }
table_sell_buildings =
    { $count ->
        [one] Sell a building on { $sites }
       *[other] Sell { $count } buildings on { $sites }
    }

## Read aloud, for someone who cannot read the buttons.

table_guide_throw = Tap the dice.
table_guide = The green tick means: { $yes }. The red cross means: { $no }.

## What was not watched. $changes are those below, with commas between them.

recap_for = Meanwhile, for { $name }: { $changes }.
recap_received = { $received } received
recap_paid = { $paid } paid
recap_gained = { $site } gained
recap_went_to = { $site } went to { $name }
recap_sold = { $site } went to the bank
recap_refused = offer refused
recap_jailed = jail
recap_turn_missed = a turn missed
recap_jumped =
    { $is_up ->
        [yes] up { $way }
       *[no] back { $way }
    }
