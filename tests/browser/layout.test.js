// Every screen can be read, with long names and large sums, from a small phone to a television.

/** @import { Device } from "./support/device.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Party } from "./support/party.js";

const SIZES = ["320x568", "360x640", "412x780", "667x375", "768x1024", "1280x720", "1920x1080", "3840x2160"];
const NAMES = ["श्रीमती कीर्तिकुमारी त्रिवेदी चतुर्वेदी", "पृथ्वीराजसिंहचौहानद्वितीयकुँवरसाहिबजी"];
const PLAYERS = NAMES.flatMap((name) => ["--player", name]);
/** With `PICTURES` set to a folder, each screen is saved there to look at. */
const { PICTURES } = process.env;

/** @type {(device: Device, screen: string) => Promise<void>} */
async function atEverySize(device, screen) {
  for (const size of [...SIZES].reverse()) {
    const [width, height] = size.split("x").map(Number);
    await device.page.setViewportSize({ width, height });
    const faults = await device.layoutFaults();
    if (PICTURES) await device.page.screenshot({ path: `${PICTURES}/${screen}-${size}.png` });
    device.faults.push(...faults.map((fault) => `${screen} at ${size}: ${fault}`));
  }
}

/** @type {(device: Device, opener: string | RegExp, screen: string, text: string) => Promise<void>} */
async function sheetAtEverySize(device, opener, screen, text) {
  await device.tap(opener);
  await device.page.getByRole("dialog").getByText(text).first().waitFor();
  await atEverySize(device, screen);
  await device.tap("Close");
}

/** @type {(party: Party, edition: RegExp) => Promise<Device>} */
async function sharedPhone(party, edition) {
  const phone = await party.makeRoom(await party.arrive({ isMobile: false }), NAMES[0], edition);
  await party.share(phone, NAMES[1]);
  return phone;
}

test("the front page", () =>
  Party.hold(async (party) => {
    const phone = await party.arrive({ isMobile: false });
    await phone.sees("Choose a game");
    await atEverySize(phone, "front");
  }));

test("Business", () =>
  Party.hold(async (party) => {
    const phone = await sharedPhone(party, /^Business buy/i);
    await sheetAtEverySize(phone, "Add a bot", "bots", "Easy");
    await sheetAtEverySize(phone, "Change game", "editions", "Snakes");
    await phone.tap("Add a bot", /^Normal/, "Add a bot", /^Normal/, "House rules");
    await phone.page.getByLabel(/^Starting cash/).fill("1,00,00,000");
    await atEverySize(phone, "house-rules");
    await phone.tap("Use these rules");
    await phone.sees("₹1,00,00,000");
    await atEverySize(phone, "lobby");

    // All four go to Delhi, which the first buys. She goes on to Community Chest.
    const rules = ["--rule", "starting_cash=10000000"];
    const dice = "4,6,4,6,4,6,4,6,3,3";
    await party.start(["business", ...PLAYERS, "--bot", "normal", "--bot", "normal", ...rules, "--dice", dice]);
    await atEverySize(phone, "first-turn");
    await phone.tap("Throw");
    await phone.sees("Delhi is for sale");
    await atEverySize(phone, "buying");
    await phone.tap(/^Buy Delhi/, "Throw");
    await phone.sees("Round 2");
    await atEverySize(phone, "rent");
    await phone.tap("Throw");
    await phone.sees("Tax refund");
    await atEverySize(phone, "card");
    await phone.tap("Menu", `Let a bot play for ${NAMES[0]}`, "Close");
    await phone.sees("The computer plays for");
    await atEverySize(phone, "notice");

    await sheetAtEverySize(phone, "Log", "log", "Round 2");
    await sheetAtEverySize(phone, /^श्रीमती.*₹/, "wallet", "Net worth");
    await sheetAtEverySize(phone, "Rules", "rules", "salary");
    await sheetAtEverySize(phone, "Menu", "menu", "Seats");
    await sheetAtEverySize(phone, /^Delhi ?\./, "title-card", "Rent");
    await phone.tap("Menu", "Finish the game", "Finish");
    await phone.sees("Standings");
    await atEverySize(phone, "result");
    await phone.tap("Lobby");
    await sheetAtEverySize(phone, /^The last game/, "last-result", "Standings");
  }));

test("a long turn, which ends in debt", () =>
  Party.hold(async (party) => {
    const phone = await sharedPhone(party, /^Business buy/i);
    // The first buys Delhi and BEST, and then draws Go to Jail at Community Chest.
    const rules = ["starting_cash=10000000", "bail=9996000", "entry_throw=2"].flatMap((rule) => ["--rule", rule]);
    await party.start(["business", ...PLAYERS, ...rules, "--dice", "4,6,4,6,1,2,1,2,1,2"]);
    await phone.tap("Throw", /^Buy/, "Throw", "Throw", /^Buy/, "Throw", "Throw");
    await phone.sees("must sell");
    await atEverySize(phone, "debt");
    await phone.tap("Menu", "Finish the game");
    await phone.sees(/debt of ₹99,96,000/);
    await atEverySize(phone, "finishing");
    await phone.tap("Go back");
    await sheetAtEverySize(phone, "Sell…", "selling", "final");
  }));

test("a board of 40 squares", () =>
  Party.hold(async (party) => {
    const phone = await sharedPhone(party, /Metro/);
    await party.start(["business", "--board", "metro", ...PLAYERS, "--dice", "5,6,5,6"]);
    await party.play(3);
    await phone.sees("Round 2");
    await atEverySize(phone, "metro");
  }));

test("Race", () =>
  Party.hold(async (party) => {
    const phone = await sharedPhone(party, /^Race/);
    await party.start(["race", ...PLAYERS, "--dice", "6,6,5"]);
    await party.play(3);
    await phone.sees("goes back 5 to 6");
    await atEverySize(phone, "race");
  }));

test("a browser that is too old says so, and nothing else", () =>
  Party.hold(async (party) => {
    const { page } = await party.arrive();
    const notice = page.getByText("This browser is too old for pasa, which needs Safari 16.2");
    await page.getByLabel("Your name").waitFor();
    assert.equal(await notice.isVisible(), false);

    // To an old browser, `color-mix` is as unknown as any other word.
    await page.route("**/base.css", async (route) => {
      const styles = await (await fetch(`${party.server.localUrl}/styles/base.css`)).text();
      await route.fulfill({ contentType: "text/css", body: styles.replaceAll("color-mix", "unknown") });
    });
    await page.reload();
    assert.equal(await page.locator("body").innerText(), await notice.innerText());
  }));
