### Race.

race_ask_throw =
    { $again ->
        [yes] { $name } throws again.
       *[no] { $name }'s turn.
    }
race_starts = { $name } starts on position 0.
race_throws = { $name } throws { $face }.
race_overshoots = That would pass the goal, so { $name } stays put and needs exactly { $needs } more.
race_waits = { $name } needs a { $faces } to start, and stays put.
race_bounces = That is too many: { $name } bounces off { $goal }, back to { $to }.
race_throws_again = A six! { $name } gets another throw.
race_third_six =
    { $stays ->
        [yes] A third six! { $name } stays on { $to }, and the turn is over.
       *[no] A third six! { $name } goes back to { $to }, and the turn is over.
    }
race_knocks = { $name } lands on { $from }, and knocks { $other } back to the start.
race_goes_back = { $name } lands on { $from }, a penalty square, and goes back { $by } to { $to }.
race_slides = { $name } lands on a snake, and slides down from { $from } to { $to }.
race_climbs = { $name } lands on a ladder, and climbs up from { $from } to { $to }.
race_last_throws =
    { $count ->
        [one] { $name } has reached the goal! { $others } gets a last throw, to catch up.
       *[other] { $name } has reached the goal! { $others } each get a last throw, to catch up.
    }
# Scripts look for these very words in English.
race_position = Player { $name } is on position { $position }
    .page = { $name } is on { $position }.
race_score = on { $position }
race_so_far = So far
race_summary =
    { $throws ->
        [one] 1 throw
       *[other] { $throws } throws
    }, { $penalties ->
        [one] 1 penalty
       *[other] { $penalties } penalties
    }, { $to_go } to go
race_summary_with_ladders =
    { $throws ->
        [one] 1 throw
       *[other] { $throws } throws
    }, { $snakes ->
        [one] 1 snake
       *[other] { $snakes } snakes
    }, { $ladders ->
        [one] 1 ladder
       *[other] { $ladders } ladders
    }, { $to_go } to go

## On the track.

race_start = Start
race_goal = Goal
race_jump_origin = from { $from }
race_legend_penalty =
    { $snakes ->
        [yes] < snake
       *[no] < penalty square
    }
race_legend_ladder = > ladder
race_legend_goal = | goal ({ $goal })

## The rules.

race_rules_start = { $players } players start on position 0. The goal is { $goal }.
race_rules_round = In a round, each player throws one die and moves forward by it.
race_rules_jump = from { $from } to { $to }
race_rules_penalties =
    { $snakes ->
        [yes] A move that ends on a snake's head slides down it: { $jumps }. Passing over one costs nothing.
       *[no] A move that ends on a penalty square goes back: { $jumps }. Passing over one costs nothing.
    }
race_rules_ladders = A move that ends at a ladder's foot climbs it: { $jumps }.
race_rules_start_on = A token on 0 stays there until its player throws a { $faces }, which is their move.
race_rules_six_again = A six gives another throw, even if it could not be moved.
race_rules_third_six =
    The third six of a turn is not moved. It ends the turn, and the token goes back to { $restarts ->
        [yes] 0
       *[no] where the turn began
    }.
race_rules_knock_back = A move that ends on other tokens, after any jump, sends them back to 0. The goal is safe.
race_rules_reach = Reaching or passing { $goal } wins.
race_rules_exact = Reaching exactly { $goal } wins. A throw that would pass it does not move.
race_rules_bounce = Reaching exactly { $goal } wins. A throw that would pass it goes there, and back by the rest.
race_rules_first_wins = The first to get there wins at once.
race_rules_draw = The round is always played to its end. Several who get there in the same round draw.

## Each house rule's label, what it means, and its values.

rule_goal = Goal
rule_goal_meaning = The position to reach.
rule_players = Players
rule_players_meaning = How many play.
rule_finish = Too big a last throw
rule_finish_meaning = What happens when a throw would pass the goal.
rule_finish_value =
    { $word ->
        [exact] stays put
        [bounce] bounces back
       *[reach] still wins
    }
rule_first_wins = First one home wins
rule_first_wins_meaning = The game ends at once. Without this, the others finish the round, and can draw.
rule_start_on = Throw needed to start
rule_start_on_meaning = A token waits on the start until this comes up.
rule_start_on_value =
    { $word ->
        [any] any throw
        [six] a 6
        [one_or_six] a 1 or a 6
       *[other] a 1
    }
rule_six_again = A six throws again
rule_six_again_meaning = Whoever throws a six gets another throw.
rule_third_six = Three sixes in a row
rule_third_six_meaning = What the third six of a turn does, if a six throws again.
rule_third_six_value =
    { $word ->
        [cancels] lose the turn
        [restarts] back to start
       *[plays] play on
    }
rule_knock_back = Knock others back
rule_knock_back_meaning = Land on someone's token, and it goes back to the start.

## An edition's oddities.

race_chained_jumps =
    { $count ->
        [one] Warning: The jump from { $squares } ends where another begins. A move takes only the first.
       *[other] Warning: The jumps from { $squares } end where others begin. A move takes only the first.
    }

## Putting a game with real dice right.

race_place_advice = The token is only put there: nothing else changes.
race_placed = A correction: { $name }'s token is now on { $to }.
race_place_undone = Took back the correction of { $name }'s token.
race_place_before_goal = Only a throw reaches the goal. Choose a square from 0 to { $last }.
race_place_on_jump = No token stays on { $square }, which leads to { $to }. Choose the square where it stops.
race_place_out_of_reach = No throws can bring a token to { $square }. Choose another square.
