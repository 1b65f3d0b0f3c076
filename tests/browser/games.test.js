// Two phones and a watcher play each game to its end.

/** @import { Locator } from "playwright-core" */
/** @import { Device } from "./support/device.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP } from "./support/device.js";
import { Party } from "./support/party.js";

const MARKUP = "<img src=x onerror=alert(1)><b>Ravi</b>";
const PLAYERS = ["--player", "Asha", "--player", MARKUP];

/** @type {(party: Party, edition: RegExp) => Promise<Device[]>} */
async function gather(party, edition) {
  const host = await party.arrive();
  await host.sees("Choose a game");
  await host.inspect();
  await party.makeRoom(host, "Asha", edition);
  const guest = await party.arrive(
    { colorScheme: "dark" },
    await host.page.getByLabel("Link", { exact: true }).inputValue(),
  );
  await guest.sees("Join the game");
  await guest.inspect();
  await party.join(guest, MARKUP);
  await party.arrive({ reducedMotion: "no-preference", ...(edition.test("Race") ? {} : LAPTOP) });
  await everyoneSees(party, MARKUP);
  return party.devices;
}

/** @type {(party: Party, ...texts: string[]) => Promise<void>} */
async function everyoneSees({ devices }, ...texts) {
  for (const device of devices) {
    for (const text of texts) await device.sees(text);
    await device.page.waitForFunction(() => document.getAnimations().length === 0);
    await device.inspect();
    assert.equal(await device.page.locator("main img").count(), 0);
  }
}

/** @type {(device: Device, opener: string | RegExp | Locator, text: string | RegExp) => Promise<void>} */
async function looksAt(device, opener, text) {
  await device.tap(opener);
  await device.page.getByRole("dialog").getByText(text).first().waitFor();
  await device.inspect();
  await device.tap("Close");
}

test("Race, through a reload and a restart, and then a rematch", () =>
  Party.hold(async (party) => {
    const [asha, ravi, watcher] = await gather(party, /^Race/);
    // Asha throws nine sixes, to 54. Ravi lands on 11 and goes back to 6, then throws seven twos, to 20.
    const dice = [6, 5, 2, 2, 2, 2, 2, 2, 2].flatMap((his) => [6, his]);
    await party.start(["race", ...PLAYERS, "--dice", dice.join()]);

    await party.play(4);
    await everyoneSees(party, "goes back 5 to 6");
    assert.equal(await watcher.button("Throw").count(), 0);
    await ravi.page.reload();
    await looksAt(ravi, "Log", "Asha throws 6.");
    await party.play(5);
    await party.restart();
    await looksAt(asha, asha.tile(0), "5 throws, 0 penalties, 20 to go");

    await party.play(Infinity);
    await everyoneSees(party, "Asha wins!", "position 54", "position 20");
    await asha.tap("Rematch");
    await watcher.sees("Waiting for Asha");
    assert.equal((await party.play(1)).ask?.player, 1);
  }));

test("Business, with a purchase, rent, a card, a sale and a bankruptcy", () =>
  Party.hold(async (party) => {
    const [asha, ravi, watcher] = await gather(party, /^Business buy/i);
    await looksAt(asha, "Add a bot", "Easy");
    await looksAt(asha, "Change game", "Snakes and Ladders");
    await asha.tap("House rules");
    await asha.page.getByLabel(/^Starting cash/).fill("7,000");
    await asha.tap("Use these rules");
    await ravi.sees("₹7,000");
    const dice = "4,6 4,6 3,3 4,4 4,4 5,6 2,3 1,3 1,2 4,4 1,2 1,3 4,4 1,1 1,2 2,2 1,1".replaceAll(" ", ",");
    await party.start(["business", ...PLAYERS, "--rule", "starting_cash=7000", "--dice", dice]);

    // Asha buys Delhi for 6,000, and Ravi pays her 600 there.
    await asha.tap("Throw");
    await asha.button("Decline ₹1,000 fine").waitFor();
    await everyoneSees(party, "Delhi is for sale");
    await asha.tap(/^Buy Delhi/);
    await ravi.tap("Throw");
    await watcher.sees("₹1,600");
    await watcher.sees("₹6,400");
    await looksAt(ravi, /^Delhi\..*Owned by Asha/, "₹600");
    await looksAt(ravi, "Rules", "Everyone starts with ₹7,000");
    await looksAt(asha, "Menu", "Finish the game");

    // Her Community Chest card for 6 brings 2,000, and he pays 200 at the Club.
    await asha.tap("Throw");
    await everyoneSees(party, "Receive ₹2,000");
    await ravi.page.reload();
    await ravi.tap("Throw");
    await asha.sees("₹6,200");
    await party.restart();

    // She cannot raise Air India's 10,500. He pays 1,500 at Community Chest for an 11.
    await asha.tap("Throw");
    await ravi.tap("Throw");
    await watcher.sees("₹4,700");

    // She pays 1,000 at Community Chest for a 5, and he buys Cochin for 3,000.
    await asha.tap("Throw");
    await ravi.tap("Throw", /^Buy Cochin/);
    await watcher.sees("₹2,600");
    await watcher.sees("₹1,700");

    // She buys Mysore for 2,500, which leaves 100. He crosses Start to Income Tax, which on no rent is nothing.
    await asha.tap("Throw", /^Buy Mysore/);
    await ravi.tap("Throw");
    await watcher.sees("₹3,200");

    // She is fined 1,000 for Goa, and must sell: Mysore raises 1,200. He goes to Jail, and pays 1,500.
    await asha.tap("Throw", /^Decline/, "Sell…");
    await asha.sees("A sale is final");
    await asha.inspect();
    await asha.tap(/^Sell Mysore raises ₹1,200/);
    await ravi.tap("Throw");

    // With 300, her salary and Delhi's 3,000 she has 4,800 at Chance, where an 8 costs 3,000. So Delhi is sold for her.
    await asha.tap("Throw");
    await ravi.sees("Asha sells Delhi");
    // He misses a turn. She goes to Jail too, which leaves her 300, and misses hers. He declines Electric Company for
    // free, and wins 2,500 at Community Chest with a 4. She cannot pay the fine for Chandigarh.
    await asha.tap("Throw");
    await ravi.tap("Throw", /^Decline/, "Throw");
    await asha.tap("Throw");
    await everyoneSees(party, `${MARKUP} wins!`, "Asha went bankrupt", "₹7,200, 1 title card", "Delhi: ₹600 in rent");
  }));
