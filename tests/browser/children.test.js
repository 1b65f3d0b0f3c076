// What helps someone who is new, or cannot read: tips, and a voice.

/** @import { Device, Options } from "./support/device.js" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { until } from "./support/device.js";
import { outOfSight } from "./support/sight.js";
import { Party } from "./support/party.js";

/** Asha climbs from 4 to 14 and slides from 16 to 6; the computer climbs from 1 to 38, and goes on to 40. */
const SNAKES = "race --board snakes --player Asha --dice 4,1,2,2,3,1".split(" ");

/** What a real browser kept: once while its owner listened, and again after they had chosen Hindi and quiet. */
const WISHES = JSON.parse(readFileSync(new URL("../site/wishes-v1.json", import.meta.url), "utf8"));

/** @type {(party: Party, options: Options) => Promise<Device>} */
async function playAlone(party, options) {
  const asha = await party.makeRoom(await party.arrive(options), "Asha", /^Snakes/);
  await asha.sees("against the computer");
  await party.start(SNAKES);
  return asha;
}

/**
 * Runs in the page. A test machine has no voices, so these stand in. Each sentence lasts until the test ends it.
 * @param {{lang: string, localService: boolean, isMuted?: boolean}[]} voices A muted one never starts.
 */
function fakeVoices(voices) {
  /** @type {[string[], {onend: () => void}[]]} */
  const [spoken, unfinished] = [[], []];
  class Utterance {
    voice = { lang: "", isMuted: false };
    onstart() {}
    onend() {}
    constructor(/** @type {string} */ text) {
      this.text = text;
    }
  }
  Object.assign(window, { spoken, SpeechSynthesisUtterance: Utterance });
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak(/** @type {Utterance} */ utterance) {
      spoken.push(`${utterance.voice.lang}: ${utterance.text}`);
      if (utterance.voice.isMuted) return;
      unfinished.push(utterance);
      utterance.onstart();
    },
    cancel() {
      for (const utterance of unfinished.splice(0)) utterance.onend();
    },
  });
}

/** @type {(device: Device, voices: Parameters<typeof fakeVoices>[0]) => Promise<void>} */
async function turnOnReading(device, voices) {
  await device.page.addInitScript(fakeVoices, voices);
  await device.page.reload();
  await device.tap("Voice");
}

test("each new thing is explained once, and tips can be turned off for good", () =>
  Party.hold(async (party) => {
    const asha = await playAlone(party, { isNewcomer: true, reads: true, viewport: { width: 320, height: 568 } });
    const tip = asha.page.locator("#tip");
    await asha.sees("Reach the goal to win");
    await asha.inspect();
    await asha.tap("OK", "Throw");
    await asha.sees("you climb to its top");
    await asha.tap("OK");
    await asha.sees("Computer lands on a ladder");
    assert.equal(await tip.innerText(), "");
    await asha.page.reload();
    await asha.sees("Your turn");
    assert.equal(await tip.innerText(), "");

    await asha.tap("Throw");
    await asha.sees("you slide down to its tail");
    await asha.tap("No more tips", "Menu");
    assert.equal(await asha.page.getByLabel("Explain each new thing").isChecked(), false);
  }));

test("a turn is read aloud by a voice on the device, and the next waits for it", () =>
  Party.hold(async (party) => {
    const asha = await playAlone(party, { reads: true });
    const spoken = () => asha.page.evaluate("window.spoken");
    const voices = [
      { lang: "en-US", localService: false },
      { lang: "hi-IN", localService: true },
      { lang: "en-IN", localService: true },
    ];
    await turnOnReading(asha, voices);
    /** Lets the voice finish, and gives what it says next. @param {string} last */
    const saysUpTo = async (last) => {
      await asha.page.evaluate("spoken.length = 0; speechSynthesis.cancel()");
      await until(async () => (await spoken()).at(-1) === `en-IN: ${last}`, last);
      return (await spoken()).map((/** @type {string} */ text) => text.replace("en-IN: ", ""));
    };
    await until(async () => (await spoken()).at(-1) === "en-IN: Tap the dice.", "the way to throw");
    await asha.tap("Throw");
    await until(async () => (await spoken()).at(-1) === "en-IN: Asha throws 4.", "the throw");
    const climb = ["1, 2, 3, 4", "Asha lands on a ladder, and climbs up from 4 to 14.", "Asha is on 14."];
    assert.deepEqual(await saysUpTo("Asha is on 14."), climb);
    await asha.button("Skip").waitFor();
    assert.equal((await saysUpTo("Tap the dice."))[0], "Computer throws 1.");
  }));

test("a voice says which button is which", () =>
  Party.hold(async (party) => {
    const asha = await party.makeRoom(await party.arrive(), "Asha", /^Business for families/);
    await party.start("business --board family --player Asha --dice 4,6".split(" "));
    await asha.tap("Throw");
    await asha.button(/^Buy Delhi/).waitFor();
    await turnOnReading(asha, [{ lang: "en-IN", localService: true }]);
    const guide = "en-IN: The green tick means: Buy Delhi. The red cross means: Decline.";
    await until(async () => (await asha.page.evaluate("spoken.at(-1)")) === guide, "the guide");
  }));

test("a voice that never starts holds no round up", () =>
  Party.hold(async (party) => {
    const asha = await playAlone(party, { reads: true });
    await turnOnReading(asha, [{ lang: "en-IN", localService: true, isMuted: true }]);
    await asha.aim("Throw");
    await asha.page.clock.install();
    await asha.page.clock.pauseAt(Date.now() + 60_000);
    await asha.button("Throw").dispatchEvent("click");
    await asha.sees("Asha throws 4.");
    // Her turn takes two seconds to show, and the voice is given two more.
    await asha.page.clock.runFor(5000);
    await asha.sees("Computer throws 1.");
  }));

test("a tip outlasts a change of language, and leaves the players and whose turn it is in view", () =>
  Party.hold(async (party) => {
    const small = { isNewcomer: true, viewport: { width: 320, height: 568 } };
    const asha = await party.makeRoom(await party.arrive(small), "Asha", /^Business in an evening/);
    const names = ["Ravi", "Meera", "Kabir"];
    for (const name of names) await party.share(asha, name);
    await party.start(
      `business --board evening --player ${["Asha", ...names].join(" --player ")} --dice 4,6`.split(" "),
    );
    const inView = async () => assert.deepEqual(await asha.page.evaluate(outOfSight, ".player, .question h2"), []);
    await asha.tap("OK", "Throw");
    await asha.sees("whoever stops on it later pays you rent");
    await asha.inspect();
    await inView();
    await asha.switchTo("हिन्दी");
    await asha.sees("उससे आपको किराया मिलेगा");
    await asha.button(/^दिल्ली खरीदें/).waitFor();
    await asha.inspect();
    await inView();
  }));

test("a device whose only voice is someone else's server says that it cannot read aloud", () =>
  Party.hold(async (party) => {
    const asha = await playAlone(party, {});
    await turnOnReading(asha, [{ lang: "en-US", localService: false }]);
    await asha.sees("no English voice");
    assert.equal(await asha.isOn("Voice"), false);
    await asha.tap("Throw");
    await asha.sees("climbs up");
    assert.deepEqual(await asha.page.evaluate("window.spoken"), []);
  }));

test("a stored wish to be read to, and the tips already seen, still count", () =>
  Party.hold(async (party) => {
    const asha = await playAlone(party, { isNewcomer: true, storageState: party.storageWith(WISHES.listening) });
    await asha.sees("Your turn");
    assert.equal(await asha.page.locator("#tip").innerText(), "");
    await asha.tap("Throw");
    await asha.sees("you climb to its top");
    assert.equal(await asha.isOn("Voice"), true);
  }));

test("a stored language, silence and refusal of tips still count", () =>
  Party.hold(async (party) => {
    await playAlone(party, {});
    const grandmother = await party.arrive({ isNewcomer: true, storageState: party.storageWith(WISHES.hindi) });
    for (const wish of ["आवाज़", "सुनाओ"]) assert.equal(await grandmother.isOn(wish), false, wish);
    await grandmother.tap("मेनू");
    assert.equal(await grandmother.page.getByLabel("हर नई बात समझाएँ").isChecked(), false);
  }));
