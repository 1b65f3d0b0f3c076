//! The boards in the data folder.

use serde_json::json;

use super::client::{Server, each};
use crate::support::{has, mentions};

const TOWN: &str = "game = \"business\"\nname = \"Malgudi\"\nbased_on = \"family\"\n";

#[test]
fn a_board_in_the_folder_is_offered_by_name_and_never_by_path_and_the_room_keeps_a_copy() {
    let mut server = Server::start();
    server.sandbox.write("home/boards/town.toml", TOWN);
    server.sandbox.write("home/boards/broken.toml", "game = ");
    server.sandbox.write("home/secret.toml", TOWN);
    let offers = each(&server.ask_outside(json!({"type": "welcome"})).json()["offers"], "id");
    assert_eq!(offers.as_array().unwrap()[8..], [json!("folder/town")]);

    let secret = server.sandbox.path("home/secret.toml");
    for board in ["../secret", "../secret.toml", "town.toml", secret.to_str().unwrap()] {
        let made = server.post("/api/rooms", "", json!({"game": "business", "name": "Asha", "board": board}));
        mentions(&made.refused(422), &["boxed or town"]);
        let job = json!({"type": "begin", "offer": format!("folder/{board}")});
        server.ask_outside(json!({"type": "editor", "job": job})).refused("not on offer");
    }

    let room = server.lobby(json!({"game": "business", "board": "Town"}), &["Asha", "Ravi"]);
    server.restart(|server| std::fs::remove_file(server.sandbox.path("home/boards/town.toml")).unwrap());
    let room = server.begin(room);
    has(&server.look(&room)["edition"], json!({"board": "own", "name": "Malgudi"}));
}

#[test]
fn a_file_is_imported_as_the_terminal_reads_it() {
    use base64::Engine;
    let server = Server::start();
    let import = |bytes: Vec<u8>| {
        let job =
            json!({"type": "import", "file": "town.toml", "base64": base64::prelude::BASE64_STANDARD.encode(bytes)});
        server.ask_outside(json!({"type": "editor", "job": job}))
    };
    let from_notepad =
        format!("\u{feff}{}", TOWN.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(import(from_notepad).json()["design"], import(TOWN.into()).json()["design"]);
    mentions(&import(TOWN.replace("family", "famly").into()).refused("town.toml:3"), &["Write \"family\"."]);
    import(vec![b'#'; 100_001]).refused("100 kB");
}
