// The site as one file, with no server: playing, and its saves.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { FILE, Phone } from "./support/site.js";

const FIXTURES = fileURLToPath(new URL("../saves/v1", import.meta.url));
const NARROW = { viewport: { width: 320, height: 568 } };
const LONG_NAME = "श्रीमती लक्ष्मीबाई कृष्णमूर्ति अय्यंगार";

test("a first throw is three taps away, and a Race is played to its end", () =>
  Phone.use(async (phone) => {
    const tab = await phone.open(FILE, NARROW);
    await tab.sees("Choose a game");
    await tab.inspect();
    await tab.tap(tab.link(/^Race/), /^Start/, "Throw");
    await tab.sees(/^Tiger throws/);
    await tab.play();
    await tab.sees(/ wins!$|^It is a draw/);
    await tab.inspect();
    await tab.tap("Rematch");
    await tab.sees("Your turn, Tiger");
    await tab.goHome();
    assert.deepEqual(await tab.page.locator(".listed a").allInnerTexts(), ["Go on", "See the result"]);
    await tab.inspect();
  }));

test("Business is set up, outlasts a reload, and is played against a bot to its end", () =>
  Phone.use(async (phone) => {
    const tab = await phone.open(FILE, NARROW);
    const saysNothingOfRooms = async () =>
      assert.doesNotMatch(await tab.page.locator("body").innerText(), /\b(room|host|link|lobby)\b/i);
    await tab.tap(tab.link(/^Business for families/), "Rename: Tiger");
    await tab.page.getByLabel("Name", { exact: true }).fill(LONG_NAME);
    await tab.tap("OK", "Add a player");
    await tab.page.getByLabel("Their name").fill("<img src=x>");
    await tab.tap("Add player", "Add a bot", /^Hard bot/, "House rules");
    await tab.page.getByLabel("Round limit").fill("3");
    await tab.tap("Use these rules");
    await tab.page.locator("dialog").waitFor({ state: "detached" });
    await tab.page.reload();
    for (const text of [LONG_NAME, "<img src=x>", "Mirchi", "Round limit"]) await tab.sees(text);
    await tab.inspect();
    await saysNothingOfRooms();

    await tab.tap(/^Start/);
    await tab.play(1);
    await tab.tap("Menu");
    await saysNothingOfRooms();
    await tab.tap("Close");
    await tab.play();
    await tab.sees(/^Standings after [1-3] round/);
    await tab.inspect();
    await saysNothingOfRooms();
  }));

test("one seed and the same moves give the terminal's save, and a game goes both ways", () =>
  Phone.use(async (phone) => {
    const game = "business --board family --player आशा --bot hard --seed 7 --rule max_rounds=5";
    phone.terminal(`${game} --save whole.pasa`, "\n".repeat(100));
    phone.terminal(`${game} --save begun.pasa`);
    const tab = await phone.open(FILE);
    await tab.bringIn(join(phone.folder, "begun.pasa"));
    await tab.play(5);
    const [half, whole] = [await tab.saveCopy(), readFileSync(join(phone.folder, "whole.pasa"), "utf8")];
    assert.ok(whole.startsWith(half) && half.length < whole.length);
    writeFileSync(join(phone.folder, "half.pasa"), half);
    phone.terminal("resume half.pasa", "\n".repeat(100));
    assert.equal(readFileSync(join(phone.folder, "half.pasa"), "utf8"), whole);

    await tab.tap(tab.link("Go on"));
    await tab.play();
    assert.equal(await tab.saveCopy(), whole);
  }));

test("every fixture opens as the terminal has it, and real dice are asked for", () =>
  Phone.use(async (phone) => {
    const tab = await phone.open(FILE, NARROW);
    const names = readdirSync(FIXTURES).filter((name) => name.endsWith(".pasa"));
    assert.ok(names.length >= 5);
    for (const name of names) {
      await tab.bringIn(join(FIXTURES, name));
      await tab.sees(/-(in-debt|unfinished)/.test(name) ? /^Your turn/ : /^Standings after/);
      assert.equal(await tab.saveCopy(), readFileSync(join(FIXTURES, name), "utf8"));
    }
    phone.terminal("business --player Asha --player Ravi --dice ask --save real.pasa");
    await tab.bringIn(join(phone.folder, "real.pasa"));
    await tab.throwDice(4, 6);
    await tab.sees("Delhi is for sale");
  }));

test("a wrong or damaged file is named, and joins no list", () =>
  Phone.use(async (phone) => {
    const tab = await phone.open(FILE);
    const damaged = readFileSync(join(FIXTURES, "race-finished.pasa"), "utf8").replace('"round":2', '"round":3');
    for (const [content, message] of [
      ["%PDF-1.7", /^<b>.pasa is not a pasa save/],
      [damaged, /^<b>.pasa is damaged at line 6/],
      [" ".repeat(17 << 20), /too large/],
    ]) {
      await tab.bringIn({ name: "<b>.pasa", mimeType: "text/plain", buffer: Buffer.from(String(content)) });
      await tab.sees(message);
    }
    await tab.page.goto(`${FILE}#game=gone`);
    await tab.sees("That game is not in this browser");
    await tab.tap(tab.link("All your games"));
    await tab.sees("Choose a game");
    assert.equal(await tab.page.locator(".listed").count(), 0);
  }));

test("a game is replayed, paused and run to its end, and then deleted", () =>
  Phone.use(async (phone) => {
    const tab = await phone.open(FILE);
    await tab.bringIn(join(FIXTURES, "race-finished.pasa"));
    await tab.sees(/^Standings after/);
    const result = await tab.page.locator(".banner").innerText();
    await tab.goHome();
    await tab.tap("More", tab.link("Replay"));
    await tab.sees(/ throws \d/);
    await tab.tap("Pause");
    await tab.button("Play").waitFor();
    await tab.inspect();
    await tab.tap("To the end");
    await tab.sees(/^Standings after/);
    assert.equal(await tab.page.locator(".banner").innerText(), result);

    await tab.tap(tab.link("All your games"), "More", "Delete");
    await tab.sees("Delete this game for good?");
    await tab.tap("Delete");
    await tab.page.locator(".listed").waitFor({ state: "detached" });
    await tab.page.reload();
    await tab.sees("Choose a game");
    assert.equal(await tab.page.locator(".listed").count(), 0);
  }));

test("a hint gives its reason and each choice's chance, until hints are turned off", () =>
  Phone.use(async (phone) => {
    phone.terminal("business --board family --player Asha --player Ravi --seed 1 --dice 4,6 --save game.pasa", "\n");
    const tab = await phone.open(FILE, NARROW);
    await tab.bringIn(join(phone.folder, "game.pasa"));
    await tab.tap("Hint");
    await tab.sees(/^Hint: (Buy Delhi|Decline)\. It .* ₹3,600 a visit/);
    assert.deepEqual((await tab.page.locator("dialog dt").allInnerTexts()).sort(), ["Buy Delhi", "Decline"]);
    await tab.sees(/^\d+%$/);
    await tab.inspect();
    await tab.tap("Close", "Menu", tab.page.getByLabel("Allow hints"));
    await tab.sees("Hints are off.");
    await tab.page.reload();
    await tab.sees("Delhi is for sale");
    assert.equal(await tab.button("Hint").count(), 0);
  }));
