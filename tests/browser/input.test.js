// Fingers, keys, ears and screen readers.

/** @import { Device } from "./support/device.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { LAPTOP, SETTLE_MS } from "./support/device.js";
import { Party } from "./support/party.js";

/** Asha's first throw takes her to Delhi. The bot cannot start. */
const AGAINST_BOT = "business --player Asha --bot normal --dice 4,6,1,1,1,1,1,1".split(" ");

/** @type {(party: Party, device: Device) => Promise<Device>} */
async function alone(party, device) {
  await party.makeRoom(device, "Asha", /^Business buy/i);
  await party.start(AGAINST_BOT);
  return device;
}

test("the keyboard alone plays, and each turn is announced", () =>
  Party.hold(async (party) => {
    const laptop = await alone(party, await party.arrive(LAPTOP));
    const { page } = laptop;
    /** @type {(label: string) => Promise<void>} */
    const pressFocused = async (label) => {
      await page.locator("button:focus:not([aria-disabled])", { hasText: label }).waitFor();
      await pause(SETTLE_MS);
      await page.keyboard.press("Enter");
    };
    await pressFocused("Throw");
    await page.locator("[aria-live]", { hasText: /Your turn, Asha.*Asha throws 4 \+ 6.*Delhi is for sale/ }).waitFor();
    await page.keyboard.press("Tab");
    await pressFocused("Decline");
    await page.locator("[aria-live]", { hasText: /Waiting for Samosa.*Your turn, Asha/ }).waitFor();
    assert.match(await page.title(), /^Your turn/);
    await pressFocused("Throw");
    await laptop.sees("Electric Company is for sale");
  }));

test("the focus comes back from a sheet, and a turn does not take it from the top bar", () =>
  Party.hold(async (party) => {
    const asha = await party.makeRoom(await party.arrive(LAPTOP), "Asha", /^Race/);
    const hasFocus = (/** @type {string} */ name) => asha.button(name).and(asha.page.locator(":focus")).waitFor();
    await asha.tap("House rules");
    const ravi = await party.join(await party.arrive(), "Ravi");
    await asha.sees("Ravi");
    await asha.page.keyboard.press("Escape");
    await hasFocus("House rules");

    await party.start("race --player Asha --player Ravi --dice 1,2,3,4".split(" "));
    await asha.tap("Throw", "Menu", "Show the link and code", "Close");
    await hasFocus("Menu");
    await ravi.tap("Throw");
    await asha.sees("Your turn, Asha");
    await hasFocus("Menu");
  }));

test("a drag that ends outside a sheet loses nothing that was typed", () =>
  Party.hold(async (party) => {
    const laptop = await party.makeRoom(await party.arrive(LAPTOP), "Asha", /^Business buy/i);
    const { page } = laptop;
    await laptop.tap("House rules");
    const field = page.getByLabel(/^Starting cash/);
    await field.fill("9,000");
    const { x, y } = await laptop.aim(field);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(20, y, { steps: 4 });
    await page.mouse.up();
    assert.equal(await field.inputValue(), "9,000");
    await laptop.tap("Use these rules");
    await laptop.sees("₹9,000");

    // A sheet with nothing to lose closes at a click beside it.
    await laptop.tap("Rules");
    await laptop.aim("Close");
    await page.mouse.click(20, y);
    await page.getByRole("dialog").waitFor({ state: "detached" });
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

    await phone.tap("Sound", "Throw", /^Decline/);
    await phone.sees("Round 3");
    assert.equal(await buzzedSince(), false);
  }));
