// Takes the pictures in docs/images from a real game: `npm run pictures`.
// With a folder as its argument, it puts every screen there instead, light and dark, to look over after a change.

/** @import { Device } from "./support/device.js" */
import { fileURLToPath } from "node:url";
import { LAPTOP } from "./support/device.js";
import { Party } from "./support/party.js";
import { FILE, Phone } from "./support/site.js";

const everyScreenInto = process.argv[2];
const DOCS = fileURLToPath(new URL("../../docs/images", import.meta.url));
/** The pictures that the docs show, and whether each is dark. @type {Record<string, boolean>} */
const PUBLISHED = {
  lobby: false,
  business: false,
  race: true,
  report: false,
  review: false,
  laptop: false,
  "site-front": false,
  "site-hint": false,
  banker: false,
  "banker-auction": false,
  editor: false,
  "editor-deed": false,
  hindi: false,
  "hindi-snakes": false,
};
const SHARP = { deviceScaleFactor: 2 };

/** @type {(device: Device, name: string) => Promise<void>} */
async function picture({ page }, name) {
  const schemes = everyScreenInto ? [false, true] : name in PUBLISHED ? [PUBLISHED[name]] : [];
  for (const isDark of schemes) {
    const colorScheme = isDark ? "dark" : "light";
    await page.emulateMedia({ colorScheme });
    await page.locator(".notice:not(.tip)").last().waitFor({ state: "detached" });
    await page.evaluate(() => {
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      document.querySelector("main")?.scrollTo(0, 0);
    });
    const path = everyScreenInto ? `${everyScreenInto}/${name}-${colorScheme}.png` : `${DOCS}/phone-${name}.png`;
    await page.screenshot({ path });
  }
}

/** @type {(device: Device, opener: string | RegExp, name: string, text: string) => Promise<void>} */
async function sheet(device, opener, name, text) {
  await device.tap(opener);
  await device.page.getByRole("dialog").getByText(text).first().waitFor();
  await picture(device, name);
  await device.tap("Close");
}

await Party.hold(async (party) => {
  const [asha, laptop] = [await party.arrive(SHARP), await party.arrive(LAPTOP)];
  await picture(asha, "front");
  await picture(laptop, "laptop-front");
  await party.makeRoom(asha, "Asha", /Business for families/);
  await asha.tap(asha.page.getByLabel("Draw the order by lot"));
  await laptop.page.goto(asha.page.url());
  const ravi = await party.arrive(SHARP);
  await ravi.sees("Join the game");
  await picture(ravi, "join");
  await party.join(ravi, "Ravi");
  await party.join(laptop, "Nani");
  await sheet(asha, "Add a bot", "bots", "Easy");
  await sheet(asha, "House rules", "house-rules", "Salary");
  await picture(asha, "lobby");
  await picture(laptop, "laptop-lobby");

  await party.start("business --board family --player Asha --player Ravi --player Nani --seed 11".split(" "));
  await picture(asha, "first-turn");
  const seen = new Set();
  for (let view = await party.play(14); view.ask; view = await party.play(1)) {
    const { question, player } = view.ask;
    await party.seats[player].page
      .locator(`[data-step="${view.step}"], .button.primary:not(.answer)`)
      .first()
      .waitFor();
    const hasCard = await party.seats[player].page.locator(".drawn").first().isVisible();
    const name = `${party.seats[player] === laptop ? "laptop-" : ""}${hasCard ? "card" : question}`;
    const cannotBuy = question === "buy" && !view.ask.options.includes("buy");
    if (seen.has(name) || cannotBuy) continue;
    seen.add(name);
    await picture(party.seats[player], { buy: "business", "laptop-buy": "laptop" }[name] ?? name);
    if (name === "debt") await sheet(party.seats[player], "Sell…", "selling", "final");
    if (name !== "buy") continue;
    await picture(party.seats[1 - player], "waiting");
    await sheet(asha, "Log", "log", "Round 1");
    await sheet(asha, /^Asha.*₹/, "wallet", "Net worth");
    await sheet(asha, "Rules", "rules", "salary");
    await sheet(asha, "Menu", "menu", "Seats");
    await sheet(asha, /^Delhi ?\./, "title-card", "Rent");
  }
  await Promise.all([asha.sees("Rematch"), laptop.sees("Standings")]);
  await picture(asha, "report");
  await picture(laptop, "laptop-report");
  await sheet(asha, "Luck or choices?", "review", "Luck and choices");
  await sheet(laptop, "Luck or choices?", "laptop-review", "Luck and choices");

  const games = [
    { name: "race", title: /Snakes/, flags: "race --board snakes --rule players=3", moves: 13 },
    { name: "classic-race", title: /^Race a/, flags: "race --rule players=3", moves: 10 },
    { name: "metro", title: /Metro/, flags: "business --board metro", moves: 12 },
  ];
  for (const { name, title, flags, moves } of everyScreenInto ? games : games.slice(0, 1)) {
    await asha.tap("Lobby", "Change game");
    await asha.choose(title);
    await asha.tap("Choose");
    await party.start(`${flags} --player Asha --player Ravi --player Nani --seed 5`.split(" "));
    const { ask } = await party.play(moves);
    await ravi.sees(ask?.player === 1 ? "Your turn" : "Waiting for");
    await picture(ravi, name);
    await picture(laptop, `laptop-${name}`);
    await asha.tap("Menu", "Finish the game", "Finish");
  }
});

await Phone.use(async (phone) => {
  phone.terminal("business --board family --player Asha --bot hard --dice 4,6 --save game.pasa", "\n");
  const tab = await phone.open(FILE, SHARP);
  await tab.bringIn(`${phone.folder}/game.pasa`);
  await sheet(tab, "Hint", "site-hint", "chance of winning");
  await tab.goHome();
  await picture(tab, "site-front");
});

await Phone.use(async (phone) => {
  const typed = "2 4\nbuy\n1 5\n";
  phone.terminal("business --board boxed --player Asha --player Ravi --player Nani --dice ask --save box.pasa", typed);
  const tab = await phone.open(FILE, SHARP);
  await tab.bringIn(`${phone.folder}/box.pasa`);
  await tab.sees("Your turn, Nani");
  await picture(tab, "banker");
  await tab.throwDice(4, 6);
  await tab.tap(/^Decline/);
  await sheet(tab, "Enter the result…", "banker-auction", "Sold to");
  await tab.goHome();
  await tab.tap(tab.link("Make your own board"), /^Business from the box/);
  await tab.sees("It can be played");
  await picture(tab, "editor");
  await sheet(tab, /^Indore/, "editor-deed", "With a hotel");
});

await Phone.use(async (phone) => {
  const players = "--player नानी --player रवि";
  phone.terminal(`business --board evening ${players} --dice 2,4,5,6,2,2 --save game.pasa`, "\n\n\n\n\n\n");
  phone.terminal("race --board snakes --player गुड़िया --dice 4,1,2,2 --save snakes.pasa", "\n");
  const tab = await phone.open(FILE, { ...SHARP, locale: "hi-IN" });
  const bringIn = (/** @type {string} */ name) =>
    tab.page.locator("[type=file]").setInputFiles(`${phone.folder}/${name}`);
  await bringIn("game.pasa");
  await tab.sees("बिकाऊ है");
  await picture(tab, "hindi");
  await tab.tap(tab.link("pasa"));
  await bringIn("snakes.pasa");
  await tab.tap("मेनू", tab.page.getByLabel("हर नई बात समझाएँ"), "बंद करें", "फेंकें");
  await Promise.all([tab.sees("पूँछ तक"), tab.sees("आपकी बारी"), tab.aim("फेंकें")]);
  await picture(tab, "hindi-snakes");
});
