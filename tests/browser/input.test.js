// Fingers, keys, ears and screen readers.

/** @import { Device } from "./support/device.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP } from "./support/device.js";
import { Party } from "./support/party.js";

/** Asha's first throw takes her to Delhi. The bot cannot start. */
const AGAINST_BOT = "business --player Asha --bot normal --dice 4,6,1,1,1,1,1,1".split(" ");

/** @type {(party: Party, device: Device) => Promise<Device>} */
async function alone(party, device) {
  await party.makeRoom(device, "Asha", /^Business Buy/);
  await party.start(AGAINST_BOT);
  return device;
}

test("a second tap does not buy what the first one threw for", () =>
  Party.hold(async (party) => {
    const phone = await alone(party, await party.arrive());
    const { step } = await party.look();
    // Whatever button is first is tapped twice: now, and at the very moment that Buy takes its place.
    await phone.button("Throw").click({ trial: true });
    await phone.page.evaluate(() => {
      const first = () => /** @type {HTMLElement} */ (document.querySelector(".answer"));
      const watcher = new MutationObserver(() => {
        if (!first().textContent?.startsWith("Buy")) return;
        watcher.disconnect();
        first().click();
      });
      watcher.observe(document.body, { childList: true, subtree: true });
      first().click();
      first().click();
    });
    await phone.tap(/^Decline/);
    const view = await party.after(step + 1);
    assert.deepEqual([view.step, view.ask?.state.players[0].cash], [step + 3, 14_000]);
  }));

test("the keyboard alone plays, and each turn is announced", () =>
  Party.hold(async (party) => {
    const laptop = await alone(party, await party.arrive(LAPTOP));
    const { page } = laptop;
    /** @type {(label: string) => Promise<void>} */
    const pressFocused = async (label) => {
      await page.locator("button:focus:not([aria-disabled])", { hasText: label }).waitFor();
      await page.keyboard.press("Enter");
    };
    await pressFocused("Throw");
    await page.locator("[aria-live]", { hasText: /Asha throws 4 \+ 6.*Your turn, Asha\. Delhi is for sale/ }).waitFor();
    await page.keyboard.press("Tab");
    await pressFocused("Decline");
    await page.locator("[aria-live]", { hasText: /Waiting for Normal bot.*Your turn, Asha/ }).waitFor();
    assert.match(await page.title(), /^Your turn/);
    await pressFocused("Throw");
    await laptop.sees("Electric Company is for sale");
  }));

test("a phone buzzes when the turn comes to it, unless that is turned off", () =>
  Party.hold(async (party) => {
    const phone = await alone(party, await party.arrive());
    await phone.page.evaluate(() => {
      navigator.vibrate = () => document.body.toggleAttribute("data-buzzed", true);
    });
    const buzzedSince = () =>
      phone.page.evaluate(() => {
        const buzzed = document.body.hasAttribute("data-buzzed");
        document.body.removeAttribute("data-buzzed");
        return buzzed;
      });
    await phone.tap("Throw", /^Decline/);
    await phone.sees("Round 2");
    assert.equal(await buzzedSince(), true);

    await phone.tap("Menu");
    await phone.page.getByLabel("Chime and buzz").uncheck();
    await phone.tap("Close", "Throw", /^Decline/);
    await phone.sees("Round 3");
    assert.equal(await buzzedSince(), false);
  }));
