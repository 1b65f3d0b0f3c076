// Every language at 320 px, a room of four languages, and how the hosted page comes by a pack.

/** @import { Locator } from "playwright-core" */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Party } from "./support/party.js";
import { SITE } from "./support/server.js";
import { chooseFile, FILE, Phone } from "./support/site.js";

const LOCALES = new URL("../../locales/", import.meta.url);
const SMALL_PHONE = { viewport: { width: 320, height: 568 } };

/** A language's messages that stand on one line, by their ids, and its names for squares. @param {string} tag */
function pack(tag) {
  const files = readdirSync(new URL(tag, LOCALES)).map((file) =>
    readFileSync(new URL(`${tag}/${file}`, LOCALES), "utf8"),
  );
  return Object.fromEntries(
    [...files.join("\n").matchAll(/^"?([\w ]+?)"? = "?(.+?)"?$/gm)].map(([, id, text]) => [id, text]),
  );
}

/** Runs in the page, and lists the words that a line's end cuts in two. */
function brokenWords() {
  const walker = document.createTreeWalker(
    document.querySelector("dialog[open]") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  const [broken, range] = [/** @type {string[]} */ ([]), new Range()];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement?.closest(".unseen, .square")) continue;
    for (const { index, 0: word } of String(node.nodeValue).matchAll(/[\p{L}\p{M}]+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(`broken: ${word}`);
    }
  }
  return broken;
}

for (const tag of readdirSync(LOCALES).filter((name) => name !== "en")) {
  test(`in ${tag}, no screen has text that is cut, overlaps or is English`, () =>
    Phone.use(async (phone) => {
      const [words, faults] = [pack(tag), /** @type {string[]} */ ([])];
      const game = "--board evening --rule max_rounds=4 --dice 4,6,2,4,6,6,1,1 --seed 1 --save game.pasa";
      phone.terminal(`business --player आशा --player रवि ${game}`, "throw\nbuy\nthrow\nbuy\n");
      const tab = await phone.open(FILE, { ...SMALL_PHONE, locale: `${tag}-IN` });
      const at = (/** @type {string} */ selector) => tab.page.locator(selector).first();
      const look = async (/** @type {string} */ selector) => {
        await at(selector).waitFor();
        const shown = (await tab.page.locator("header, #alerts, main, dialog").allInnerTexts()).join(" ");
        const english =
          shown.replaceAll(/pasa( serve --lan)?|English|AI|TOML|\.toml|Wi-Fi/g, "").match(/[a-z]{2,}/gi) ?? [];
        faults.push(
          ...[...(await tab.layoutFaults()), ...(await tab.page.evaluate(brokenWords)), ...english].map(
            (fault) => `${selector}: ${fault}`,
          ),
        );
        if (process.env.PASA_PICTURES)
          await tab.page.screenshot({ path: join(process.env.PASA_PICTURES, `${tag}-${Date.now()}.png`) });
      };
      const sheet = async (/** @type {string | Locator} */ opener, /** @type {string} */ selector) => {
        await tab.tap(opener);
        await look(`dialog ${selector}`);
        await tab.tap(at(".sheet-top button"));
        await tab.page.waitForFunction(() => !history.state?.sheet);
      };
      const goTo = (/** @type {string} */ hash) => tab.page.evaluate(`location.hash = "${hash}"`);

      await look(".offer");
      await sheet(at("#language button"), ".languages");
      await goTo("new=race/snakes");
      await look(".lobby");
      await sheet(words.page_house_rules, "form");
      await tab.tap(at(".lobby .primary.large"));
      await tab.play(1);
      await look(".track");
      await goTo("new=business/metro-boxed&dice=real");
      await look(".lobby");
      await sheet(words.page_house_rules, "form");
      await tab.tap(words.page_add_a_player, words.page_add_player, at(".lobby .primary.large"));
      await look(".is-banking .faces");
      await goTo("boards");
      await look(".offer");
      await tab.tap(tab.page.locator("button.offer").last());
      await look(".editor .square");
      await sheet(tab.page.locator(".square").nth(1), "form");

      await goTo("");
      await chooseFile(tab, words.page_import, join(phone.folder, "game.pasa"));
      await look(".ring");
      await sheet(words.page_rules, ".section");
      await sheet(words.page_menu, ".paces");
      await sheet(words.page_log, ".log p");
      await sheet(tab.tile(0), ".facts");
      await sheet(tab.page.locator(".square").nth(10), ".facts");
      await sheet(tab.button(new RegExp(`${words.page_deal}.*…$`)), ".composer .side");
      await sheet(words.page_hint, ".facts");
      await tab.play(1);
      await look(".question .buttons");
      await tab.tap(at(".question .answer:not(.primary)"));
      await look(".stakes");
      await tab.play();
      await look(".result");
      await sheet(words.page_review, ".finding");
      assert.deepEqual(faults, []);
    }));
}

test("four devices play one room, each in its own language", () =>
  Party.hold(async (party) => {
    const tags = ["ta", "bn", "te", "gu"];
    await party.makeRoom(await party.arrive(SMALL_PHONE), "கவிதா", /^Business for families/);
    for (const name of ["রবি", "లక్ష్మి", "મીરા"]) await party.join(await party.arrive(SMALL_PHONE), name);
    const players = ["கவிதா", "রবি", "లక్ష్మి", "મીરા"].flatMap((name) => ["--player", name]);
    await party.start([
      "business",
      "--board",
      "family",
      "--rule",
      "max_rounds=2",
      "--dice",
      "4,6",
      "--seed",
      "1",
      ...players,
    ]);
    for (const [seat, device] of party.seats.entries()) await device.switchTo(pack(tags[seat]).language_name);
    await party.play(1);
    for (const [seat, device] of party.seats.entries()) {
      await device.page.locator(".question").getByText(pack(tags[seat]).Delhi).first().waitFor();
      assert.deepEqual(await device.layoutFaults(), []);
    }
    assert.ok((await party.play(40)).end);
    for (const [seat, device] of party.seats.entries()) await device.button(pack(tags[seat]).page_review).waitFor();
  }));

test("the hosted page fetches only the pack that it needs, and keeps it", () =>
  Phone.use(async (phone, host) => {
    const [tamil, fetched] = [pack("ta"), /** @type {string[]} */ ([])];
    const tab = await phone.newTab({ locale: "ta-IN" });
    tab.page.on("request", (request) => fetched.push(...(request.url().match(/\w+\.pack/) ?? [])));
    await tab.page.goto(host.url);
    await tab.sees(tamil.page_choose_game);
    await tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    host.close();
    tab.expectsFailedRequests = true;
    await tab.page.reload();
    await tab.sees(tamil.page_choose_game);
    assert.deepEqual(fetched, ["ta.pack"]);

    await tab.tap(tab.page.locator("#language button"), pack("bn").language_name);
    await tab.sees(tamil.page_no_pack);
    await tab.page.reload();
    await tab.sees(tamil.page_choose_game);
    await tab.switchTo("English");
    await tab.sees("Choose a game");
  }));

test("the one file, with every language, is under a megabyte compressed", () => {
  assert.ok(gzipSync(readFileSync(join(SITE, "pasa.html"))).length < 1_000_000);
});
