use super::{FRIEND, PRIZE, RING};
use crate::support::{Sandbox, TWO, mentions, report};

#[test]
fn each_mistake_is_named_with_its_cure() {
    let (sandbox, ring) = (Sandbox::new(), RING.replace("CARDS", PRIZE));
    let card = |card: &str| RING.replace("CARDS", &format!("{{ text = \"A card\", {card} }}"));
    let based = |rest: &str| format!("game = \"business\"\nname = \"Ours\"\nbased_on = {rest}");
    let no_cards = ring
        .split("chance = [")
        .next()
        .unwrap()
        .replace("name = \"Ring\"", "name = \"Ring\"\nbased_on = \"metro-boxed\"");
    for (text, wanted) in [
        (RING.replace("CARDS", ""), ["has 0 cards", "1 to 64"]),
        (RING.replace("CARDS", &format!("{PRIZE},").repeat(65)), ["has 65 cards", "1 to 64"]),
        (
            card("go_to = \"Goa\", forward = true, via_start = true"),
            ["forward cannot stand beside via_start", "Remove one"],
        ),
        (card("pay = 100, forward = true"), ["forward goes only with go_to", "Remove it"]),
        (card("go_to = \"Goa\", rent_times = 2"), ["rent_times goes only with go_to_nearest", "Remove it"]),
        (card("go_to_nearest = \"station\""), ["No service is in a group", "Write \"stations\""]),
        (card("go_to_nearest = \"stations\", rent_times = 0"), ["out of range", "1 to 10"]),
        (card("jail_free = false"), ["exactly one effect", "jail_free"]),
        (
            ring.replace("[700]", "[700], pair = \"East\", pair_rent = 500"),
            ["group cannot stand beside pair", "Remove one"],
        ),
        (ring.replace("group = \"Stations\", ", ""), ["group_rents goes only with group", "Remove it"]),
        (ring.replace("[700]", "700"), ["list of 1 to 7", "[600, 1200, 2400]"]),
        (ring.replace("[700]", "[750]"), ["750 is not a multiple", "700 or 800"]),
        (ring.clone() + "jail_doubles = true", ["jail_turns is 0", "such as 3"]),
        (based("\"classic\"\n[rules]\npot = true"), ["no free square", "make pot false"]),
        (based(&format!("\"classic\"\n[chance]\n2 = {FRIEND}")), ["shuffled deck can be kept", "[[chance]]"]),
        (based(&format!("\"metro-boxed\"\n[chance]\n2 = {PRIZE}")), ["no card for 3", "[chance]"]),
        (no_cards, ["inherited Chance deck leads to \"Mumbai\"", "[[chance]]"]),
    ] {
        sandbox.write("town.toml", text);
        mentions(&sandbox.refusal("boards check town.toml", 1), &wanted);
    }
    mentions(&sandbox.refusal(&format!("business {TWO} --rule pot=true"), 2), &["no free square"]);
}

#[test]
fn a_list_replaces_the_whole_deck_and_is_printed_as_it_plays() {
    let sandbox = Sandbox::new();
    sandbox.write("town.toml", "game = \"business\"\nname = \"Town\"\nbased_on = \"metro\"\n[[chance]]\ntext = \"Off\"\ngo_to = \"Pune\"\nforward = true");
    let printed = sandbox.text("boards show town.toml", "");
    mentions(&printed, &["chance = [ { text = \"Off\", go_to = \"Pune\", forward = true }, ]", "[chest]"]);
    sandbox.write("again.toml", &printed);
    assert_eq!(sandbox.text("boards show again.toml", ""), printed);
}

#[test]
fn the_odds_say_what_they_take_for_granted() {
    mentions(&Sandbox::new().text("odds business --board metro-boxed", ""), &["equally likely", "paid at once"]);
    assert!(report("odds business --board metro")["assumption"].is_null());
}
