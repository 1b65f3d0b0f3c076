// Keeping one's seat, sharing a phone, and what the host can do about the others'.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Party } from "./support/party.js";

const RACE = "race --player Asha --player Ravi --dice 1,2,3,4,5,6".split(" ");

test("a bot stands in for a player, who takes the seat back", () =>
  Party.hold(async (party) => {
    const [asha, ravi] = await party.race();
    await asha.tap("Menu", "Let a bot play for Ravi", "Close", "Throw");
    await ravi.sees("Ravi is on 2.");
    await ravi.tap("Take seat back for Ravi");
    await asha.sees("Ravi is playing again");
    await asha.tap("Throw");
    await ravi.tap("Throw");
    await asha.sees("Ravi is on 6.");
  }));

test("a seat moves to a new phone by a link that works once", () =>
  Party.hold(async (party) => {
    const [asha, old] = await party.race();
    await asha.tap("Menu", "Change phone for Ravi");
    const link = await asha.page.getByLabel("Link", { exact: true }).inputValue();
    await asha.inspect();
    await party.restart();
    const phone = await party.arrive({}, link);
    await old.sees("Ravi's seat has moved");
    await asha.page.getByRole("dialog").waitFor({ state: "detached" });
    await asha.tap("Throw");
    await Promise.all([phone.sees("Your turn, Ravi"), old.sees("Waiting for Ravi")]);
    assert.equal(new URL(phone.page.url()).hash, "");

    old.expectsFailedRequests = true;
    await old.page.goto(link);
    await old.sees("That code has been used");
    await phone.tap("Throw");
    await old.sees("Ravi is on 2.");
  }));

test("one phone is passed round, and its link is copied without a clipboard", () =>
  Party.hold(async (party) => {
    const phone = await party.makeRoom(await party.arrive(), "Asha", /^Race/);
    assert.equal(await phone.page.evaluate(() => "clipboard" in navigator), false);
    const link = await phone.page.getByLabel("Link", { exact: true }).inputValue();
    await phone.tap("Copy", "Share this device");
    await phone.page.getByLabel("Their name").press("ControlOrMeta+V");
    assert.equal(await phone.page.getByLabel("Their name").inputValue(), link);
    await phone.page.getByLabel("Their name").fill("Ravi");
    await phone.tap("Add player");
    await phone.sees("Ravi");

    await party.start(RACE);
    for (const name of ["Asha", "Ravi", "Asha"]) {
      await phone.sees(`Your turn, ${name}`);
      await phone.tap("Throw");
    }
    await phone.sees("Asha is on 4.");
  }));

test("a link to no room says so", () =>
  Party.hold(async (party) => {
    const phone = await party.arrive();
    phone.expectsFailedRequests = true;
    await phone.page.goto(`${party.server.url}/?room=gone`);
    await phone.sees("There is no such room");
    await phone.inspect();
  }));

test("a player who opens another's Change phone link is asked first", () =>
  Party.hold(async (party) => {
    const [asha, ravi] = await party.race();
    await ravi.tap("Menu", "Change phone for Ravi");
    const link = await ravi.page.getByLabel("Link", { exact: true }).inputValue();
    const { step } = await party.look();
    await asha.page.goto(link);
    await asha.sees("This link moves Ravi's seat to this device");
    await asha.inspect();
    await asha.tap("No, leave it");
    assert.equal((await party.look()).step, step);
    await asha.page.goto(link);
    await asha.tap("Take it too");
    await ravi.sees("Ravi's seat has moved");
  }));

test("someone who was removed joins again, corrects their name, and is no longer told that they watch", () =>
  Party.hold(async (party) => {
    const asha = await party.makeRoom(await party.arrive(), "Asha", /^Race/);
    const ravi = await party.join(await party.arrive(), "Rvi");
    await asha.tap("Remove: Rvi");
    await ravi.sees("You are only watching now");
    await party.join(ravi, "Rvi");
    assert.equal(await ravi.page.getByText("You are only watching now").count(), 0);
    await ravi.tap("Rename: Rvi");
    await ravi.page.getByLabel("Name", { exact: true }).fill("Ravi");
    await ravi.tap("OK");
    await asha.button("Remove: Ravi").waitFor();
  }));
