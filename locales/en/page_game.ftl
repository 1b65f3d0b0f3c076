## A game. The first five stand side by side in a phone's top bar.

page_sound = Sound
page_read_aloud = Voice
page_log = Log
page_rules = Rules
page_menu = Menu
page_earlier = Show earlier events
page_board = Board
page_this_turn = This turn
page_skip = Skip
page_bank = Bank
page_leading = In the lead
page_keeps_card = Has a card against jail
page_danger = A high rent
page_bid_in_steps = Bid for me, a step at a time, up to this
page_hint = Hint
page_thinking = The computer is thinking…
page_your_dice = Throw, and tap what each die shows.
page_first_die = The first die
page_second_die = The second die
page_put_right = Put right
page_undo_advice = For a wrong throw or a wrong answer.
page_less = Less
page_more_cash = More
page_deal = Deal
page_deal_with = Deal with
page_pick_sites = Tap the sites that you want and those that you would give, and add cash to either side.

## The menu.

page_pace = Pace
page_pace_relaxed = Relaxed
page_pace_normal = Normal
page_pace_quick = Quick
page_reading_aloud = Each turn will be read aloud.
page_no_voice = This device has no English voice of its own, so it cannot read aloud. You can add one in its settings, under text-to-speech.
page_explain = Explain each new thing
page_say_notes = Say which notes to hand over
page_seats = Seats
page_show_link = Show the link and code
page_undo_last = Undo the last move
page_finish_game = Finish the game
page_go_back = Go back

## What a first game explains, each once.

page_no_more_tips = No more tips
page_tip_race = Tap the die, and your token moves as far as the die shows. Reach the goal to win.
page_tip_ladder = Stop at the foot of a ladder, and you climb to its top.
page_tip_snake = Stop on a snake's head, and you slide down to its tail.
page_tip_penalty = Stop on a red square, and you go back a little way.
page_tip_exact_finish = To win you must land right on the goal, so too big a throw does not move.
page_tip_bounce = Throw too many at the end, and you go to the goal and back by the rest.
page_tip_start_on = A token starts only on the right number, so try again next turn.
page_tip_six_again = Throw a six, and you throw again.
page_tip_third_six = Three sixes in a row are too many, and send you back.
page_tip_knock_back = Stop on someone's token, and it goes back to the start.
page_tip_business = Go round the board, buy sites and collect rent: the richest player wins.
page_tip_entry = A token leaves the start only with a high throw, so try again next turn.
page_tip_buying = Buy a site, and whoever stops on it later pays you rent.
page_tip_rent = Stop on someone else's site, and you pay them rent.
page_tip_salary = Each time you go all the way round, the bank pays you.
page_tip_card = Some squares give a card, and you do what it says.
page_tip_jail = Jail costs you some money or some turns, and then you play on.
page_tip_held = In jail, throw a double to get out, or pay the bail.
page_tip_jail_card = Keep this card: it gets you out of jail once, for nothing.
page_tip_pot = Fines and fees go into a pot, and whoever stops here takes it.
page_tip_tax = Income tax takes a share of the rent that you have earned.
page_tip_house = A house costs money now, and brings more rent later.
page_tip_double = When both dice show the same, you throw again.
page_tip_debt = When cash runs short, your sites can raise it; if they cannot, you are out.
page_tip_auction = In an auction anyone may bid, and the highest bid gets the site.
page_tip_set = Enough cities of one colour make a set, which earns double rent.
page_tip_mortgage = A mortgage brings cash now, but the site earns no rent until it is redeemed.
page_tip_deal = Players can swap sites and cash, but only if both say yes.

## A game that is over.

page_rematch = Rematch
page_lobby = Lobby
page_new_game = New game
page_undo = Undo
page_last_game = The last game
page_review = Luck or choices?
page_reviewing = Working it out…
page_see_board = See the board
page_try_from_here = Try from here
page_try_alone = Try against bots
page_share_result = Share as a picture
page_record = The family's record
