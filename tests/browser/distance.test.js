// A public server, and a family that is far apart.

/** @import { Device } from "./support/device.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { until } from "./support/device.js";
import { Party } from "./support/party.js";
import { BadLine, behind, TIMEOUT_SECONDS } from "./support/proxy.js";

const NARROW = { viewport: { width: 320, height: 600 } };
const SHORT_RACE = `race --player Asha --player Ravi --dice ${Array(24).fill(6)}`.split(" ");

/** Asha and Ravi, in a Race in which every throw is a six. @param {Party} party */
async function race(party, second = {}) {
  const asha = await party.arrive(NARROW);
  await asha.tap(asha.page.getByRole("link", { name: /^With others/ }));
  await party.makeRoom(asha, "Asha", /^Race/);
  await party.join(await party.arrive(second), "Ravi");
  await party.start(SHORT_RACE);
  return party.seats;
}

for (const kind of ["caddy", "nginx"]) {
  test(`behind ${kind}, a game outlasts a silence and a restart`, () =>
    Party.hold((party) =>
      behind(kind, party, async () => {
        const [asha, ravi] = await race(party);
        let sockets = 0;
        ravi.page.on("websocket", () => sockets++);
        await party.play(3);
        await pause(2000 * TIMEOUT_SECONDS);
        await party.play(1);
        assert.equal(sockets, 0);
        await party.restart();
        assert.deepEqual((await party.play(99)).end?.winners, [0, 1]);
        for (const device of [asha, ravi]) await device.sees("Standings");
      }),
    ));
}

test("the one address offers this phone too, which then works offline", () =>
  Party.hold((party) =>
    behind("caddy", party, async () => {
      const phone = await party.arrive(NARROW, party.server.url);
      await phone.sees("With others");
      await phone.inspect();
      await phone.tap(phone.page.getByRole("link", { name: /^On this phone/ }));
      await phone.sees("Choose a game");
      await phone.page.evaluate(() => navigator.serviceWorker.ready);
      await party.server.kill();
      phone.expectsFailedRequests = true;
      await phone.page.reload();
      await phone.choose(/^Race/);
      await phone.tap(/^Start/, "Throw");
      await phone.tap(phone.page.getByRole("link", { name: "pasa" }));
      const others = phone.page.getByRole("link", { name: "With others" });
      assert.equal(
        await others.evaluate((link) => /** @type {HTMLAnchorElement} */ (link).href),
        `${party.server.url}/#new`,
      );
    }),
  ));

test("a family reacts, votes on an undo and plays by the clock, and the host locks and deletes the room", () =>
  Party.hold((party) =>
    behind("nginx", party, async () => {
      const [asha, ravi] = await race(party, {
        locale: "hi-IN",
        storageState: party.storageWith({ "pasa:language": '"en"' }),
      });
      const nani = await party.arrive({ locale: "hi-IN" });
      await nani.page.locator(".game").waitFor();
      await asha.page.evaluate(() =>
        Object.assign(navigator, { share: async (/** @type {object} */ shared) => Object.assign(window, { shared }) }),
      );
      await asha.tap("Menu", /link/, "Send the link", "Close");
      assert.equal(await asha.page.evaluate("shared.url"), `${party.server.url}/?room=${party.room}`);

      await ravi.tap("React");
      await ravi.inspect();
      await ravi.tap("Well played!");
      await nani.page.locator(".bubble", { hasText: "क्या चाल है!" }).waitFor();
      await asha.tap("Menu", asha.page.getByLabel("Show reactions"), "Close");
      await ravi.tap("React", "Laughter");
      await ravi.page.locator(".bubble", { hasText: "😂" }).waitFor();
      assert.equal(await asha.page.locator(".bubble", { hasText: "😂" }).count(), 0);

      await hide(ravi, true);
      await asha.tap("Throw");
      await until(async () => (await ravi.page.title()) === "🔔 Your turn, Ravi · pasa", "the tab to call");
      await hide(ravi, false);
      await asha.tap("Menu", "Undo the last move");
      await asha.sees("Waiting for Ravi to agree");
      await asha.inspect();
      await ravi.tap("Let it stand");
      await asha.sees("Ravi says that the move stands.");
      await asha.tap("Menu", "Undo the last move");
      await ravi.tap("Agree");
      await asha.sees("Your turn, Asha");

      await asha.tap("Menu", "Clock and lock");
      await asha.page.getByLabel(/^Turn clock/).selectOption("15");
      await ravi.page
        .getByRole("timer")
        .filter({ hasText: /^1[0-3]$/ })
        .waitFor();
      await asha.inspect();
      await ravi.sees("Time is up for Asha");
      await asha.tap(asha.page.getByLabel("Pause the clock"));
      await ravi.page.getByRole("timer").filter({ hasText: "❙❙" }).waitFor();
      await ravi.inspect();

      await asha.tap(/^Remove, and lock/);
      await nani.sees("इस रूम पर ताला है");
      await nani.page.reload();
      await nani.sees("इस रूम पर ताला है");
      await ravi.tap("Menu", "Change phone for Ravi");
      const spare = await party.arrive({}, await ravi.page.getByLabel("Link", { exact: true }).inputValue());
      await spare.sees("Your turn, Ravi");
      await asha.tap("Delete the room…", "Delete the room");
      for (const device of [asha, spare]) await device.sees("The host has deleted this room");
      await asha.inspect();
    }),
  ));

/** @type {(device: Device, isHidden: boolean) => Promise<unknown>} */
function hide(device, isHidden) {
  return device.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

test("on a slow line that drops with a move on its way, each tap counts once", () =>
  Party.hold(async (party) => {
    const line = await BadLine.to(party, 150);
    const devices = await race(party);
    const { step } = await party.look();
    for (const device of devices) device.expectsFailedRequests = true;
    // Before the move has arrived, before its answer has, and afterwards.
    for (const [turn, after] of [0, 200, 500, 0, 200, 500].entries()) {
      await devices[turn % 2].tap(devices[turn % 2].page.locator(`.answer.primary[data-step="${step + turn}"]`));
      await pause(after);
      line.drop();
    }
    await devices[0].page.locator(`.answer.primary[data-step="${step + 6}"]`).waitFor();
    assert.equal((await party.look()).step, step + 6);
    await devices[0].sees("Ravi is on 18.");
  }));
