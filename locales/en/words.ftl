### The words that are typed. A language lists its own for each, with commas between and the usual one first. Each has at
### most four words, and may be typed before or after a site, a name or a sum. The English always works too.
### The nukta and the spelling of a nasal make no difference.

word_throw = throw
word_buy = buy
word_decline = decline
word_yes = yes
word_no = no
word_build = build, build house, build hotel, build a house, build a hotel, build a house on, build a hotel on, build house on, build hotel on, build on
word_skip = skip
word_bid = bid
word_pass = pass
word_pay = pay, pay bail
word_wait = wait
word_use_card = use card, use the card, use my card
word_card = card
word_accept = accept, accept it
word_refuse = refuse, refuse it
word_bankrupt = bankrupt
word_sites = sites
word_sell = sell, sell a building
word_sell_house = sell house, sell a house, sell a house on, sell house on
word_sell_hotel = sell hotel, sell the hotel, sell the hotel on, sell hotel on
word_mortgage = mortgage, mortgage a site
word_redeem = redeem
word_offer = offer, make an offer
word_ask = ask
word_to = to
word_send = send
word_back = back
word_transfer = transfer
word_place = place
word_deed = deed
word_result = result
word_continue = continue
word_show = show
word_board = board
word_log = log
word_rules = rules
word_help = help
word_hint = hint
word_undo = undo
word_finish = finish
word_quit = quit
word_turn = turn, next turn
word_round = round
word_all = all

# Not synonyms, but the numbers from one, in order.
word_numbers = one, two, three, four, five, six, seven, eight
