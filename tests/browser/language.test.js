// Two devices in one room read different languages. In the pseudo-language every letter has an accent, so any English
// that bypasses the catalogue stands out.

/** @import { Device } from "./support/device.js" */
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { Party } from "./support/party.js";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçďéƒğĥíĵķĺɱñóƥɋŕšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓƤɊŔŠŤÚṼŴẊÝŽ";
const BOARDS = new URL("../../boards/", import.meta.url);
const PLAYERS = "--player आशा --player रवि";

/** The names of editions and squares, and the cards' own texts, belong to the boards and not to the catalogue. */
const BOARD_TEXTS = readdirSync(BOARDS, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".toml"))
  .flatMap((file) => [...readFileSync(new URL(file, BOARDS), "utf8").matchAll(/\b(?:name|text) = "(.*?)"/g)])
  .map(([, text]) => text)
  .sort((a, b) => b.length - a.length);

/** Matches what begins with this, in the pseudo-language. @param {string} english */
function pseudo(english) {
  return new RegExp(`^${english.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)])}`);
}

/** Waits for a text, and then looks at all that is shown or spoken. @type {(device: Device, text: string | RegExp) => Promise<void>} */
async function hasNoEnglish(device, text) {
  await device.sees(typeof text === "string" ? pseudo(text) : text);
  const texts = await device.page.evaluate(() => {
    const elements = [...document.querySelectorAll("title, body :not(noscript)")];
    const written = elements.flatMap((element) => [...element.childNodes].map((node) => node.nodeValue));
    const spoken = elements.flatMap((element) =>
      ["aria-label", "title", "alt", "placeholder"].map((name) => element.getAttribute(name)),
    );
    return [...written, ...spoken].map((text) => text ?? "");
  });
  const isEnglish = (/** @type {string} */ text) =>
    /[a-z]/i.test([...BOARD_TEXTS, "pasa", "English", "Aअஅ"].reduce((rest, known) => rest.replaceAll(known, ""), text));
  assert.deepEqual(texts.filter(isEnglish), []);
}

/** @type {(device: Device, openers: (string | RegExp)[], text: string | RegExp) => Promise<void>} */
async function sheet(device, openers, text) {
  await device.tap(...openers.map((opener) => (typeof opener === "string" ? pseudo(opener) : opener)));
  await device.page
    .locator(".sheet-body")
    .getByText(typeof text === "string" ? pseudo(text) : text)
    .first()
    .waitFor();
  await hasNoEnglish(device, text);
  await device.tap(pseudo("Close"));
}

test("no screen has stray English, while another phone in the room reads English", () =>
  Party.hold(async (party) => {
    const asha = await party.arrive({ locale: "en-XA" });
    const tap = (/** @type {string[]} */ ...labels) => asha.tap(...labels.map(pseudo));
    asha.expectsFailedRequests = true;
    await tap("Make a room");
    await asha.page.getByRole("alert").waitFor();
    await hasNoEnglish(asha, "Choose a game");
    assert.equal(await asha.page.locator("html").getAttribute("lang"), "en-XA");
    await asha.page.getByLabel(pseudo("Your name")).fill("आशा");
    await asha.tap(
      asha.page.locator("summary"),
      asha.page.locator("[value='business/classic']"),
      pseudo("Make a room"),
    );
    await hasNoEnglish(asha, "Scan to join");
    party.room = new URL(asha.page.url()).searchParams.get("room") ?? "";
    const ravi = await party.join(await party.arrive(), "रवि");
    const watcher = await party.arrive({ locale: "en-XA" });
    await hasNoEnglish(watcher, "Join the game");

    await sheet(asha, ["Add a bot"], /./);
    await sheet(asha, ["Share this device"], "Their name");
    await sheet(asha, ["Change game"], "Choose a game");
    await sheet(asha, ["House rules"], "Salary");
    await tap("Start");
    await ravi.sees("Round 1");
    // She buys Delhi and BEST, and draws Go to Jail, where the bail is more than she has.
    await party.restart(() =>
      party.server.rig(`business ${PLAYERS} --rule bail=6000 --dice 4,6,1,1,1,2,1,1,1,2`.split(" ")),
    );
    await tap("Throw");
    await hasNoEnglish(asha, "Decline");
    await ravi.sees("Delhi is for sale");
    await tap("Buy");
    await ravi.tap("Throw");
    await tap("Throw", "Buy");
    await ravi.tap("Throw");
    await tap("Throw");
    await sheet(asha, [new RegExp(`^${pseudo("Sell").source}…`)], "A sale is final");
    await sheet(asha, ["Log"], "Round");
    await sheet(asha, [/^आशा.*₹/], "Net worth");
    await sheet(asha, ["Rules"], "Everyone starts");
    await sheet(asha, [/^Delhi\./], "Rent");
    await sheet(asha, ["Menu", "Show the link"], "Anyone with");
    await sheet(asha, ["Menu", "Change phone for रवि"], "Scan this");
    await tap("Menu", "Undo the last move");
    await hasNoEnglish(watcher, "Took back");
    await ravi.sees("Took back");
    await sheet(asha, ["Menu", "Finish the game"], "Finish the game now");
    await tap("Menu", "Finish the game", "Finish");
    for (const device of [asha, watcher]) await hasNoEnglish(device, "Standings");
    await ravi.sees("Standings");

    await tap("Lobby");
    await sheet(asha, ["The last game"], "Standings");
    await tap("Change game");
    await asha.tap(
      asha.page.getByRole("radio", { name: pseudo("Race ") }).first(),
      asha.page.locator("dialog .primary"),
    );
    await sheet(asha, ["House rules"], "Goal");
    await tap("Start", "Throw", "Menu");
    await asha.tap(asha.page.getByRole("button", { name: pseudo("Make host") }));
    await hasNoEnglish(asha, "You are no longer the host");
    watcher.expectsFailedRequests = true;
    await watcher.page.goto(`${party.server.url}/?room=gone`);
    await hasNoEnglish(watcher, "There is no such room");
  }));
