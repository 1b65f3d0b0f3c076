// Putting a race with real dice right.

import { test } from "node:test";
import { Party } from "./support/party.js";

test("a token is placed where a throw could leave it, and goes on from there", () =>
  Party.hold(async (party) => {
    const phone = await party.makeRoom(await party.arrive(), "Asha", /^Race/);
    await party.share(phone, "Ravi");
    await phone.tap(phone.page.getByLabel("We have the board and dice"), /^Start/);
    await phone.throwDice(3);
    await phone.sees("Your turn, Ravi");

    await phone.tap("Put right…", /^Move a token/);
    await phone.page.getByLabel("Square").fill("11");
    await phone.tap("OK");
    await phone.sees("No token stays on 11, which leads to 6.");
    await phone.page.getByLabel("Square").fill("20");
    await phone.tap("OK");
    await phone.sees("Asha's token is now on 20.");

    await phone.page.reload();
    await phone.throwDice(1);
    await phone.sees("Your turn, Asha");
    await phone.throwDice(4);
    await phone.sees("Asha is on 24.");
  }));
