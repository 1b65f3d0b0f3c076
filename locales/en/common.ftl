# What the language calls itself.
language_name = English

## Lists. $others is all but the last item, with commas between.

list_and = { $others } and { $last }
list_or = { $others } or { $last }
list_empty = none

## What things are called.

game_business = Business
game_race = Race
edition_title = { $game } ({ $edition })
deck_chance = Chance
deck_chest = Community Chest

# The computer as a player in Race.
rival = Computer
bot_easy = Easy bot
bot_easy_plays = Buys and builds whenever it has the cash.
bot_miser = Miser bot
bot_miser_plays = Never buys.
bot_normal = Normal bot
bot_normal_plays = Buys when a site should earn more than it costs.
bot_hard = Hard bot
bot_hard_plays = Plays each choice out hundreds of times.

round_number = Round { $round }
round_of_limit = Round { $round } of { $limit }
throw_label = Throw

## Either game.

nothing_happened = Nothing has happened yet.
recap_heading = { $title }, resumed in round { $round }
undone_throw = Took back { $name }'s throw of { $faces }.
undone_finish = Took back the finish.
undone_bots =
    { $count ->
        [one] That also takes back 1 computer move.
       *[other] That also takes back { $count } computer moves.
    }
undone_dice = The same dice will come again.
game_is_over = The game is over.
game_moved_on = The game has moved on in the meantime.
move_not_now = That move cannot be made now.
move_not_stored = The move could not be saved ({ $cause }), so it was not made. Try again.
faces_needed = This game uses real dice. Say what they show.
faces_not_wanted = In this game the program throws the dice.
nothing_to_undo = There is nothing to undo: no one has made a move yet.

# For a person who gives no name.
nickname =
    { $number ->
        [1] Tiger
        [2] Peacock
        [3] Elephant
        [4] Mongoose
        [5] Monkey
        [6] Lion
        [7] Camel
       *[8] Rabbit
    }
