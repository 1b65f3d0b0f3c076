// One phone keeps the bank beside a real board.

/** @import { Device } from "./support/device.js" */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { keepOrder } from "./support/order.js";
import { Party } from "./support/party.js";
import { FILE, Phone } from "./support/site.js";

const MEERA = "मीराबाई लक्ष्मीनारायण श्रीवास्तव";
const NARROW = { viewport: { width: 320, height: 600 } };

/** @type {(device: Device, ...texts: string[]) => Promise<void>} */
async function reads(device, ...texts) {
  for (const text of texts) await device.sees(text);
  await device.inspect();
}

/** @type {(device: Device, group: string, name: string) => Promise<void>} */
function choose(device, group, name) {
  return device.tap(device.page.getByRole("group", { name: group, exact: true }).getByRole("radio", { name }));
}

test("a banker's game with an auction, a deal, a correction and an undo resumes in the terminal", () =>
  Phone.use(async (phone) => {
    const tab = await phone.open(FILE, NARROW);
    const { page } = tab;
    await tab.tap(tab.link("We have the board and dice"), /^Rename/);
    await page.getByLabel("Name", { exact: true }).fill("Asha");
    await tab.tap("OK", "Add a player");
    await page.getByLabel("Their name").fill(MEERA);
    await tab.tap("Add player");
    await keepOrder(tab);
    await tab.tap(/^Start/);

    // An ordinary turn: two faces and an answer.
    await tab.throwDice(2, 4);
    await reads(tab, "Put Asha's token on Indore (square 6).");
    await tab.tap(/^Buy Indore/);
    await tab.sees("Asha buys Indore");
    assert.equal(await page.getByText("Notes from").filter({ visible: true }).count(), 0);
    await tab.tap("Menu", page.getByLabel("Say which notes"), "Close");
    await reads(tab, "Notes from Asha to the bank: 1×₹1,000, 1×₹500.");

    await tab.throwDice(3, 5);
    await tab.tap(/^Decline/, "Enter the result…");
    await choose(tab, "Sold to", "Asha");
    await page.getByRole("spinbutton").fill("30000");
    await tab.tap("OK");
    await reads(tab, "Asha is ₹6,500 short.");
    await page.getByRole("spinbutton").fill("2000");
    await tab.tap("OK");
    await reads(tab, "Your turn, Asha");

    await tab.tap("Offer a deal…", /^Jaipur ₹/);
    await page.getByLabel("Cash, of ₹25,000").fill("3500");
    await tab.sees(`${MEERA} gives ₹3,500.`);
    await tab.tap("Both agree");
    await reads(tab, `${MEERA} pays Asha ₹3,500 for the deal.`);

    await tab.tap("Put right…", /^Move cash/);
    await page.getByRole("spinbutton").fill("500");
    await tab.inspect();
    await tab.tap("OK");
    await tab.sees("A correction: Asha pays the bank ₹500");
    await page.reload();
    await tab.tap("Put right…", /^Move a token/);
    await choose(tab, "Whose token", MEERA);
    await page.getByLabel("Square").selectOption("10 · Delhi");
    await tab.tap("OK");
    await reads(tab, "token is now on Delhi");
    await tab.tap("Put right…", /^Undo/);
    await tab.sees("Took back the correction of a token.");

    assert.deepEqual(await page.locator(".player .score").allInnerTexts(), ["₹24,500", "₹21,500"]);
    writeFileSync(join(phone.folder, "copy.pasa"), await tab.saveCopy());
    const lines = phone.terminal("resume copy.pasa --json").trim().split("\n");
    const { players } = JSON.parse(lines.findLast((line) => line.includes('"ask"')) ?? "").state;
    assert.deepEqual(
      players.map((/** @type {Record<string, unknown>} */ one) => [one.cash, one.square, one.sites, one.paid_to_bank]),
      [
        [24500, "Indore", ["Indore"], 3500],
        [21500, "Jaipur", ["Jaipur"], 0],
      ],
    );
  }));

test("in a room, each phone gives its own dice, and the host enters the rest for all", () =>
  Party.hold(async (party) => {
    const asha = await party.arrive();
    await asha.tap(asha.page.getByLabel("We have the board and dice"));
    await party.makeRoom(asha, "Asha", /^Business from the box/);
    const ravi = await party.join(await party.arrive(), "Ravi");
    await ravi.sees("You play with your own board and dice.");
    await keepOrder(asha);
    await asha.tap(/^Start/);
    await asha.throwDice(2, 4);
    await asha.tap(/^Decline/, "Enter the result…", "OK");
    await ravi.sees("Your turn, Ravi");
    assert.equal(await ravi.button("Put right…").count(), 0);

    await asha.tap("Put right…", /^Move cash/);
    await asha.page.getByRole("spinbutton").fill("250");
    await asha.tap("OK");
    await ravi.sees("A correction: Ravi pays the bank ₹250, and has ₹24,000.");
    await ravi.tap(ravi.page.locator(".faces").first().getByRole("button", { name: "3" }));
    const five = await ravi.aim(ravi.page.locator(".faces").last().getByRole("button", { name: "5" }));
    await ravi.touch(five);
    await ravi.touch(five);
    await reads(asha, "Put Ravi's token on Jaipur (square 8).");
    assert.equal((await party.look()).ask?.question, "buy");
  }));
