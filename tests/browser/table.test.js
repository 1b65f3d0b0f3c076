// The table shows all that a player needs, on the smallest phone.

/** @import { Device, Options } from "./support/device.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/device.js";
import { Party } from "./support/party.js";
import { outOfSight } from "./support/sight.js";

const SMALL = { viewport: { width: 320, height: 568 } };
/** With `PICTURES` set to a folder, each screen is saved there to look at. */
const { PICTURES } = process.env;

/**
 * Asha and Ravi share a phone, unless the flags seat a bot in his place.
 * @type {(party: Party, flags: string, options?: Options) => Promise<Device>}
 */
async function sit(party, flags, options) {
  const phone = await party.makeRoom(await party.arrive({ ...SMALL, ...options }), "Asha", /^Business from the box/);
  const hasBot = flags.includes("--bot");
  if (hasBot) await phone.tap("Add a bot", /^Easy/);
  else await party.share(phone, "Ravi");
  if (flags.includes("--dice ask")) await phone.tap(phone.page.getByLabel("We have the board and dice"));
  await party.start(`business --board boxed --player Asha ${hasBot ? "" : "--player Ravi "}${flags}`.split(" "));
  return phone;
}

/** @param {Device} device */
async function story({ page }) {
  return (await page.locator(".sentences > p").allInnerTexts()).join("\n");
}

/** Checks the screen, and that all of these are in sight. @type {(device: Device, picture: string, selector: string) => Promise<void>} */
async function shows(device, picture, selector) {
  await device.layoutFaults();
  if (PICTURES) await device.page.screenshot({ path: `${PICTURES}/${picture}.png` });
  await device.inspect();
  assert.deepEqual(await device.page.evaluate(outOfSight, selector), []);
}

/** @type {(device: Device, site: string, owner: string) => Promise<void>} */
async function handOver(device, site, owner) {
  await device.tap("Put right…", /^Hand a deed over/);
  await device.page.getByRole("combobox", { name: "Site" }).selectOption(site);
  await device.tap(device.page.getByRole("radio", { name: owner }), "OK");
  await device.sees(`${site.split(" · ")[1]} now belongs to ${owner}`);
}

test("the banker is told of a throw although the next player misses a turn, and can free that player", () =>
  Party.hold(async (party) => {
    const phone = await sit(party, "--dice ask");
    await phone.throwDice(4, 5);
    await phone.button("Put right…").waitFor();
    await phone.tap(/^Wait/);
    await handOver(phone, "10 · Delhi", "Asha");
    await phone.throwDice(4, 6);
    await phone.sees("Asha misses");
    assert.match(await story(phone), /Put Ravi's token on Delhi.*Ravi pays Asha ₹750.*Asha misses/s);
    await shows(phone, "missed-turn", ".sentences > p, .question h2");

    await phone.tap("Put right…", /^Move a token/, phone.page.getByRole("radio", { name: "Asha" }));
    await phone.page.getByLabel("Square").selectOption("8 · Jaipur");
    await phone.tap("OK");
    await phone.sees("token is now on Jaipur");
    await phone.throwDice(1, 2);
    await phone.tap(/^Buy/);
    await phone.sees("Your turn, Asha");
  }));

test("the banker's own turn stays on show while a bot plays", () =>
  Party.hold(async (party) => {
    const phone = await sit(party, "--bot easy --dice ask --seed 1");
    await phone.throwDice(4, 6);
    await phone.tap(/^Buy Delhi/);
    await phone.sees("Laddu throws");
    await phone.sees("Your turn, Asha");
    assert.match(await story(phone), /^Asha throws 4 \+ 6.*Asha buys Delhi.*Put Laddu's token/s);
    await shows(phone, "banker-and-bot", ".is-task:nth-child(2), .question h2");
    await phone.throwDice(1, 2);
    await phone.sees("Asha throws 1 + 2");
    assert.match(await story(phone), /^Asha throws 1 \+ 2/);
  }));

test("a wrong throw is put right at a purchase or an auction, and a stray bid leaves the result to be entered", () =>
  Party.hold(async (party) => {
    const phone = await sit(party, "--dice ask");
    await phone.throwDice(2, 4);
    await phone.sees("Indore is for sale");
    await phone.tap("Put right…", /^Undo/);
    await phone.throwDice(4, 6);
    await phone.tap(/^Decline/, /^Bid ₹3,000/);
    await phone.sees("Ravi bids ₹3,000");
    await shows(phone, "banker-auction", ".is-task, .question h2, .question button");
    await phone.tap("Put right…");
    assert.equal(
      await phone.page
        .getByRole("dialog")
        .getByRole("button", { name: /^Undo|^Move|^Hand/ })
        .count(),
      4,
    );
    await phone.tap("Close", "Enter the result…");
    await phone.page.getByRole("spinbutton").fill("3100");
    await phone.tap("OK");
    await phone.sees("Your turn, Ravi");
    assert.deepEqual(await phone.page.locator(".player .score").allInnerTexts(), ["₹25,000", "₹21,900"]);
  }));

test("Race with real dice can be put right", () =>
  Party.hold(async (party) => {
    const phone = await party.arrive(SMALL);
    await phone.tap(phone.page.getByLabel("We have the board and dice"));
    await party.makeRoom(phone, "Asha", /^Snakes/);
    await party.share(phone, "Ravi");
    await party.start("race --board snakes --player Asha --player Ravi --dice ask".split(" "));
    await phone.throwDice(2);
    await phone.sees("Your turn, Ravi");
    await phone.tap("Put right…", /^Undo/);
    await phone.sees("Took back Asha's throw of 2");
  }));

test("going bankrupt is a small button that asks first, and a deal is the large one", () =>
  Party.hold(async (party) => {
    // With no cash, and only ₹750 to be had for Indore, she comes to Mumbai, whose rent is ₹1,200.
    const phone = await sit(party, "--rule salary=100 --dice ask");
    await handOver(phone, "1 · Mumbai", "Ravi");
    await handOver(phone, "6 · Indore", "Asha");
    await phone.tap("Put right…", /^Move a token/);
    await phone.page.getByLabel("Square").selectOption({ index: 34 });
    await phone.tap("OK", "Put right…", /^Move cash/);
    await phone.page.getByRole("spinbutton").fill("25000");
    await phone.tap("OK");
    await phone.sees("Asha pays the bank ₹25,000");
    await phone.throwDice(1, 2);
    await phone.button("Go bankrupt…").waitFor();
    assert.deepEqual(await phone.page.locator(".question .large").allInnerTexts(), ["Offer a deal…"]);
    await shows(phone, "ruin", ".question h2, .question button");
    await phone.tap("Go bankrupt…", "Go back");
    assert.equal((await party.look()).ask?.question, "debt");
    await phone.tap("Go bankrupt…", "Go bankrupt");
    await phone.sees("Ravi wins!");
  }));

test("an auction shows the turn that caused it, its own square, and an undo", () =>
  Party.hold(async (party) => {
    const phone = await sit(party, "--dice 4,6");
    await phone.tap("Throw", /^Decline/);
    await phone.sees("The least bid is ₹3,000");
    assert.match(await story(phone), /Asha throws 4 \+ 6.*Asha does not buy Delhi/s);
    assert.match((await phone.page.locator(".is-current").getAttribute("aria-label")) ?? "", /^Delhi/);
    await shows(phone, "auction", "#chip-1, #chip-2, .question h2, .stake");
    await phone.tap(/^Bid ₹3,000/);
    await phone.sees("Ravi leads");
    await phone.tap("Menu", "Undo the last move");
    await phone.sees("Took back Ravi's bid of ₹3,000");
    await shows(phone, "auction-undone", ".chip");
  }));

test("all that is done before a throw stays on show", () =>
  Party.hold(async (party) => {
    const phone = await sit(party, "--rule build_needs_set=false --dice 2,4,4,6");
    await phone.tap("Throw", /^Buy Indore/, "Throw", /^Buy Delhi/, /^My sites/);
    for (const rent of ["₹600", "₹1,500", "₹2,500"]) await phone.tap(`Build a house −₹2,000, rent then ${rent}`);
    await phone.tap(/^Build a hotel −/);
    await phone.sees("hotel, rent ₹3,600");
    assert.equal((await story(phone)).match(/for a (house|hotel) on Indore/g)?.length, 4);
  }));

test("a purchase that the cash does not cover looks barred", () =>
  Party.hold(async (party) => {
    // Indore leaves her ₹5,500, and a mortgage would bring ₹750. Delhi costs ₹6,000.
    const phone = await sit(party, "--rule starting_cash=7000 --dice 2,4,2,4,1,3");
    await phone.tap("Throw", /^Buy Indore/, "Throw");
    await phone.sees("Your turn, Asha");
    await phone.tap("Throw");
    const line = (/** @type {RegExp} */ name) =>
      phone.button(name).evaluate((one) => getComputedStyle(one).borderStyle);
    assert.deepEqual([await line(/^Buy Delhi/), await line(/^Decline/)], ["dashed", "solid"]);
    await shows(phone, "barred", ".question h2, .line");
  }));

test("a deal is seen whole by both sides, and Back only puts its draft aside", () =>
  Party.hold(async (party) => {
    const phone = await sit(party, "--dice 2,4,4,6");
    await phone.tap("Throw", /^Buy Indore/, "Throw", /^Buy Delhi/, "Offer a deal…", /^Delhi ₹/, /^Indore ₹/);
    await phone.sees("Asha gives Indore");
    await shows(phone, "composing", ".deed.pick, .composer .primary");

    const address = phone.page.url();
    await phone.page.goBack();
    await phone.page.getByRole("dialog").waitFor({ state: "detached" });
    assert.equal(phone.page.url(), address);
    await phone.tap("Offer a deal…");
    await phone.sees("Asha gives Indore");
    await phone.tap("Offer it to Ravi");
    await phone.button("Accept").waitFor();
    await shows(phone, "deal", ".question h2, .stake, .question .button");

    // Sheets that were closed in other ways have left nothing to go back through.
    await phone.tap("Menu", "Finish the game", "Go back");
    await until(() => phone.page.evaluate("history.state === null"), "the sheet's entry to go");
    await phone.page.goBack();
    assert.equal(phone.page.url(), "about:blank");
  }));

test("a title card in the middle of the board breaks no sum", () =>
  Party.hold(async (party) => {
    const phone = await sit(party, "--dice 4,6");
    await phone.tap("Throw");
    await phone.sees("₹1,500");
    await phone.inspect();
  }));

test("Hindi squares can be read", () =>
  Party.hold(async (party) => {
    const phone = await sit(party, "--dice 4,6");
    await phone.switchTo("हिन्दी");
    await phone.sees("दिल्ली");
    await shows(phone, "hindi", ".square.left .name");
    const sizes = await phone.page
      .locator(".square .name")
      .evaluateAll((names) => names.map((name) => Number.parseFloat(getComputedStyle(name).fontSize)));
    assert.ok(Math.min(...sizes) >= 10, String(sizes));
  }));

test("a ring of any length has no hole", () =>
  Party.hold(async (party) => {
    const { page } = await party.arrive(SMALL);
    const faults = await page.evaluate(async (module) => {
      const { ring } = await import(module);
      const square = { name: "Goa", kind: "free", colour: null, price: null };
      return Array.from({ length: 109 }, (_, more) => 12 + more).filter((count) => {
        const { element } = ring(Array(count).fill(square), () => {});
        document.querySelector("main")?.replaceChildren(element);
        const boxes = [...document.querySelectorAll(".square")].map((one) => one.getBoundingClientRect());
        // Each square shares a whole side with the next, and the last with the first.
        return !boxes.every((a, index) => {
          const b = boxes[(index + 1) % count];
          const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
          const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
          return Math.abs(Math.min(across, down)) < 0.5 && Math.max(across, down) > element.clientWidth / 6;
        });
      });
    }, "/board/ring.js");
    assert.deepEqual(faults, []);
  }));

test("the screen is kept awake during a game, also after the page has been hidden", () =>
  Party.hold(async (party) => {
    const phone = await sit(party, "--dice 4,6");
    // The tests' address is no secure one, so this stands in for the browser's.
    await phone.page.addInitScript(() => {
      const locks = new Set();
      const request = async () => {
        const lock = { release: () => locks.delete(lock) };
        locks.add(lock);
        return lock;
      };
      Object.assign(navigator, { wakeLock: { request }, locksHeld: locks });
    });
    const holds = (/** @type {number} */ count) =>
      until(() => phone.page.evaluate(`navigator.locksHeld.size === ${count}`), `${count} locks`);
    await phone.page.reload();
    await holds(1);
    await phone.page.evaluate("navigator.locksHeld.clear(); document.dispatchEvent(new Event('visibilitychange'))");
    await holds(1);
    await phone.tap("Menu", "Finish the game", "Finish");
    await holds(0);
  }));

test("a switch that is tapped twice while offline ends where it was left", () =>
  Party.hold(async (party) => {
    const phone = await party.makeRoom(await party.arrive(), "Asha", /^Race/);
    const [lot, { step, by_lot }] = [phone.page.getByRole("switch", { name: /lot/ }), await party.look()];
    await phone.setOffline(true);
    await phone.tap(lot);
    assert.equal(await lot.isChecked(), !by_lot);
    await phone.tap(lot);
    await phone.setOffline(false);
    assert.equal((await party.after(step + 1)).by_lot, by_lot);
    assert.equal(await lot.isChecked(), by_lot);
  }));
