// Reloads, lost Wi-Fi, lost replies and failed saves.

/** @import { Device } from "./support/device.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/device.js";
import { Party } from "./support/party.js";

const NOT_STORED = { kind: "unavailable", field: null, message: "That could not be saved." };

/** @param {Device} device */
async function logOf(device) {
  await device.tap("Log");
  const earlier = device.button("Show earlier events");
  const lines = device.page.getByRole("dialog").locator(".logged");
  while (await earlier.isVisible()) {
    const count = await lines.count();
    await device.tap(earlier);
    await until(async () => (await lines.count()) > count, "earlier events");
  }
  const log = await lines.allTextContents();
  await device.tap("Close");
  return log;
}

test("phones that stayed, reloaded and were offline have the same log, undo included", () =>
  Party.hold(async (party) => {
    const [asha, ravi] = await party.race();
    const watcher = await party.arrive();
    await watcher.sees("You are only watching.");
    await ravi.setOffline(true);
    await ravi.inspect();
    await asha.tap("Throw");
    await asha.sees("Waiting for Ravi");
    await asha.tap("Menu", "Undo the last move");
    await asha.sees("Took back Asha's throw of 1");

    await watcher.page.reload();
    await ravi.setOffline(false);
    for (const device of [ravi, watcher]) await device.sees("Took back Asha's throw of 1");
    const log = await logOf(asha);
    assert.match(log.join("\n"), /Asha throws 1.*Took back/s);
    assert.deepEqual([await logOf(ravi), await logOf(watcher)], [log, log]);
    await asha.tap("Throw");
    await ravi.sees("Your turn, Ravi");
  }));

test("all of a log of over a thousand events can be reached", () =>
  Party.hold(async (party) => {
    const THROWS = 440;
    const phone = await party.makeRoom(await party.arrive(), "Asha", /^Race/);
    await party.share(phone, "Ravi");
    await phone.tap("House rules");
    await phone.page.getByLabel(/^Goal/).fill("1000");
    await phone.tap("Use these rules");
    await party.start([
      "race",
      "--player",
      "Asha",
      "--player",
      "Ravi",
      "--rule",
      "goal=1000",
      "--dice",
      Array(THROWS).fill(2).join(),
    ]);
    const { token } = JSON.parse(await phone.page.evaluate(`localStorage["pasa:key:${party.room}"]`));
    await phone.page.goto(party.server.url);

    const { step } = await party.look();
    for (let made = 0; made < THROWS; made++) await party.server.answer(party.room, token, step + made, "throw");
    await phone.tap(phone.page.getByRole("link", { name: "Back to your last room" }));
    await phone.sees("Your turn, Asha");
    const log = await logOf(phone);
    assert.equal(log.filter((line) => line.endsWith("throws 2.")).length, THROWS);
    assert.ok(log.includes("Round 1") && log.length > 1000);
  }));

test("a phone that was offline through the end and a rematch learns who won, and the result stays reachable", () =>
  Party.hold(async (party) => {
    const [asha, ravi] = await party.race();
    await ravi.setOffline(true);
    await asha.tap("Throw");
    await asha.sees("Waiting for Ravi");
    await asha.tap("Menu", "Finish the game");
    await asha.sees("This round is not over: Ravi has yet to throw.");
    await asha.tap("Finish", "Rematch");
    await asha.sees("Your turn, Asha");

    await ravi.setOffline(false);
    await ravi.page.locator(".notice", { hasText: "Asha wins!" }).waitFor();
    for (const device of [asha, ravi]) {
      await device.tap("Menu", "The last game Asha wins!");
      await device.sees("The host finished the game early");
    }
    await ravi.inspect();
  }));

test("a request whose reply is lost is carried out once, and is not reported as failed", () =>
  Party.hold(async (party) => {
    const asha = await party.arrive();
    await asha.intercept({ type: "make_room" });
    await party.makeRoom(asha, "Asha", /^Race/);
    const ravi = await party.arrive();
    await ravi.intercept({ type: "join" });
    await party.join(ravi, "Ravi");
    assert.deepEqual(
      (await party.look()).seats.map(({ name }) => name),
      ["Asha", "Ravi"],
    );

    await party.start("race --player Asha --player Ravi --dice 1,2".split(" "));
    const { step } = await party.look();
    await asha.intercept({ type: "tap" });
    await asha.tap("Throw");
    await asha.sees("Waiting for Ravi");
    await asha.page.locator("#offline").waitFor({ state: "hidden" });
    assert.equal(await asha.page.locator(".trouble").count(), 0);
    assert.equal((await party.look()).step, step + 1);
  }));

test("the lot switch shows the truth after a failed save", () =>
  Party.hold(async (party) => {
    const phone = await party.makeRoom(await party.arrive(), "Asha", /^Race/);
    const lot = phone.page.getByRole("switch", { name: "Draw the order by lot" });
    await phone.intercept({ type: "set", refused: NOT_STORED });
    await phone.tap(lot);
    await phone.sees(NOT_STORED.message);
    assert.equal(await lot.isChecked(), false);
    await phone.tap(lot);
    await until(() => lot.isChecked(), "the switch");
    assert.equal((await party.look()).by_lot, true);
  }));

test("a Change phone that fails keeps its code, and can be tried again", () =>
  Party.hold(async (party) => {
    const [asha] = await party.race();
    await asha.tap("Throw", "Menu", "Change phone for Ravi");
    const link = await asha.page.getByLabel("Link", { exact: true }).inputValue();
    const phone = await party.arrive({}, party.server.url);
    await phone.intercept({ type: "claim", refused: NOT_STORED, ifLoading: true });
    await phone.page.goto(link);
    await phone.sees(NOT_STORED.message);
    assert.equal(phone.page.url(), link);
    await phone.tap("Try again");
    await phone.sees("Your turn, Ravi");
  }));

test("a throw that is tapped while the server is down is made once, when it is back", () =>
  Party.hold(async (party) => {
    const [asha, ravi] = await party.race();
    const { step } = await party.look();
    for (const device of [asha, ravi]) device.expectsFailedRequests = true;
    await party.server.kill();
    await asha.page.locator("#offline").waitFor();
    await asha.tap("Throw");
    await party.server.launch();
    await ravi.sees("Your turn, Ravi");
    assert.equal((await party.look()).step, step + 1);
  }));
