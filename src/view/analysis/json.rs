//! Simulations and odds as JSON.

use serde_json::{Value, json};

use super::odds::assumption;
use crate::engine::business::Board;
use crate::engine::business::odds::SquareOdds;
use crate::engine::race::Track;
use crate::engine::race::odds::RaceOdds;
use crate::engine::simulation::{Rate, Summary};
use crate::view::wording::text::merged;

pub fn summary(summary: &Summary) -> Value {
    let simulation = &summary.simulation;
    let won = |rate: &Rate| json!({"win_rate": rate.share, "ci95": [rate.low, rate.high]});
    let players = summary.players.iter().enumerate();
    let players = players
        .map(|(player, rate)| merged(json!({"bot": simulation.bots.get(player).map(|bot| bot.key())}), won(rate)));
    let lengths = summary
        .lengths
        .iter()
        .map(|(rounds, games)| json!({"from": rounds.start(), "to": rounds.end(), "games": games}));
    let common = json!({
        "games": simulation.games,
        "seed": simulation.seed,
        "turns": summary.turns,
        "unfinished": summary.unfinished,
        "rounds": {"median": summary.median_rounds, "p90": summary.p90_rounds, "mean": summary.mean_rounds},
        "players": players.collect::<Value>(),
        "seats": summary.seats.iter().map(won).collect::<Value>(),
        "lengths": lengths.collect::<Value>(),
    });
    let Some(board) = simulation.edition.board() else {
        return merged(
            common,
            summary.draws.map(|draws| json!({"draw_rate": draws.share, "draw_ci95": [draws.low, draws.high]})).into(),
        );
    };
    let bankruptcies = summary
        .bankruptcies
        .iter()
        .map(|&(cause, count)| json!({"cause": cause.key(), "count": count, "share": summary.share_of(cause)}));
    let sites = summary.sites.iter().map(|site| {
        json!({
            "name": board.name(site.site),
            "price": board.title(site.site).price.0,
            "purchases_per_game": site.purchases_per_game,
            "rent_per_purchase": site.rent_per_purchase,
            "return": site.share_of_price,
            "auction_price": site.auction_price,
        })
    });
    let dealings = summary.dealings.map(|dealings| {
        json!({
            "auctions_per_game": dealings.auctions_per_game,
            "auction_sales_per_game": dealings.auction_sales_per_game,
            "bid_share_of_price": dealings.bid_share_of_price,
            "offers_per_game": dealings.offers_per_game,
            "deals_per_game": dealings.deals.per_game,
            "games_with_a_deal": dealings.deals.games,
            "houses_per_game": dealings.houses.per_game,
            "games_with_a_house": dealings.houses.games,
            "hotels_per_game": dealings.hotels.per_game,
            "games_with_a_hotel": dealings.hotels.games,
            "games_with_rent_for_all": dealings.rent_for_all,
        })
    });
    merged(
        common,
        json!({"bankruptcies": bankruptcies.collect::<Value>(), "sites": sites.collect::<Value>(), "dealings": dealings}),
    )
}

pub fn race_odds(track: &Track, odds: &RaceOdds) -> Value {
    let lengths = &odds.lengths;
    let listed = lengths
        .listed
        .iter()
        .map(|length| json!({"rounds": length.rounds, "chance": length.chance, "within": length.within}));
    let squares = (0..=track.rules().goal).map(|position| {
        let chance = odds.visits.as_ref().map(|chances| chances[position as usize]);
        json!({"position": position, "visit_chance": chance, "jump_to": track.jumps().get(&position)})
    });
    json!({
        "win": odds.win,
        "wins": odds.wins,
        "draw": odds.draw,
        "expected_rounds": odds.expected_rounds,
        "solo_rounds": odds.solo_rounds,
        "shortest_rounds": lengths.shortest,
        "likeliest_rounds": lengths.likeliest,
        "median_rounds": lengths.percentile(50),
        "p90_rounds": lengths.percentile(90),
        "listed_rounds": lengths.listed.len(),
        "beyond": lengths.beyond,
        "lengths": listed.collect::<Value>(),
        "squares": squares.collect::<Value>(),
    })
}

pub fn square_odds(board: &Board, squares: &[SquareOdds]) -> Value {
    let squares = squares.iter().map(|square| {
        json!({
            "position": square.position.index(),
            "name": board.name(square.position),
            "share": square.share,
            "expected_rent": square.expected_rent,
            "payback_throws": square.payback,
        })
    });
    json!({"squares": squares.collect::<Value>(), "assumption": assumption(board)})
}
