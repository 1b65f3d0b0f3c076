// Tomorrow's game is tonight's, with the latest deeds.

/** @import { Device } from "./support/device.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Party } from "./support/party.js";
import { FILE, Phone } from "./support/site.js";

const REAL_DICE = "We have the board and dice";

/** In the editor. @type {(device: Device, rent: string) => Promise<void>} */
async function correctIndore(device, rent) {
  await device.tap(/^Indore/);
  await device.page.getByRole("textbox", { name: "Rent ₹", exact: true }).fill(rent);
  await device.tap("Done");
}

/** In a lobby. @type {(device: Device, rounds: string) => Promise<void>} */
async function limitRounds(device, rounds) {
  await device.tap("House rules");
  await device.page.getByLabel("Round limit").fill(rounds);
  await device.tap("Use these rules");
  await device.page.locator("dialog").waitFor({ state: "detached" });
}

/** @type {(device: Device, board: string, rounds: string) => Promise<void>} */
async function seesLobby(device, board, rounds) {
  await device.page.locator(".lobby .chosen b").getByText(board).waitFor();
  await device.page.locator(".lobby .facts div", { hasText: "Round limit" }).getByText(rounds).waitFor();
  assert.ok(await device.page.getByRole("switch", { name: REAL_DICE }).isChecked());
}

/** Starts a game with real dice, in which the first player lands on Indore. @type {(device: Device, rent: string) => Promise<void>} */
async function landOnIndore(device, rent) {
  await device.tap(/^Start/);
  await device.throwDice(2, 4);
  await device.sees("Indore is for sale");
  await device.sees(new RegExp(`₹${rent}\\b`));
}

/** @param {Device} device */
async function finish(device) {
  await device.tap("Menu", "Finish the game", "Finish");
  await device.page.locator(".result").waitFor();
}

test("on the site, the family's own deeds, dice and house rules come back by every way to a game", () =>
  Phone.use(async (phone, host) => {
    const tab = await phone.open(host.url);
    await tab.tap(tab.link("Make your own board"), /^Business from the box/);
    await correctIndore(tab, "250");
    const editor = tab.page.url();
    await tab.goHome();
    await tab.tap(tab.link(REAL_DICE), "Add a player", "Add player");
    await limitRounds(tab, "17");
    await seesLobby(tab, "Our Boxed", "17");
    await landOnIndore(tab, "250");
    await finish(tab);
    const finished = tab.page.url();

    // A child's game comes between.
    await tab.goHome();
    await tab.startRaceForTwo();
    for (const card of [/^Our Boxed/, REAL_DICE]) {
      await tab.page.goto(host.url);
      await tab.tap(tab.link(card));
      await seesLobby(tab, "Our Boxed", "17");
    }

    for (const [way, rent] of [
      ["New game", "350"],
      ["Rematch", "450"],
    ]) {
      await tab.page.goto(editor);
      await correctIndore(tab, rent);
      await tab.page.goto(finished);
      await tab.tap(way);
      await tab.sees("This game has your latest changes");
      await seesLobby(tab, "Our Boxed", "17");
      await landOnIndore(tab, rent);
    }

    await tab.page.goto(editor);
    await tab.tap("House rules…");
    await tab.page.getByLabel("Round limit").fill("23");
    await tab.tap("Done", "Play");
    await tab.button(/^Start/).waitFor();
    await tab.tap("House rules");
    assert.equal(await tab.page.getByLabel("Round limit").inputValue(), "23");
  }));

test("a server's front page proposes the last game, and a room takes in a correction", () =>
  Party.hold(async (party) => {
    const asha = await party.arrive();
    await asha.tap(asha.page.getByLabel(REAL_DICE));
    await party.makeRoom(asha, "Asha", /^Business from the box/);
    await limitRounds(asha, "13");
    await asha.page.goto(party.server.url);
    await asha.tap("Make a room");
    await seesLobby(asha, "Business from the box", "13");

    await asha.page.goto(`${party.server.url}/#boards`);
    await asha.tap(/^Business from the box/);
    await correctIndore(asha, "250");
    const editor = asha.page.url();
    await asha.page.goto(party.server.url);
    await asha.sees("only at this address");
    await asha.inspect();
    await asha.tap("Make a room");
    await seesLobby(asha, "Our Boxed", "13");
    await limitRounds(asha, "17");
    await seesLobby(asha, "Our Boxed", "17");
    const room = asha.page.url();

    await asha.page.goto(editor);
    await correctIndore(asha, "350");
    await asha.page.goto(room);
    await asha.sees("This game has your latest changes");
    await seesLobby(asha, "Our Boxed", "17");
    await party.share(asha, "Ravi");
    await landOnIndore(asha, "350");
  }));

test("the set-ups of the first version come with a copy", () =>
  Phone.use(async (phone) => {
    const tab = await phone.open(FILE);
    await tab.bringIn(fileURLToPath(new URL("../site/copy-set-ups-v1.json", import.meta.url)));
    await tab.aim("Done");
    await Promise.all([tab.page.waitForEvent("load"), tab.button("Done").click()]);
    await tab.tap(tab.link(REAL_DICE));
    await seesLobby(tab, "Our Boxed", "17");
  }));
