// Three phones play the boxed game.

/** @import { Locator } from "playwright-core" */
/** @import { Device } from "./support/device.js" */
import { test } from "node:test";
import { Party } from "./support/party.js";

const MEERA = "मीराबाई लक्ष्मीनारायण श्रीवास्तव";
const NARROW = { viewport: { width: 320, height: 600 } };

/** @type {(party: Party, dice: string) => Promise<Device[]>} */
async function gather(party, dice) {
  await party.makeRoom(await party.arrive(NARROW), "Asha", /^Business in an evening/);
  await party.join(await party.arrive({ ...NARROW, colorScheme: "dark" }), "Ravi");
  await party.join(await party.arrive(NARROW), MEERA);
  const players = ["Asha", "Ravi", MEERA].flatMap((name) => ["--player", name]);
  await party.start(["business", "--board", "evening", ...players, "--dice", dice]);
  return party.seats;
}

/** @type {(device: Device, ...texts: string[]) => Promise<void>} */
async function reads(device, ...texts) {
  for (const text of texts) await device.sees(text);
  await device.page.waitForFunction(() => document.getAnimations().length === 0);
  await device.inspect();
}

/** A button in the list of one's own sites. @type {(device: Device, site: string, name: string) => Locator} */
function move(device, site, name) {
  return device.page.getByRole("dialog").getByRole("group", { name: site }).getByRole("button", { name });
}

test("an evening with a hotel, a mortgage, an auction and a deal answered back", () =>
  Party.hold(async (party) => {
    const [asha, ravi, meera] = await gather(party, "3,3,1,1,1,2,2,4");
    await asha.tap("Throw", /^Buy Indore/, /^My sites/);
    await reads(asha, "Blue: 1 more for a set");
    await asha.tap("Close", "Throw", /^Buy Jaipur/, /^My sites/);
    for (const rent of ["₹600", "₹1,500", "₹2,500"])
      await asha.tap(move(asha, "Indore", `Build a house −₹2,000, rent then ${rent}`));
    await asha.tap(move(asha, "Indore", "Build a hotel"), move(asha, "Jaipur", "Mortgage"));
    await reads(asha, "Blue: a set", "hotel, rent ₹3,600", "Asha has ₹24,000.");
    await ravi.page.getByRole("button", { name: /^Indore.*with a hotel/ }).waitFor();

    await asha.tap("Close", "Throw", /^Decline/);
    await reads(meera, "Waiting for Ravi to answer");
    await reads(ravi, "Your answer, Ravi", "The least bid is ₹1,250");
    await ravi.tap("Other sum…");
    await ravi.page.getByRole("spinbutton").fill("34010");
    ravi.expectsFailedRequests = true;
    await ravi.tap("OK");
    await reads(ravi, "the smallest note is ₹50");
    await ravi.page.getByRole("spinbutton").fill("34000");
    await ravi.tap("OK");
    await meera.page.reload();
    await reads(meera, "Ravi leads with ₹34,000");
    await meera.tap("Pass");

    await ravi.tap("Offer a deal…", MEERA, /^Chandigarh ₹/);
    await reads(ravi, "Each side has to give something");
    await ravi.page.getByLabel("Cash, of ₹35,000").fill("3000");
    await reads(ravi, `${MEERA} gives ₹3,000.`, "Ravi would have ₹4,000.");
    await ravi.tap(/^Offer it to/);
    await reads(meera, "Ravi gives Chandigarh (₹2,500).");
    await meera.tap("Answer back…");
    await meera.page.getByRole("button", { name: /^Chandigarh/, pressed: true }).waitFor();
    const less = meera.page.locator("#cash-given-side").getByRole("button", { name: "Less" });
    await meera.tap(less, less);
    await reads(meera, `${MEERA} gives ₹2,000.`);
    await meera.tap("Offer it to Ravi");
    await reads(asha, "Waiting for Ravi to answer");
    await ravi.tap("Accept", "Throw");

    for (const device of party.seats) await device.sees("Asha wins!");
    await reads(meera, "Ravi went bankrupt, owing Asha ₹3,600");
  }));

test("a bot bids for a player who has gone, and a debt is settled from the list of sites", () =>
  Party.hold(async (party) => {
    const [asha, ravi, meera] = await gather(party, "2,4,2,3,2,3,6,6");
    await asha.tap("Throw", /^Decline/);
    await ravi.tap("Menu", "Let a bot play for Ravi");
    await meera.sees("Ravi leads with ₹750");
    await meera.tap("Pass");
    await asha.tap("Other sum…");
    await asha.page.getByRole("spinbutton").fill("35000");
    await asha.tap("OK");
    await meera.tap("Throw");
    await asha.tap("Throw");
    await reads(asha, "Asha is ₹100 short");
    await asha.tap("My sites…");
    await reads(asha, "Asha has ₹0, and is ₹100 short.");
    await asha.tap(move(asha, "Indore", "Mortgage +₹750 (enough), no rent then"));
    await asha.sees("Asha pays Ravi ₹100");
    await asha.page.getByRole("dialog").waitFor({ state: "detached" });
  }));
