// A large family, and its own rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { keepOrder } from "./support/order.js";
import { Party } from "./support/party.js";
import { FILE, Phone } from "./support/site.js";

const NARROW = { viewport: { width: 320, height: 600 } };
const TELEVISION = { viewport: { width: 1920, height: 1080 }, isMobile: false, hasTouch: false };
const NAMES = ["Asha", "Ravi", "मीराबाई लक्ष्मीनारायण श्रीवास्तव", "Tara", "Nani", "Nana", "Kabir", "Zoya"];

test("eight people play a game to its end on three devices", () =>
  Party.hold(async (party) => {
    const first = await party.makeRoom(await party.arrive(NARROW), NAMES[0], /^Business in an evening/);
    for (const name of NAMES.slice(1, 3)) await party.share(first, name);
    const second = await party.join(await party.arrive(), NAMES[3]);
    for (const name of NAMES.slice(4, 6)) await party.share(second, name);
    const third = await party.join(await party.arrive(TELEVISION), NAMES[6]);
    await party.share(third, NAMES[7]);
    await first.tap(/^Stop after 20 rounds/);
    await first.sees("About 75 minutes");
    await first.inspect();
    await first.tap("House rules");
    await first.page.getByLabel(/^Round limit/).fill("2");
    await first.tap("Use these rules");
    const players = NAMES.flatMap((name) => ["--player", name]);
    await party.start(["business", "--board", "evening", "--rule", "max_rounds=2", "--seed", "3", ...players]);
    for (const device of [first, third]) await device.inspect();
    const shapes = await first.page
      .locator(".player .face .token > path")
      .evaluateAll((all) => all.map((one) => one.outerHTML));
    assert.equal(new Set(shapes).size, 8);

    await party.play(16);
    for (const device of [first, third]) await device.inspect();
    for (let view = await party.look(); view.ask?.question !== "throw" || view.ask.player > 2; )
      view = await party.play(1);
    await first.tap("Offer a deal…");
    const partners = first.page.locator(".partners .button");
    await partners.nth(6).waitFor();
    for (const partner of await partners.all()) assert.ok(Number((await partner.boundingBox())?.width) > 120);
    await first.inspect();
    await first.tap("Close");
    const { end } = await party.play(200);
    assert.ok(end);
    for (const device of [first, second, third]) await device.sees("Standings");
    await first.inspect();
  }));

test("Race's house rules are switches, and the next game remembers them", () =>
  Phone.use(async (phone) => {
    const tab = await phone.open(FILE, NARROW);
    await tab.tap(tab.link(/^Snakes/), "House rules", tab.page.getByRole("switch", { name: /^A six throws again/ }));
    await tab.inspect();
    await tab.tap("Use these rules", /^Start/);
    await tab.sees("Round 1");
    await tab.goHome();
    await tab.page.reload();
    await tab.tap(tab.link(/^Snakes/), "House rules");
    assert.ok(await tab.page.getByRole("switch", { name: /^A six throws again/ }).isChecked());
  }));

test("a banker picks the card that was drawn by its text", () =>
  Phone.use(async (phone) => {
    const tab = await phone.open(`${FILE}#new=business/metro-boxed&dice=real`, NARROW);
    await tab.tap("Add a player", "Add player");
    await keepOrder(tab);
    await tab.tap(/^Start/);
    await tab.throwDice(3, 4);
    await tab.tap("Find the card…");
    await tab.inspect();
    const card = tab.page.getByRole("dialog").getByRole("button").nth(1);
    const [text] = (await card.innerText()).split("\n");
    await tab.tap(card);
    await tab.sees(text);
  }));

test("a deck is typed into the editor card by card", () =>
  Phone.use(async (phone) => {
    const tab = await phone.open(`${FILE}#boards`, NARROW);
    await tab.tap(/^Business from the Metro/, tab.page.locator(".fold", { hasText: /^Chance/ }));
    await tab.tap(tab.button(/^Add a card/).first());
    for (const text of ["Diwali bonus", "नानी का तोहफ़ा"]) {
      await tab.page.getByRole("dialog").getByLabel("The card says").fill(text);
      await tab.inspect();
      await tab.tap("Next card");
    }
    await tab.tap("Close");
    for (const text of ["Diwali bonus", "नानी का तोहफ़ा"]) await tab.sees(text);
  }));
