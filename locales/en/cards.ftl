### Shuffled decks in Business.

cards_draws = { $name } draws a { $deck } card: { $card }
cards_number = card { $number }
cards_all_kept = Every { $deck } card is being kept, so { $name } draws nothing.
cards_multiplied = The card makes it { $times } times the usual rent.

## With a real deck.

cards_ask = { $name } draws a { $deck } card. Which is it?
cards_find = Find the card
cards_field = Card
cards_meaning = name the card that was drawn, by its number or a word on it
cards_cue = its number or a word on it
cards_come_first = The card comes first: say which was drawn.
cards_number_needed = Give the number of the card that was drawn.
cards_is_kept = A player is keeping that card. Draw another.
