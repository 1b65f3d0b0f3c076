// The review of a game, a second try, and the family's record.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Party } from "./support/party.js";
import { FILE, Phone } from "./support/site.js";

const NARROW = { viewport: { width: 320, height: 600 } };
const LONG_NAME = "मीराबाई_लक्ष्मीनारायण_श्रीवास्तव";

/** The second player pays ₹25,000 for Indore, and loses. */
const BLUNDER = `throw\nbuy\nthrow\nbuy\ncontinue\nthrow\nwait
offer {"to": 0, "give": {"cash": 25000}, "take": {"sites": ["Indore"]}}\naccept\n${"\n".repeat(200)}`;

test("a review names a blunder, shows the board, and starts a second try that leaves the game as it was", () =>
  Phone.use(async (phone) => {
    const game = "--board evening --rule max_rounds=6 --dice 2,4,4,6,1,2 --seed 1 --save game.pasa";
    phone.terminal(`business --player Asha --player ${LONG_NAME} ${game}`, BLUNDER);
    const tab = await phone.open(FILE, NARROW);
    await tab.bringIn(join(phone.folder, "game.pasa"));
    await tab.tap("Luck or choices?");
    await tab.sees("Chance of winning, turn by turn");
    await tab.sees("Choices to think about again");
    await tab.inspect();

    await tab.tap(tab.page.locator(".swing-mark text").first());
    await tab.page.locator(".look-back .board").waitFor();
    for (const drawer of ["Are the dice fair?", "The family's record"]) await tab.tap(tab.page.getByText(drawer));
    await tab.sees("1 won, of 1");
    await tab.inspect();

    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.tap("Share as a picture")]);
    const picture = readFileSync(await download.path());
    assert.deepEqual([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)], ["PNG", 1080]);

    await tab.tap(tab.button("Try against bots").first());
    await tab.sees(`Your turn, ${LONG_NAME}`);
    await tab.sees("Round 2");
    await tab.page.reload();
    await tab.play(1);
    await tab.goHome();
    assert.deepEqual(await tab.page.locator(".listed a").allInnerTexts(), ["Go on", "See the result"]);
  }));

test("in a room, a guest's review gives way to a rematch, and is found again in the menu", () =>
  Party.hold(async (party) => {
    const [asha, ravi] = await party.race();
    await party.play(4);
    await asha.tap("Menu", "Finish the game", "Finish");
    await ravi.tap("Luck or choices?");
    await ravi.sees("It was all luck");
    await ravi.inspect();
    await asha.tap("Rematch");
    await ravi.page.locator("dialog").waitFor({ state: "detached" });
    await ravi.tap("Menu", /^The last game/, "Luck or choices?");
    await ravi.sees("These chances are exact.");
  }));
