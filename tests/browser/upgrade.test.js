// A phone and a room that were last used with the first release.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Party } from "./support/party.js";

const FIXTURES = new URL("../rooms/v1/", import.meta.url);

test("the name, the silence, the last room and the seat that were stored go on working", () =>
  Party.hold(async (party) => {
    await party.restart(() => cpSync(FIXTURES, party.server.home, { recursive: true }));
    const { room, tokens } = JSON.parse(readFileSync(new URL("tokens.json", FIXTURES), "utf8")).playing;
    const stored = { name: "Ravi", quiet: true, lastRoom: room, [`key:${room}`]: { token: tokens[1], device: 10 } };
    const items = Object.entries(stored).map(([topic, value]) => [`pasa:${topic}`, JSON.stringify(value)]);
    const phone = await party.arrive({ storageState: party.storageWith(Object.fromEntries(items)) });

    assert.equal(await phone.page.getByLabel("Your name").inputValue(), "Ravi");
    await phone.tap(phone.page.getByRole("link", { name: "Back to your last room" }));
    assert.equal(await phone.isOn("Sound"), false);
    await phone.tap("Take seat back for Ravi");
    await phone.sees("Ravi is playing again");
  }));
