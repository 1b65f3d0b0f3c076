// The site loses nothing: offline, killed, in two tabs, with no room to store, and through an upgrade.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { until } from "./support/device.js";
import { FILE, Phone } from "./support/site.js";

/** @param {string} save */
const movesIn = (save) => save.split("\n").filter((line) => line.startsWith('{"move"')).length;

test("after one visit to a host it can be installed, and plays with no network", () =>
  Phone.use(async (phone, host) => {
    const first = await phone.open(host.url);
    await first.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    const session = await first.page.context().newCDPSession(first.page);
    const { errors, data } = await session.send("Page.getAppManifest");
    assert.deepEqual([errors, JSON.parse(data ?? "").display], [[], "standalone"]);
    assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    await first.page.close();

    host.close();
    for (const address of [host.url, `${host.url}index.html?sent=1`]) {
      const tab = await phone.open(address);
      await tab.startRaceForTwo();
      await tab.play(1);
      await tab.sees("Your turn, Peacock");
    }
  }));

test("a browser that is killed in mid-game has every move that it showed", () =>
  Phone.use(async (phone) => {
    const tab = await phone.open(FILE);
    await tab.startRaceForTwo();
    await tab.play(3);
    const standing = await tab.standing();
    await phone.killBrowser();

    const again = await phone.open(FILE);
    await again.tap(again.link("Go on"));
    await again.sees("Your turn, Peacock");
    assert.deepEqual(await again.standing(), standing);
    assert.equal(movesIn(await again.saveCopy()), 3);
  }));

test("a second tab follows the game, and one that has not heard cannot fork it", () =>
  Phone.use(async (phone, host) => {
    const first = await phone.open(host.url);
    await first.startRaceForTwo();
    const [second, deaf] = [await phone.open(first.page.url()), await phone.newTab()];
    await deaf.page.addInitScript("BroadcastChannel.prototype.addEventListener = () => {}");
    await deaf.page.goto(first.page.url());
    for (const tab of [second, deaf]) await tab.sees("Your turn, Tiger");

    await first.play(3);
    await until(async () => String(await second.standing()) === String(await first.standing()), "the second tab");
    await deaf.tap("Throw");
    await deaf.sees("This game went on in another tab");
    await deaf.sees("Your turn, Peacock");
    assert.deepEqual(await deaf.standing(), await first.standing());
    await deaf.play(1);
    assert.equal(movesIn(await first.saveCopy()), 4);
  }));

test("with storage full it says so and plays on, and stores it all when there is room", () =>
  Phone.use(async (phone, host) => {
    const tab = await phone.open(host.url);
    await tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    const [session, { origin }] = [await tab.page.context().newCDPSession(tab.page), new URL(host.url)];
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await tab.startRaceForTwo();
    await tab.sees("This game is not being kept");
    await tab.play(2);
    await tab.inspect();
    assert.equal(movesIn(await tab.saveCopy()), 2);
    await tab.sees("not kept");

    await session.send("Storage.overrideQuotaForOrigin", { origin });
    await tab.tap(tab.link("Go on"));
    await tab.play(1);
    await tab.sees("The game is being kept again");
    await tab.page.reload();
    assert.equal(movesIn(await tab.saveCopy()), 3);
  }));

test("with storage refused it says so and plays on", () =>
  Phone.use(async (phone) => {
    const tab = await phone.newTab();
    await tab.page.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      for (const store of ["indexedDB", "localStorage"]) Object.defineProperty(window, store, { get });
    });
    await tab.page.goto(FILE);
    await tab.startRaceForTwo();
    await tab.sees("This game is not being kept");
    await tab.play(2);
    const copy = await tab.saveCopy();
    assert.equal(movesIn(copy), 2);
    await tab.bringIn({ name: "copy.pasa", mimeType: "text/plain", buffer: Buffer.from(copy) });
    await tab.sees("This game is not being kept");
  }));

test("a connection that is closed with no event, or lost as a write ends, loses no move", () =>
  Phone.use(async (phone) => {
    const tab = await phone.newTab();
    await tab.page.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        const begun = transaction.apply(this, given);
        Object.assign(window, { connection: this });
        // It is written, but the page hears that it was not.
        if (Reflect.get(window, "losesReply") && Reflect.deleteProperty(window, "losesReply"))
          begun.addEventListener("complete", () => begun.dispatchEvent(new Event("abort")));
        return begun;
      };
    });
    await tab.page.goto(FILE);
    await tab.startRaceForTwo();
    for (const mishap of ["connection.close()", "window.losesReply = true", "connection.close()"]) {
      await tab.page.evaluate(mishap);
      await tab.play(1);
      assert.equal(await tab.page.locator("#lasting-notice, .notice.trouble").allInnerTexts().then(String), "");
    }
    await tab.page.evaluate("connection.close()");
    assert.equal(movesIn(await tab.saveCopy()), 3);
    await tab.page.reload();
    assert.equal(movesIn(await tab.saveCopy()), 3);
  }));

test("a game whose storage is cleared under it is stored whole again", () =>
  Phone.use(async (phone, host) => {
    const tab = await phone.open(host.url);
    await tab.startRaceForTwo();
    await tab.play(2);
    const session = await tab.page.context().newCDPSession(tab.page);
    await session.send("Storage.clearDataForOrigin", { origin: new URL(host.url).origin, storageTypes: "indexeddb" });
    await tab.play(1);
    await tab.page.reload();
    assert.equal(movesIn(await tab.saveCopy()), 3);
  }));

test("a last move that could not be stored is tried again when the page is put away", () =>
  Phone.use(async (phone) => {
    const tab = await phone.open(FILE);
    await tab.startRaceForTwo();
    await tab.page.evaluate("window.sound = IDBDatabase.prototype.transaction; IDBDatabase.prototype.transaction = 0");
    await tab.play(1);
    await tab.sees("This game is not being kept");
    const other = await phone.open(tab.page.url());
    await other.sees("Your turn, Tiger");
    await tab.page.evaluate(
      "IDBDatabase.prototype.transaction = sound; document.dispatchEvent(new Event('visibilitychange'))",
    );
    await other.sees("Your turn, Peacock");
  }));

test("a page that cannot start says so in Hindi too, whatever the cause", () =>
  Phone.use(async (phone) => {
    for (const fault of ["window.Worker = undefined", "URL.createObjectURL = () => 'blob:null/gone'"]) {
      const tab = await phone.newTab({ locale: "hi-IN" });
      await tab.page.addInitScript(fault);
      await tab.page.goto(FILE);
      await tab.page.locator("main [lang=hi]").getByText("pasa यहाँ नहीं चल पा रहा").waitFor();
      tab.faults = [];
    }
  }));

test("a host that redirects to the page gives one that opens offline", () =>
  Phone.use(async (phone, host) => {
    host.files.set("play.html", /** @type {never} */ (host.files.get("index.html")));
    host.redirects.set("index.html", "play.html");
    const first = await phone.open(host.url);
    await first.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    host.close();
    await (await phone.open(host.url)).sees("Choose a game");
  }));

test("a new version is not taken while the host still has the old page", () =>
  Phone.use(async (phone, host) => {
    const tab = await phone.open(host.url);
    await tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    await tab.page.reload();
    await tab.sees("Choose a game");
    host.renew("service-worker.js");
    const fate = await tab.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = /** @type {ServiceWorker} */ (registration.installing);
      return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
    });
    assert.equal(fate, "redundant");

    host.renew("index.html");
    host.edit("index.html", "<title>", '<meta name="new"><title>');
    await tab.page.evaluate("void navigator.serviceWorker.ready.then((own) => own.update())");
    await tab.page.locator("meta[name=new]").waitFor({ state: "attached" });
  }));

test("a new version waits for the game to be left, and has it whole", () =>
  Phone.use(async (phone, host) => {
    const tab = await phone.open(host.url);
    const isNew = async () => (await tab.page.locator("meta[name=new]").count()) > 0;
    await tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    await tab.startRaceForTwo();
    await tab.play(1);

    host.edit("index.html", "<title>", '<meta name="new"><title>');
    for (const name of ["index.html", "service-worker.js"]) host.renew(name);
    await tab.page.reload();
    await tab.page.evaluate("navigator.serviceWorker.ready.then((own) => own.update()).then(() => {})");
    await until(() => tab.page.evaluate("navigator.serviceWorker.ready.then((own) => !!own.waiting)"), "the download");
    await tab.play(1);
    await tab.page.reload();
    await tab.play(1);
    assert.equal(await isNew(), false);

    const standing = await tab.standing();
    await tab.page.evaluate("location.hash = ''");
    await tab.page.locator("meta[name=new]").waitFor({ state: "attached" });
    await tab.tap(tab.link("Go on"));
    await tab.sees("Your turn, Peacock");
    assert.deepEqual(await tab.standing(), standing);
    await until(async () => (await tab.page.evaluate("caches.keys().then((all) => all.length)")) === 1, "one cache");
  }));

test("what the first version kept in a browser still opens", () =>
  Phone.use(async (phone, host) => {
    const kept = JSON.parse(readFileSync(new URL("../site/v1.json", import.meta.url), "utf8"));
    host.files.set("blank.html", Buffer.from('<link rel="icon" href="data:,">'));
    const tab = await phone.open(`${host.url}blank.html`);
    await tab.page.evaluate(async ({ local, games, parts }) => {
      Object.assign(localStorage, local);
      const opening = indexedDB.open("pasa", 1);
      opening.onupgradeneeded = () => {
        const list = opening.result.createObjectStore("games", { keyPath: "name" });
        const texts = opening.result.createObjectStore("parts");
        for (const game of games) list.add(game);
        for (const [key, text] of parts) texts.add(text, key);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
    }, kept);
    await tab.page.goto(host.url);
    await tab.sees("आशा and Mirchi, round");
    await tab.tap(tab.link("Go on"));
    await tab.play(1);
    const text = kept.parts.map((/** @type {string[]} */ [, part]) => part).join("");
    const grown = await tab.saveCopy();
    assert.ok(grown.startsWith(text) && grown.length > text.length);
    await tab.tap(tab.link(/^Business for families/));
    for (const shown of ["आशा", "Mirchi", "Round limit"]) await tab.sees(shown);
  }));
