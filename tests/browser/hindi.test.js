// One room, read in Hindi on one phone and in English on another; and the language switch, on a server and on the site.

/** @import { Device } from "./support/device.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { keepOrder } from "./support/order.js";
import { Party } from "./support/party.js";
import { FILE, Phone } from "./support/site.js";

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };
const HINDI = { ...SMALL_PHONE, locale: "hi-IN" };
const [NANI, RAVI] = ["लक्ष्मीनारायण त्रिपाठी", "रवि"];

/** Checks the screen, on which only the program's name and the way to English may be in Latin letters. @param {Device} device */
async function inspectHindi(device) {
  await device.inspect();
  const shown = await device.page.locator("header, #alerts, main, dialog").allInnerTexts();
  assert.deepEqual(
    shown
      .join(" ")
      .replaceAll(/pasa|English/g, "")
      .match(/[a-z]{2,}/gi),
    null,
  );
}

/** @type {(device: Device, openers: (string | RegExp)[], text: string) => Promise<void>} */
async function sheet(device, openers, text) {
  await device.tap(...openers);
  await device.page.locator(".sheet-body").getByText(text).first().waitFor();
  await inspectHindi(device);
  await device.tap("बंद करें");
}

test("two phones read one game, log included, each in its own language and through a reload", () =>
  Party.hold(async (party) => {
    const nani = await party.arrive(HINDI);
    await nani.sees("खेल चुनें");
    await inspectHindi(nani);
    await nani.page.getByLabel("आपका नाम").fill(NANI);
    await nani.tap(nani.page.getByRole("radio", { name: /^एक शाम वाला/ }), "रूम बनाएँ");
    await nani.sees(/^आप$/);
    party.room = new URL(nani.page.url()).searchParams.get("room") ?? "";
    const ravi = await party.join(await party.arrive(SMALL_PHONE), RAVI);
    await inspectHindi(nani);
    await sheet(nani, ["अपने नियम"], "तनख्वाह");
    await keepOrder(nani);
    await nani.tap(/^शुरू करें/);
    await ravi.sees("Round 1");
    const game = ["business", "--board", "evening", "--player", NANI, "--player", RAVI, "--dice", "4,6,4,6,1,2"];
    await party.restart(() => party.server.rig(game));

    await nani.tap("फेंकें");
    await Promise.all([nani.sees("दिल्ली बिकाऊ है"), ravi.sees("Delhi is for sale")]);
    await inspectHindi(nani);
    await nani.tap(/^दिल्ली खरीदें/);
    await ravi.tap("Throw");
    for (const device of [nani, ravi]) await device.page.reload();
    await Promise.all([nani.sees("को दिल्ली के किराए के"), ravi.sees("in rent for Delhi")]);
    await inspectHindi(nani);
    await sheet(nani, ["अब तक"], "ने दिल्ली को बैंक से ₹6,000 में खरीदा");
    await sheet(nani, [/^लक्ष्मी.*₹/], "कुल दौलत");
    await sheet(nani, ["नियम"], "लॉटरी");
    await sheet(nani, [/^दिल्ली\./], "किराया");
    await sheet(nani, [/^मेरी जगहें/], "गिरवी");
    await sheet(nani, [/सौदा.*…$/], "दिल्ली");
    await sheet(nani, ["मेनू"], "रफ़्तार");
    await nani.tap("फेंकें", /^मना करें/);
    await ravi.sees("BEST");
    await inspectHindi(nani);

    await ravi.switchTo("हिन्दी");
    await ravi.sees("बेस्ट बस");
    await ravi.page.reload();
    await ravi.sees("बेस्ट बस");
    assert.equal(await ravi.page.locator("html").getAttribute("lang"), "hi");
    await nani.switchTo("English");
    await nani.tap("Menu", "Finish the game", "Finish");
    await ravi.sees("जीत");
    await inspectHindi(ravi);
  }));

test("the site follows the browser, and switches in mid-game and in the editor", () =>
  Phone.use(async (phone) => {
    const tab = await phone.open(FILE, HINDI);
    await tab.sees("खेल चुनें");
    await inspectHindi(tab);
    await tab.tap(tab.link(/^साँप-सीढ़ी/));
    await tab.sees("कंप्यूटर के");
    await inspectHindi(tab);
    await tab.tap(/^शुरू करें/, "फेंकें");
    await tab.sees("कंप्यूटर के पासे पर");
    await inspectHindi(tab);
    await tab.switchTo("English");
    await tab.sees("Computer throws");
    await tab.page.reload();
    await tab.sees("Your turn, बाघ");

    await tab.goHome();
    await tab.switchTo("हिन्दी");
    await tab.tap(tab.link("अपना बोर्ड बनाएँ"), /^डिब्बे वाला/);
    await tab.sees("खेलने के लिए तैयार");
    await inspectHindi(tab);
    await sheet(tab, [/^इंदौर/], "होटल");
  }));
