## The headings under which forms list the house rules.

rule_group_starting = Starting
rule_group_moving = Moving
rule_group_money = Money
rule_group_buying = Buying and selling
rule_group_rent_and_houses = Rent and houses
rule_group_dice_and_jail = Dice and jail
rule_group_ending = Ending

## Each house rule's label, and what it means.

rule_starting_cash = Starting cash
rule_starting_cash_meaning = What each player starts with.
rule_salary = Salary
rule_salary_meaning = Paid for landing on the start or passing it.
rule_entry_throw = Throw needed to start
rule_entry_throw_meaning = The total needed to leave the start. With 2, everyone starts at once.
rule_decline_fine = Fine for not buying
rule_decline_fine_meaning = The fine for not buying an unsold city. 0 is no fine.
rule_fine_on_services = Fine on services too
rule_fine_on_services_meaning = Whether not buying a service is fined too.
rule_rent_percent = Rent, of the price
rule_rent_percent_meaning = Rent, as a percentage of the price.
rule_house_rent_percent = Rent with a house
rule_house_rent_percent_meaning = Rent with a house, as a percentage of the price.
rule_house_after_crossings = Crossings before a house
rule_house_after_crossings_meaning = Crossings of the start that a player needs before building.
rule_house_cost = Cost of a house
rule_house_cost_meaning = What a house costs.
rule_bail = Bail
rule_bail_meaning = Paid in jail.
rule_income_tax_percent = Income tax, of rent earned
rule_income_tax_percent_meaning = Income tax, as a percentage of all the rent earned.
rule_sale_percent = Sale value, of the price
rule_sale_percent_meaning = What the bank pays for a site, as a percentage of the price.
rule_last_player_standing = Play until one is left
rule_last_player_standing_meaning = Whether the others play on after a bankruptcy.
rule_max_rounds = Round limit
rule_max_rounds_meaning = The game ends after this round. 0 is no limit.
rule_smallest_note = Smallest note
rule_smallest_note_meaning = Notes go down to this one: 100, 50, 10, 5 or 1.
rule_small_change = Small change
rule_small_change_meaning = Whether the starting cash comes with ten of each small note.
rule_set_size = Cities in a set
rule_set_size_meaning = This many cities of one colour double their rents. 0 is no sets.
rule_build_needs_set = Building needs a set
rule_build_needs_set_meaning = Whether only the cities of a set can be built on.
rule_build_when = When to build
rule_build_when_meaning = "landing" is on the city that you land on; "turn" is anywhere, before your throw.
rule_mortgages = Mortgages
rule_mortgages_meaning = Whether sites are mortgaged and redeemed, instead of being sold for good.
rule_redeem_percent = Interest on a mortgage
rule_redeem_percent_meaning = What redeeming costs on top of the mortgage, as a percentage of it.
rule_auctions = Auctions
rule_auctions_meaning = Whether a site that is not bought is auctioned. There is then no fine.
rule_trades = Deals between players
rule_trades_meaning = Whether players can trade sites and cash.
rule_doubles = Doubles
rule_doubles_meaning = Whether a double earns another throw, and a third goes to jail.
rule_jail_turns = Turns in jail, without bail
rule_jail_turns_meaning = In jail, pay the bail or miss this many turns. 0 is no choice: pay, and miss one.
rule_entry_for_all = One start opens for all
rule_entry_for_all_meaning = Whether everyone moves on any throw, once anyone has left the start.
rule_tax_once = Rent is taxed once
rule_tax_once_meaning = Whether income tax counts only the rent earned since the last time.
rule_even_building = Even building
rule_even_building_meaning = Whether the cities of one colour take and sell their buildings in turn.
rule_jail_visits = Visits to jail are free
rule_jail_visits_meaning = Whether only being sent to jail puts a player in it.
rule_jail_doubles = A double opens the jail
rule_jail_doubles_meaning = Whether a player in jail throws for a double on each of those turns.
rule_pot = A pot on the free square
rule_pot_meaning = Whether fines, taxes and fees are kept for whoever next stops on a free square.
rule_max_players = Most players
rule_max_players_meaning = How many can sit down, from 2 to 8.

## The value of a house rule.

rule_value_none = none
rule_value_any_throw = any
rule_value_percent = { $percent }%
rule_value_on = yes
rule_value_off = no
rule_value_landing = on landing
rule_value_turn = before the throw

## The house rules of an edition that are not those of the built-in $model. $key is what a file calls the rule.

rule_differences =
    { $is_classic ->
        [yes] Rules that differ from classic:
       *[no] Rules that differ from { $model }:
    }
rule_difference = { $label }: { $value }
