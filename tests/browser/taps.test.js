// Real touches that land on something which was not there when they were aimed.

/** @import { Locator } from "playwright-core" */
/** @import { Device } from "./support/device.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/device.js";
import { Party } from "./support/party.js";

const BETWEEN_TAPS_MS = 200;

/** @typedef {{x: number, y: number}} Point */

/** @type {(point: Point, control: Locator) => Promise<void>} */
async function comesUnder(point, control) {
  const isThere = (/** @type {Element} */ element, /** @type {Point} */ { x, y }) =>
    element.contains(document.elementFromPoint(x, y));
  await until(() => control.evaluate(isThere, point), `${control} under the finger`);
}

/**
 * Taps a button twice. The second tap arrives when `victim` lies under the finger, and must be ignored.
 * @type {(device: Device, name: string | RegExp, victim: Locator) => Promise<void>}
 */
async function doubleTap(device, name, victim) {
  const [point, time] = [await device.aim(name), Date.now()];
  await device.touch(point, time);
  assert.equal(await device.wasIgnored(), false, `the first tap on ${name}`);
  await comesUnder(point, victim);
  await device.touch(point, time + BETWEEN_TAPS_MS);
  assert.equal(await device.wasIgnored(), true, `the second tap on ${name}`);
}

test("a double tap in the lobby starts nothing, and removes one player", () =>
  Party.hold(async (party) => {
    const phone = await party.arrive({ viewport: { width: 360, height: 560 } });
    const [{ page }, start] = [phone, phone.button(/^Start/)];
    await page.getByLabel("Your name").fill("Asha");
    await phone.choose(/^Business buy/i);
    await doubleTap(phone, "Make a room", start);
    party.room = new URL(page.url()).searchParams.get("room") ?? "";

    await phone.tap("House rules");
    await doubleTap(phone, "Use these rules", start);
    await phone.tap("Change game");
    await doubleTap(phone, "Choose", start);
    await phone.tap("Share this device");
    await page.getByLabel("Their name").fill("Ravi");
    await doubleTap(phone, "Add player", start);

    await phone.tap("Add a bot", /^Easy/, "Add a bot", /^Hard/);
    await doubleTap(phone, "Remove: Laddu", phone.button("Remove: Mirchi"));
    await doubleTap(phone, "Menu", page.getByRole("dialog"));
    await phone.sees("Seats");

    const { started, seats } = await party.look();
    assert.deepEqual([started, seats.map(({ name }) => name)], [false, ["Asha", "Ravi", "Hard bot"]]);
  }));

test("a double tap in a game buys nothing, and throws once", () =>
  Party.hold(async (party) => {
    const phone = await party.makeRoom(await party.arrive(), "Asha", /^Business buy/i);
    await party.share(phone, "Ravi");
    await party.start("business --player Asha --player Ravi --dice 1,1,4,6,1,1".split(" "));
    const { step } = await party.look();

    // Asha cannot start, so Ravi's Throw comes just where hers was.
    const [point, time] = [await phone.aim("Throw"), Date.now()];
    await phone.touch(point, time);
    await phone.sees("Your turn, Ravi");
    await phone.touch(point, time + BETWEEN_TAPS_MS);
    assert.equal(await phone.wasIgnored(), true);

    const buy = phone.button(/^Buy Delhi/);
    await doubleTap(phone, "Throw", buy);
    await phone.tap("Menu", "Finish the game");
    await doubleTap(phone, "Go back", buy);
    const view = await party.look();
    assert.deepEqual([view.step, view.ask?.question], [step + 2, "buy"]);
  }));

test("a tap meant for Throw does not start a rematch", () =>
  Party.hold(async (party) => {
    const asha = await party.makeRoom(await party.arrive({ reads: true }), "Asha", /^Race/);
    const ravi = await party.join(await party.arrive(), "Ravi");
    await party.start("race --player Asha --player Ravi --rule goal=6 --dice 1,6".split(" "));
    const point = { ...(await asha.aim("Throw")), x: 60 };
    await asha.tap("Throw");
    await asha.page.evaluate(() => {
      const stamp = () => Object.assign(window, { replacedAt: Date.now() });
      new MutationObserver(stamp).observe(/** @type {Node} */ (document.querySelector("main")), { childList: true });
    });
    await ravi.tap("Throw");
    await comesUnder(point, asha.button("Rematch"));
    await asha.touch(point, Number(await asha.page.evaluate("replacedAt")) + BETWEEN_TAPS_MS);
    assert.equal(await asha.wasIgnored(), true);
    assert.deepEqual((await party.look()).end?.winners, [1]);
  }));

test("quick taps that are meant all count", () =>
  Party.hold(async (party) => {
    const phone = await party.makeRoom(await party.arrive(), "Asha", /^Race/);
    const [rules, menu] = [await phone.aim("Rules"), await phone.aim("Menu")];
    await phone.touch(menu);
    const [close, time] = [await phone.aim("Close"), Date.now()];
    // What a tap has uncovered somewhere else is ready at once.
    await phone.touch(close, time);
    await phone.touch(rules, time + BETWEEN_TAPS_MS);
    assert.equal(await phone.wasIgnored(), false);
    await phone.tap("Close");

    // Nor does another's doing guard what it has left in its place.
    await phone.aim("Menu");
    await party.join(await party.arrive(), "Ravi");
    await phone.sees("Ravi");
    await phone.touch(menu);
    assert.equal(await phone.wasIgnored(), false);
  }));
