// Every device tells the whole turn, for as long as its pace allows.

/** @import { Device } from "./support/device.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Party } from "./support/party.js";

/** @param {Device} device */
async function story({ page }) {
  return (await page.locator(".sentences > p").allInnerTexts()).join("\n");
}

test("a card, bail and forced sales are all told to screen readers", () =>
  Party.hold(async (party) => {
    const asha = await party.makeRoom(await party.arrive(), "Asha", /^Business buy/i);
    const ravi = await party.join(await party.arrive({ viewport: { width: 320, height: 568 } }), "Ravi");
    const flags = "--player Asha --player Ravi --rule bail=10000 --dice 4,6,1,1,1,2,1,1,1,2";
    await party.start(`business ${flags}`.split(" "));
    // Delhi and BEST leave her 5,500. At Community Chest, a 3 sends her to Jail. They sell for 3,000 and 1,700.
    await party.play(7);
    await asha.tap("Sell…");
    const sheet = asha.page.locator(".sheet-body");
    await sheet.getByText("₹4,500").waitFor();
    // That leaves only Delhi, which is sold for her.
    await asha.tap(sheet.getByRole("button", { name: /^Sell BEST/ }));
    await sheet.waitFor({ state: "detached" });

    await ravi.sees("Your turn, Ravi");
    const whole =
      /Asha throws 1 \+ 2.*Community Chest.*Go to Jail.*must sell.*sells BEST.*sells Delhi.*₹10,000 in bail.*miss/s;
    for (const device of [asha, ravi]) assert.match(await story(device), whole);
    await ravi.inspect();
    await ravi.page.reload();
    await ravi.sees("Your turn, Ravi");
    assert.match(await story(ravi), whole);
  }));

// No one can start. At normal pace that takes 450 ms for the dice, 550 for saying so, and 250 before the next turn.
for (const [pace, turn] of /** @type {const} */ ([
  ["Relaxed", 2125],
  ["Quick", 375],
])) {
  test(`a turn at the pace ${pace} lasts ${turn} ms, also after a reload, and a tap skips to the present`, () =>
    Party.hold(async (party) => {
      const phone = await party.makeRoom(await party.arrive({ reads: true }), "Asha", /^Business buy/i);
      await phone.tap("Add a bot", /^Easy/, "Add a bot", /^Hard/, "Menu", pace, "Close");
      await party.start("business --player Asha --bot easy --bot hard --dice 1,1,1,2,1,3".split(" "));
      const { step } = await party.look();
      await phone.page.reload();
      await phone.aim("Throw");

      // The page's clock stands still, and moves only as the test says.
      await phone.page.clock.install();
      await phone.page.clock.pauseAt(Date.now() + 5000);
      await phone.button("Throw").dispatchEvent("click");
      await party.after(step + 2);
      await phone.sees("Asha throws");
      await phone.page.clock.runFor(turn - 30);
      assert.match(await story(phone), /^Asha throws 1 \+ 1.*Asha cannot move/s);
      await phone.page.clock.runFor(60);
      await phone.sees("Laddu throws 1 + 2");

      await phone.page.clock.runFor(150);
      await phone.page.locator(".middle").dispatchEvent("click");
      await phone.sees("Mirchi throws 1 + 3");
      await phone.sees("Your turn, Asha");
    }));
}
