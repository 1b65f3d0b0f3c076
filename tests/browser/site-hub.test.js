// What the site's hub keeps going: play beside a hint, and a replay through a change of language.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { FILE, Phone } from "./support/site.js";

test("a hint that is still being thought out holds up no move, and is stopped when it is closed", () =>
  Phone.use(async (phone) => {
    phone.terminal("business --player Asha --player Ravi --dice 4,6,1,1 --save game.pasa", "throw\n");
    const tab = await phone.open(FILE);
    await tab.bringIn(join(phone.folder, "game.pasa"));
    await tab.page.evaluate(() => {
      const { postMessage, terminate } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (!message.call?.includes('"think"')) postMessage.call(this, message);
      };
      Worker.prototype.terminate = function () {
        Object.assign(window, { isStopped: true });
        terminate.call(this);
      };
    });
    await tab.tap("Hint");
    await tab.sees("The computer is thinking");
    await tab.tap("Close", /^Buy/);
    await tab.sees("Your turn, Ravi");
    assert.equal(await tab.page.evaluate("window.isStopped"), true);
  }));

test("a paused replay stays where it is when the language is changed", () =>
  Phone.use(async (phone) => {
    phone.terminal("race --player Asha --seed 1 --save game.pasa", "\n".repeat(8));
    const tab = await phone.open(FILE);
    await tab.bringIn(join(phone.folder, "game.pasa"));
    await tab.tap("Menu");
    assert.deepEqual(await tab.page.locator("dialog .who").allInnerTexts(), ["Asha", "Computer"]);
    await tab.tap("Close");
    await tab.goHome();
    await tab.tap("More", tab.link("Replay"));
    await tab.sees(/^Computer throws/);
    await tab.tap("Pause");
    await tab.button("Play").waitFor();
    const scores = () => tab.page.locator(".player .score").allInnerTexts();
    const paused = await scores();
    for (const name of ["हिन्दी", "English"]) await tab.switchTo(name);
    await tab.button("Play").waitFor();
    assert.deepEqual(await scores(), paused);
  }));
