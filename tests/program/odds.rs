//! The odds as a teacher gets them: charts, spreadsheets and sweeps.

use serde_json::json;

use crate::support::{Sandbox, has, mentions, report};

/// With the heading as the first.
fn rows(sheet: &str) -> Vec<Vec<String>> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(sheet.as_bytes())
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

#[track_caller]
fn close(cell: &str, wanted: f64) {
    assert!((cell.parse::<f64>().unwrap() - wanted).abs() < 1e-12, "{cell} is not {wanted}");
}

/// `trap.toml`, which is left only by so many sixes in a row.
fn with_trap(sixes: u32) -> Sandbox {
    let jumps: String = (1..6 * sixes).filter(|from| from % 6 != 0).map(|from| format!("{from} = 0\n")).collect();
    let sandbox = Sandbox::new();
    sandbox.write("trap.toml", format!("game = 'race'\nname = 'Trap'\nrules.goal = {}\n[jumps]\n{jumps}", 6 * sixes));
    sandbox
}

/// Of 1,296 games to a goal of 3, 1,152 end in the first round, 143 in the second and one in the third. Square 1 takes
/// a 1, and square 2 a 2 or two 1s.
const TINY: &str = "odds race --rule goal=3";

#[test]
fn a_tiny_race_is_charted_as_worked_out_on_paper() {
    mentions(
        &Sandbox::new().text(TINY, ""),
        &[
            "takes 1 round,",
            "█ 88.89% 88.89% shortest, likeliest, median",
            "11.03% 99.92%",
            "over 2 0.08%",
            "16.7 19.4 100",
        ],
    );
    let figures = json!({"shortest_rounds": 1, "median_rounds": 1, "p90_rounds": 2, "listed_rounds": 3, "beyond": 0.0});
    has(&report(TINY), figures);
}

#[test]
fn jumps_go_by_the_names_that_their_board_has_for_them() {
    let [classic, snakes] =
        ["classic", "snakes"].map(|board| Sandbox::new().text(&format!("odds race --board {board}"), ""));
    mentions(&classic, &["↓ a penalty square", "11 to 6"]);
    assert!(!classic.contains("snake") && !classic.contains("ladder") && !snakes.contains("enalt"));
    // No snake leads back to the start, so only a first throw of 1 climbs the first ladder.
    mentions(&snakes, &["Ladders", "1 to 38 █████ 16.7%", "Snakes", "98 to 78", "takes 7 rounds"]);
}

#[test]
fn a_trap_says_what_is_beyond_the_chart() {
    mentions(
        &with_trap(6).text("odds race --board trap.toml", ""),
        &["takes 6 rounds", "median is over 10,000", "over 10000"],
    );
    mentions(&with_trap(20).text("odds race --board trap.toml", ""), &["no chart: <0.01% of games end within 10,000"]);
}

#[test]
fn every_text_fits_the_page() {
    let sandbox = with_trap(5);
    for args in [
        "race --board snakes",
        "race --rule goal=1",
        "race --rule goal=1000 --rule players=4",
        "race --board trap.toml",
        "race --board trap.toml --sweep goal=6,12,18,24,30",
        "race --sweep finish=reach,exact",
        "business --sweep rent_percent=0,10,100,500,1000",
    ] {
        let text = sandbox.text(&format!("odds {args}"), "");
        assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
    }
}

#[test]
fn the_whole_sheet_has_a_figure_to_a_row() {
    let rows = rows(&Sandbox::new().text(&format!("{TINY} --csv"), ""));
    assert_eq!(rows[0], ["setting", "table", "item", "measure", "value"]);
    let figure = |place: [&str; 3]| &rows.iter().find(|row| row[1..4] == place).unwrap()[4];
    close(figure(["run", "", "expected_rounds"]), (1152.0 + 2.0 * 143.0 + 3.0) / 1296.0);
    close(figure(["lengths", "2", "chance"]), 143.0 / 1296.0);
    close(figure(["squares", "2", "visit_chance"]), 7.0 / 36.0);
}

#[test]
fn one_table_has_a_figure_to_a_column_and_a_sweep_adds_its_rule() {
    let table = |args: &str| rows(&Sandbox::new().text(&format!("{TINY} --csv --table {args}"), ""));
    let squares = table("squares");
    assert_eq!(squares[0], ["position", "visit_chance", "jump_to"]);
    assert_eq!(squares[4..], [["3", "1.0", ""]]);

    let lengths = table("lengths --sweep players=2,3");
    assert_eq!(lengths[0], ["players", "rounds", "chance", "within"]);
    assert_eq!(lengths[4][..2], ["3", "1"]);
    close(&lengths[4][2], 26.0 / 27.0);

    let summary = table("summary --sweep goal=1,2");
    assert_eq!((summary.len(), &summary[0][..3]), (3, &["goal", "win", "draw"].map(String::from)[..]));
    close(&summary[1][2], 1.0);
    close(&summary[2][2], 26.0 / 36.0);
}

#[test]
fn a_sweep_works_out_each_value_as_a_rule_would() {
    for (command, key, [first, second]) in [
        ("odds race --board snakes", "players", [2, 4]),
        ("odds race --rule goal=5", "goal", [20, 60]),
        ("odds business", "rent_percent", [10, 30]),
    ] {
        let sweep = report(&format!("{command} --sweep {key}={first},{second}"));
        assert_eq!((&sweep["rule"], &sweep["runs"][1]["value"]), (&json!(key), &json!(second)));
        has(&sweep["runs"][1], report(&format!("{command} --rule {key}={second}")));
    }
}

#[test]
fn a_sweep_of_business_shows_only_what_changes() {
    let text = |sweep: &str| Sandbox::new().text(&format!("odds business --sweep {sweep}"), "");
    mentions(&text("rent_percent=0,10"), &["Share of throws is the same", "rent_percent 0% 10%", "10 Delhi never"]);
    mentions(&text("salary=500,1000"), &["same shares, rents and paybacks", "pasa simulate"]);
}

#[test]
fn a_squares_name_cannot_become_a_formula() {
    let sandbox = Sandbox::new();
    sandbox.write("town.toml", sandbox.text("boards show classic", "").replace("Goa", "=1+1"));
    let sheet = |flags: &str| rows(&sandbox.text(&format!("odds business --board town.toml --csv {flags}"), ""));
    assert_eq!(sheet("--table squares")[36][..2], ["35", "'=1+1"]);
    assert_eq!(sheet("").last().unwrap()[2], "35 =1+1");
}

#[test]
fn a_refusal_names_the_cause_and_the_way_out() {
    let sandbox = Sandbox::new();
    let wall: String = (11..=16).map(|from| format!("{from} = 0\n")).collect();
    sandbox.write("wall.toml", format!("game = 'race'\nname = 'Wall'\nrules.goal = 20\n[jumps]\n1 = 20\n{wall}"));
    for (args, parts) in [
        ("race --sweep players", &["KEY=A,B,C"][..]),
        ("race --sweep players=2,9", &["players=9", "8"]),
        ("race --sweep salary=500", &["salary", "goal"]),
        ("race --board wall.toml --sweep goal=10,19", &["goal=19", "cannot be finished", "another goal"]),
        ("race --csv --json", &["--csv", "--json"]),
        ("race --table lengths", &["--csv"]),
        ("race --table lengths --json", &["--table", "--json"]),
        ("race --csv --table rounds", &["summary, lengths, squares"]),
        ("business --csv --table lengths", &["--table squares", "pasa simulate"]),
    ] {
        mentions(&sandbox.refusal(&format!("odds {args}"), 2), parts);
    }
}
