// Setting a game up, and who is told what about their seat.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Party } from "./support/party.js";

test("a bad house rule marks its own field, and choosing the same edition again keeps the rules", () =>
  Party.hold(async (party) => {
    const phone = await party.makeRoom(await party.arrive(), "Asha", /^Business buy/i);
    const { page } = phone;
    await phone.tap("House rules");
    // The number of seats follows who joins.
    const keys = Object.keys((await party.look()).edition.rules).filter((key) => key !== "max_players");
    assert.equal(await page.getByRole("dialog").locator("input, select").count(), keys.length);
    await page.getByLabel(/^Starting cash/).fill("7,050");
    await page.getByLabel(/^Salary/).fill("2,000");
    phone.expectsFailedRequests = true;
    await phone.tap("Use these rules");
    const marked = page.getByRole("textbox", { name: /^Starting cash/, description: /multiple of 100/ });
    await marked.and(page.locator("[aria-invalid]:focus")).waitFor();
    assert.doesNotMatch(await page.getByRole("alert").innerText(), /starting_cash/);
    await phone.inspect();

    await marked.fill("७,०००");
    await phone.tap("Use these rules", "Change game", "Choose");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    const { rules } = (await party.look()).edition;
    assert.deepEqual([rules.starting_cash, rules.salary], [7000, 2000]);
    await phone.sees("₹7,000");
  }));

test("people are told that they have become or ceased to be host, were removed, or only watch", () =>
  Party.hold(async (party) => {
    const asha = await party.makeRoom(await party.arrive(), "Asha", /^Business buy/i);
    const ravi = await party.join(await party.arrive(), "Ravi");
    await asha.tap("Menu", "Make host: Ravi", "Close");
    await asha.sees("You are no longer the host: Ravi is.");
    await ravi.sees("You are the host now.");
    await ravi.inspect();
    assert.equal(await asha.button(/^Start/).count(), 0);

    await ravi.tap("OK", "Remove: Asha");
    await asha.sees("The host has removed Asha from the game. You are only watching now.");
    // A note outlasts a reload until it has been read.
    for (const { page } of [asha, ravi]) await page.reload();
    await asha.tap("OK");
    await ravi.tap(/^Start/);
    await asha.sees("You are only watching.");
    assert.equal(await ravi.button("OK").count(), 0);
  }));
