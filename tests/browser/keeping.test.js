// What outlasts a browser's storage: asking it to last, installing, and a copy of everything.

/** @import { Device } from "./support/device.js" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Party } from "./support/party.js";
import { chooseFile, FILE, Phone, savedBy, textFile } from "./support/site.js";

const NARROW = { viewport: { width: 320, height: 568 } };
const FIRST_COPY = fileURLToPath(new URL("../site/copy-v1.json", import.meta.url));
const WARNING = "This browser may clear what you have here";

/** From a front page, and it stays in the editor. @param {Device} device */
async function correctIndore(device) {
  await device.tap(device.page.getByRole("link", { name: "Make your own board" }), /^Business from the box/, /^Indore/);
  await device.page.getByRole("textbox", { name: "Rent ₹", exact: true }).fill("250");
  await device.tap("Done");
}

/** The figures in the open sheet, once it has them. @param {Device} device */
async function counts(device) {
  await device.page.locator("dialog dd").first().waitFor();
  return (await device.page.locator("dialog dd").allInnerTexts()).map(Number);
}

/** Closes the sheet of a copy whose settings make the page start again. @param {Device} device */
async function restart(device) {
  await device.aim("Done");
  await Promise.all([device.page.waitForEvent("load"), device.button("Done").click()]);
}

test("a board and a game each ask for lasting storage, and once that is granted nothing is advised", () =>
  Phone.use(async (phone, host) => {
    const tab = await phone.newTab();
    await tab.page.addInitScript(() => {
      navigator.storage.persist = async () => Reflect.set(window, "isGranted", true);
      navigator.storage.persisted = async () => "isGranted" in window;
    });
    for (const makeSomething of [() => correctIndore(tab), () => tab.startRaceForTwo()]) {
      await tab.page.goto(host.url);
      await tab.sees("Choose a game");
      assert.equal(await tab.page.evaluate("window.isGranted"), undefined);
      await makeSomething();
      await tab.goHome();
      assert.equal(await tab.page.evaluate("window.isGranted"), true);
      assert.equal(await tab.button("Keep it safe").count(), 0);
    }
  }));

test("without lasting storage, a long game leads to installing", () =>
  Phone.use(async (phone, host) => {
    const tab = await phone.newTab(NARROW);
    await tab.page.addInitScript(
      "addEventListener('beforeinstallprompt', (real) => real.isTrusted && real.stopImmediatePropagation())",
    );
    await tab.page.goto(host.url);
    await tab.startRaceForTwo();
    await tab.play(1);
    assert.equal(await tab.button("Keep it safe").count(), 0);
    await tab.page.evaluate("const later = Date.now() + 21 * 60_000; Date.now = () => later; 0");
    await tab.play(1);
    await tab.sees(WARNING);
    await tab.tap("Keep it safe");
    await tab.sees("choose Add to Home Screen");
    await tab.inspect();
    await tab.tap("Close");

    await tab.page.evaluate(() => {
      const prompt = () => Object.assign(window, { isPrompted: true });
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await tab.goHome();
    await tab.tap("Keep it safe", "Install as an app");
    assert.equal(await tab.page.evaluate("window.isPrompted"), true);
  }));

test("a copy of everything brings games, boards and settings to another browser, once", () =>
  Phone.use(async (phone, host) => {
    const old = await phone.open(FILE, NARROW);
    await old.sees("Choose a game");
    assert.equal(await old.button("Keep it safe").count(), 0);
    await correctIndore(old);
    await old.sees(WARNING);
    await old.inspect();
    await old.goHome();
    await old.startRaceForTwo();
    await old.play(3);
    const save = await old.saveCopy();
    await old.inspect();
    await old.tap("Keep it safe");
    const copy = textFile("copy.json", await savedBy(old, "Save a copy of everything"));
    assert.deepEqual(await counts(old), [1, 1]);
    await old.tap("Close");
    await old.button("Keep it safe").waitFor({ state: "detached" });

    const tab = await phone.open(host.url);
    await tab.bringIn(copy);
    assert.deepEqual(await counts(tab), [1, 1]);
    await restart(tab);
    assert.equal(await tab.saveCopy(), save);
    await tab.tap(tab.link("Go on"));
    await tab.play(1);
    const later = await tab.saveCopy();
    await tab.tap("A copy of everything");
    await chooseFile(tab, "Open a copy", copy);
    await tab.tap("Done");
    await tab.page.reload();
    assert.equal(await tab.saveCopy(), later);
    assert.equal(await tab.page.locator(".listed, .offer:has-text('Our Boxed'):has(.emblem-pencil)").count(), 2);
    await tab.tap(tab.link(/^Our Boxed/));
    await tab.sees("Peacock");
    await tab.tap(/^Start/, /^Indore/);
    await tab.page.getByRole("dialog").getByText("₹250", { exact: true }).waitFor();

    await old.bringIn(textFile("later.pasa", later));
    await old.sees("Your turn, Tiger");
    await old.goHome();
    await old.sees(WARNING);
    await old.bringIn(textFile("later.pasa", later));
    await old.sees("Your turn, Tiger");
    assert.equal(await old.saveCopy(), later);
    assert.equal(await old.page.locator(".listed").count(), 1);
  }));

test("a server's boards go to its new address in a copy, which holds no seat", () =>
  Party.hold(async (party) => {
    const asha = await party.arrive(NARROW);
    await correctIndore(asha);
    await asha.sees("only at this address");
    await asha.tap("Play");
    await party.makeRoom(asha, "Asha", /^Our Boxed/);
    const { token } = JSON.parse(await asha.page.evaluate(`localStorage["pasa:key:${party.room}"]`));
    await asha.page.goto(`${party.server.url}/#boards`);
    await asha.tap("Keep it safe");
    const copy = await savedBy(asha, "Save a copy of everything");
    assert.ok(token && !copy.includes(token));

    await asha.page.goto(`${party.server.localUrl.replace("127.0.0.1", "localhost")}/#boards`);
    await chooseFile(asha, "Open a board's file", textFile("copy.json", copy));
    assert.deepEqual(await counts(asha), [1]);
    await restart(asha);
    await chooseFile(asha, "Open a board's file", FIRST_COPY);
    await asha.sees("The games in this copy stay in the file");
    await restart(asha);
    await asha.sees("Start a new one from");
    // That copy has the same name and correction, but fewer seats.
    assert.deepEqual(await asha.page.locator("a.offer b").allInnerTexts(), ["Our Boxed", "Our Boxed 2"]);
  }));

test("the first version's copy still opens, and a damaged one gives what it can", () =>
  Phone.use(async (phone) => {
    const text = readFileSync(FIRST_COPY, "utf8");
    const copy = JSON.parse(text);
    const tab = await phone.open(FILE, NARROW);
    for (const [content, message] of [
      ["%PDF-1.7", "not a copy of everything"],
      [text.slice(0, -9), "it has been cut short"],
      [JSON.stringify({ ...copy, boards: 7 }), "not a copy of everything"],
      [JSON.stringify({ ...copy, version: 2 }), "from a newer pasa"],
    ]) {
      await tab.tap("A copy of everything");
      await chooseFile(tab, "Open a copy", textFile("copy.json", content));
      await tab.sees(message);
      await tab.tap("Close");
    }
    const boards = [null, { design: { ...copy.boards[0].design, name: "\ud800" } }, { design: { parts: 1 } }];
    const games = [null, { save: "" }, { ...copy.games[0], played: "never" }];
    const settings = { language: "\n", tipsSeen: 3, preferences: {} };
    await tab.bringIn(textFile("copy.json", JSON.stringify({ ...copy, boards, games, settings })));
    assert.deepEqual(await counts(tab), [1, 0, 5]);
    await tab.inspect();
    await tab.tap("Done");
    await tab.link("Go on").waitFor();

    await tab.bringIn(FIRST_COPY);
    assert.deepEqual(await counts(tab), [1, 1]);
    await restart(tab);
    assert.equal(await tab.saveCopy(), copy.games[0].save);
    await tab.tap(tab.link(/^Our Boxed/));
    await tab.sees("आशा");
    await tab.tap(/^Start/, /^Indore/);
    await tab.page.getByRole("dialog").getByText("₹250", { exact: true }).waitFor();
  }));
