// Making a board, sending it, and playing it.

/** @import { Device } from "./support/device.js" */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { keepOrder } from "./support/order.js";
import { Party } from "./support/party.js";
import { chooseFile, FILE, Phone, savedBy, textFile } from "./support/site.js";

const NARROW = { viewport: { width: 320, height: 600 } };
const TOWN = "श्री लक्ष्मीनारायण नगर, पुरानी बस्ती";

/** @type {(device: Device, model: RegExp) => Promise<void>} */
function begin(device, model) {
  return device.tap(device.page.getByRole("link", { name: "Make your own board" }), model);
}

/** @type {(device: Device, name: string) => import("playwright-core").Locator} */
function field(device, name) {
  return device.page.getByRole("dialog").getByRole("textbox", { name: new RegExp(`^${name}( ₹)?$`) });
}

/** @type {(device: Device, name: string, text: string) => Promise<void>} */
function bringIn(device, name, text) {
  return chooseFile(device, "Open a board's file", textFile(name, text));
}

/** Goes from the editor to the list, and gives the names in it. @param {Device} device */
async function listedBoards(device) {
  await device.tap(device.page.getByRole("link", { name: "Your boards" }));
  await device.sees("Start a new one from");
  return (await device.page.locator("a.offer b").allInnerTexts()).sort();
}

test("a board is edited on one phone, sent by link, and played in a room through a restart", () =>
  Party.hold(async (party) => {
    const maker = await party.arrive(NARROW);
    await begin(maker, /^Business from the box/);
    await maker.tap(/^Indore/);
    await field(maker, "Name").fill(TOWN);
    await field(maker, "Rent").fill("333");
    await field(maker, "Rent").and(maker.page.locator("[aria-invalid]")).waitFor();
    await maker.sees("Write 300 or 350.");
    await maker.inspect();

    await maker.page.reload();
    await maker.tap("Play");
    await maker.sees("Mend 1 mistake");
    await maker.tap(/Write 300 or 350/);
    await field(maker, "Rent").fill("350");
    await maker.tap("Move on");
    await maker.tap("Done");
    await maker.sees("It can be played");
    await maker.inspect();
    await maker.tap("Send");
    const link = await maker.page.getByRole("textbox", { name: "Link" }).inputValue();
    assert.match(link, /\/#board=[\w-]+$/);

    const asha = await party.arrive(NARROW, link);
    await asha.tap("Play");
    await asha.tap(asha.page.getByLabel("We have the board and dice"));
    await party.makeRoom(asha, "Asha", /^Our Boxed/);
    party.devices.shift();
    const ravi = await party.join(await party.arrive(), "Ravi");
    await keepOrder(asha);
    await party.restart();
    await asha.tap(/^Start/);
    await asha.throwDice(3, 4);
    await asha.tap(/^Buy/);
    await ravi.sees("Your turn");
    await party.restart();
    await ravi.throwDice(2, 5);
    await asha.sees(`Ravi pays Asha ₹350 in rent for ${TOWN}.`);
  }));

test("a board whose every name is HTML stays text", () =>
  Party.hold(async (party) => {
    const html = (/** @type {string | number} */ mark) => `<img src=${mark} onerror=alert(1)>`;
    const cities = Array.from({ length: 10 }, (_, at) => `{ kind = "city", name = "${html(at)}", price = 1000 }`);
    const cards = Array.from({ length: 11 }, (_, at) => `${at + 2} = { text = "${html("c")}", receive = 100 }`);
    const squares = [`{ kind = "start", name = "${html("s")}" }`, ...cities, `{ kind = "chance", name = "<b>?</b>" }`];
    const file = `game = "business"\nname = "${html("n")}"\nsquares = [${squares}]\n[chance]\n${cards.join("\n")}`;
    const asha = await party.arrive();
    const isText = async (/** @type {Device} */ device, /** @type {string} */ text) => {
      await device.sees(text);
      assert.equal(await device.page.locator("main img, dialog img").count(), 0);
    };
    await asha.tap(asha.page.getByRole("link", { name: "Make your own board" }));
    asha.expectsFailedRequests = true;
    await bringIn(asha, `${html("f")}.toml`, `${file}\n${html("x")}`);
    await isText(asha, "This is not TOML");
    await asha.tap("Close");
    await bringIn(asha, "town.toml", file);
    await asha.tap("Chance");
    await isText(asha, html("c"));
    await asha.tap("Play");
    await asha.tap(asha.page.getByLabel("We have the board and dice"));
    await party.makeRoom(asha, "Asha", /^<img src=n/);
    const ravi = await party.join(await party.arrive(), "Ravi");
    await isText(ravi, html("n"));
    await asha.tap(/^Start/);
    await asha.throwDice(5, 6);
    await isText(ravi, html("c"));
    await ravi.throwDice(4, 6);
    await isText(asha, `${html(9)} is for sale`);
  }));

test("on the site, one rent is corrected and played with in seven taps, and the file opens in the terminal", () =>
  Phone.use(async (phone) => {
    const tab = await phone.open(FILE, NARROW);
    await begin(tab, /^Business from the box/);
    await tab.tap(/^Indore/);
    await field(tab, "Rent").fill("250");
    await tab.tap("Done", "Play", /^Start against/);
    await tab.tap(/^Indore/);
    await tab.page.getByRole("dialog").getByText("₹250", { exact: true }).waitFor();

    await tab.tap("Close");
    await tab.goHome();
    await tab.tap(tab.link("Make your own board"));
    await tab.sees("Start a new one from");
    await tab.tap(tab.link(/^Our Boxed/), "Try it");
    await tab.sees("4 players, in");
    await tab.inspect();
    await tab.tap("Close", "Send");
    writeFileSync(join(phone.folder, "ours.toml"), await savedBy(tab, "Save a copy"));
    const [ours, boxed] = ["ours.toml", "boxed"].map((name) =>
      JSON.parse(phone.terminal(`boards show ${name} --json`)),
    );
    boxed.squares[6].rent = 250;
    assert.deepEqual(ours, { ...boxed, name: "Our Boxed" });
  }));

test("a ladder is placed by two taps, a square that is removed comes back, and a huge link is refused", () =>
  Phone.use(async (phone, host) => {
    const tab = await phone.open(host.url, NARROW);
    await begin(tab, /^Race/);
    await tab.tap(tab.page.locator(".tile").nth(2));
    await tab.sees("Now tap where it leads.");
    await tab.tap(tab.page.locator(".tile").nth(30), "Snakes and ladders", /^2 → 30/, "Remove");
    await tab.button(/^2 → 30/).waitFor({ state: "detached" });
    await tab.sees("2 → 30 is removed.");
    await tab.tap("Undo");
    await tab.button(/^2 → 30/).waitFor();
    await tab.inspect();

    await tab.page.goto(`${host.url}#board=${deflateRawSync(Buffer.alloc(50 << 20, "#")).toString("base64url")}`);
    await tab.sees("the limit here is 100 kB");
    await tab.sees("Our Classic");
  }));

test("one tap clears our snakes and ladders, and the offer to undo that goes with the next change", () =>
  Phone.use(async (phone) => {
    const ours = Object.keys(JSON.parse(phone.terminal("boards show snakes --json")).jumps).length;
    const tab = await phone.open(FILE, NARROW);
    const rows = tab.page.locator(".list .row");
    await begin(tab, /^Snakes/);
    await tab.tap("Snakes and ladders", "Remove all snakes and ladders");
    await tab.sees(`All ${ours} snakes and ladders are removed.`);
    await rows.first().waitFor({ state: "detached" });
    await tab.inspect();
    await tab.tap("Undo");
    await rows.nth(ours - 1).waitFor();

    await tab.tap("Remove all snakes and ladders");
    await rows.first().waitFor({ state: "detached" });
    await tab.tap(tab.page.locator(".tile").nth(4), tab.page.locator(".tile").nth(14));
    await tab.button("4 → 14").waitFor();
    assert.deepEqual([await rows.count(), await tab.button("Undo").count()], [1, 0]);
    await tab.sees("It can be played");
  }));

test("a second board from the box has a name of its own, and a board's file adds it only once", () =>
  Phone.use(async (phone) => {
    const tab = await phone.open(FILE, NARROW);
    await begin(tab, /^Business from the box/);
    await tab.tap("Squares", "Add a square");
    await tab.sees("36 · City 37");
    await tab.tap("Done", "Send");
    const file = await savedBy(tab, "Save a copy");
    await tab.tap("Close");
    await listedBoards(tab);
    for (let times = 0; times < 2; times++) {
      await tab.tap(/^Business from the box/);
      assert.deepEqual(await listedBoards(tab), ["Our Boxed", "Our Boxed 2"]);
      await bringIn(tab, "ours.toml", file);
      assert.deepEqual(await listedBoards(tab), ["Our Boxed", "Our Boxed 2"]);
    }
    for (let times = 0; times < 2; times++) {
      await bringIn(tab, "theirs.toml", file.replace("City 37", "Ajmer"));
      assert.deepEqual(await listedBoards(tab), ["Our Boxed", "Our Boxed 2", "Our Boxed 3"]);
    }
  }));

test("a link that is made on the server's own computer has the address that phones use", () =>
  Party.hold(async (party) => {
    const owner = await party.arrive({}, party.server.localUrl.replace("127.0.0.1", "localhost"));
    await begin(owner, /^Race/);
    await owner.tap("Send");
    const link = await owner.page.getByRole("textbox", { name: "Link" }).inputValue();
    assert.ok(link.startsWith(`${party.server.url}/#board=`), link);
  }));

test("no link is given that only this device could open", () =>
  Phone.use(async (phone, host) => {
    for (const address of [FILE, host.url]) {
      const tab = await phone.open(address);
      await begin(tab, /^Race/);
      await tab.tap("Send");
      await tab.sees("so send the board as a file");
      assert.equal(await tab.page.getByRole("textbox", { name: "Link" }).count(), 0);
    }
  }));

test("a board and a link from the first version of the editor still open", () =>
  Phone.use(async (phone, host) => {
    const { link, storage } = JSON.parse(readFileSync(new URL("../site/boards-v1.json", import.meta.url), "utf8"));
    const tab = await phone.open(host.url);
    await tab.page.evaluate((kept) => void Object.assign(localStorage, kept), storage);
    await tab.tap(tab.link("Make your own board"));
    await tab.sees("Start a new one from");
    await tab.tap(tab.link(/^Our Boxed/));
    await tab.sees("10 · Delhi: 333 is not a multiple of 50.");
    await tab.page.goto(host.url + link);
    await tab.tap(/^इंदौर/);
    await tab.sees("7 · इंदौर");
    assert.equal(await field(tab, "Rent").inputValue(), "350");
  }));
