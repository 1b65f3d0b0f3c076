// Turns are shown, and however that is cut short, the table ends up the same.

/** @import { Device, Options } from "./support/device.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/device.js";
import { Party } from "./support/party.js";

const MOVING = /** @type {const} */ ({ reads: true, reducedMotion: "no-preference" });
/** Asha buys Indore. Laddu pays her ₹200 there, and Jalebi draws a card at Chance. Then she comes to Jaipur. */
const EVENING = "business --board evening --player Asha --bot easy --bot easy --dice 2,4,2,4,3,4,1,1";

/** @type {(party: Party, options: Options, game?: string) => Promise<Device>} */
async function sit(party, options, game = EVENING) {
  const phone = await party.makeRoom(await party.arrive(options), "Asha", /^Business in an evening/);
  await phone.tap("Add a bot", /^Easy/, "Add a bot", /^Easy/);
  await party.start(game.split(" "));
  return phone;
}

/** Runs in the page, and gives all of the screen but the line about what was missed. */
function wholeScreen() {
  /** @type {(node: Node) => unknown} */
  const written = (node) => {
    if (!(node instanceof Element)) return node.textContent;
    const values = [...node.attributes].map(({ name, value }) => [name, value.split(" ").sort().join(" ")]);
    const children = [...node.childNodes].filter((child) => !(child instanceof Element && child.matches(".recap")));
    return [node.tagName, values.sort(), children.map(written)];
  };
  return ["screen", "flights"].map((id) => written(/** @type {Element} */ (document.getElementById(id))));
}

/** @type {(device: Device, button: string | RegExp) => Promise<void>} */
async function equalsFreshLoad(device, button) {
  const settled = async () => {
    await device.button(button).and(device.page.locator(":not([aria-disabled])")).waitFor();
    return device.page.evaluate(wholeScreen);
  };
  const shown = await settled();
  await device.page.reload();
  assert.deepEqual(shown, await settled());
}

test("after motion is watched, skipped, undone or reloaded, the screen equals a fresh load", () =>
  Party.hold(async (party) => {
    const phone = await sit(party, MOVING);
    const botsTurn = /(Laddu|Jalebi) throws/;
    await phone.tap("Throw");
    await equalsFreshLoad(phone, /^Buy Indore/);

    await phone.tap(/^Buy/);
    await phone.sees(botsTurn);
    await phone.page.locator(".middle").dispatchEvent("click");
    await equalsFreshLoad(phone, "Throw");

    await phone.tap("Menu", "Undo the last move", /^Buy/, "Menu");
    await phone.sees(botsTurn);
    await phone.button("Undo the last move").dispatchEvent("click");
    await phone.sees("Took back Asha's purchase");
    await equalsFreshLoad(phone, /^Buy Indore/);

    await phone.tap(/^Buy/);
    await phone.sees(/Asha buys|(Laddu|Jalebi) throws/);
    await phone.page.reload();
    await equalsFreshLoad(phone, "Throw");
  }));

/** Runs in the page. It notes how long each picture is on the stage, and all that flies. */
function watchTheStage() {
  const seen = { pictures: /** @type {Record<string, number>} */ ({}), flown: /** @type {string[]} */ ([]) };
  Object.assign(window, { seen });
  setInterval(() => {
    for (const picture of document.querySelectorAll(".chips > div > *, .stage-top"))
      seen.pictures[picture.outerHTML] = (seen.pictures[picture.outerHTML] ?? 0) + 1;
  }, 50);
  new MutationObserver((records) => {
    for (const { addedNodes } of records)
      for (const node of addedNodes)
        if (node instanceof Element && !node.matches(".counter")) seen.flown.push(node.textContent);
  }).observe(/** @type {Element} */ (document.getElementById("flights")), { childList: true });
}

test("the very notes fly, and reduced motion shows the same pictures, still", async () => {
  /** @type {{pictures: Record<string, number>, flown: string[]}[]} */
  const films = [];
  for (const reducedMotion of /** @type {const} */ (["no-preference", "reduce"])) {
    await Party.hold(async (party) => {
      const phone = await sit(party, { reads: true, reducedMotion });
      await phone.tap("Throw");
      await phone.aim(/^Buy/);
      await phone.page.evaluate(watchTheStage);
      await phone.aim(/^Buy/);
      await phone.tap(/^Buy/);
      await phone.aim("Throw");
      assert.equal(await phone.page.locator(".recap").count(), 0);
      films.push(await phone.page.evaluate("seen"));
    });
  }
  const [moving, still] = films;
  // ₹1,500 for Indore and its title card, and then two hundreds of rent.
  assert.deepEqual(moving.flown.filter(Boolean).slice(0, 5), ["₹500", "₹1,000", "Indore", "₹100", "₹100"]);
  assert.deepEqual(still.flown, []);
  assert.deepEqual(Object.keys(still.pictures), Object.keys(moving.pictures));
  assert.ok(Object.keys(still.pictures).some((picture) => picture.includes("passing") && picture.includes("₹200")));
});

test("after a skip, one line says what has changed for me", () =>
  Party.hold(async (party) => {
    const storageState = party.storageWith({ "pasa:pace": '"relaxed"' });
    const phone = await sit(party, { ...MOVING, storageState, viewport: { width: 320, height: 568 } });
    await phone.tap("Throw", /^Buy/, "Skip");
    await phone.sees("Meanwhile, for Asha: ₹200 received, ₹1,500 paid, Indore gained.");
    await phone.inspect();
    await phone.tap("Throw");
    await phone.page.locator(".recap").waitFor({ state: "detached" });
  }));

test("the dice themselves throw, and yes and no keep their places and their colours", () =>
  Party.hold(async (party) => {
    const phone = await sit(party, {});
    const answers = () =>
      phone.page
        .locator(".question .large")
        .evaluateAll((buttons) =>
          buttons.map((button) => [
            button.querySelector("svg")?.classList[1],
            getComputedStyle(button).backgroundColor,
          ]),
        );
    await phone.aim("Throw");
    await phone.page.locator(".middle .dice").click();
    await phone.button(/^Buy/).waitFor();
    const whereYesIsUsual = await answers();
    assert.deepEqual(
      whereYesIsUsual.map(([picture]) => picture),
      ["sign-yes", "sign-no"],
    );
    await phone.tap(/^Decline/);
    await phone.button("Pass").waitFor();
    assert.deepEqual(await answers(), whereYesIsUsual);

    // Such a bot bids up to three quarters of the price.
    await phone.tap("Up to ₹1,500");
    await phone.page.getByRole("button", { name: /^Indore.*Owned by Asha/ }).waitFor();
  }));

test("three quick taps build three houses", () =>
  Party.hold(async (party) => {
    const phone = await sit(party, MOVING, EVENING.replace("2,4,2,4", "3,3,1,1"));
    await phone.tap("Throw", /^Buy Indore/, "Throw", /^Buy Jaipur/);
    const [point, time] = [await phone.aim(/^Build a house on Indore/), Date.now()];
    for (const after of [0, 150, 300]) await phone.touch(point, time + after);
    await phone.page.getByRole("button", { name: /^Indore.*with 3 houses/ }).waitFor();
    assert.equal(await phone.tile(0).locator(".score").innerText(), "₹24,500");
  }));

test("a token slides down the very curve of its snake", () =>
  Party.hold(async (party) => {
    const phone = await party.makeRoom(await party.arrive(MOVING), "Asha", /^Snakes/);
    await party.start("race --board snakes --player Asha --dice 4,2,2,1".split(" "));
    await phone.page.evaluate(() => {
      const { animate } = Element.prototype;
      /** How far each point on a token's way is from the nearest snake, in hundredths of the board. */
      Element.prototype.animate = function (keyframes, options) {
        const spots = [...document.querySelectorAll("polyline.spots")].flatMap((line) => {
          const { points, parentNode } = /** @type {SVGPolylineElement} */ (line);
          const laid = /** @type {SVGGElement} */ (parentNode).transform.baseVal.consolidate()?.matrix;
          return [...points].map((point) => point.matrixTransform(laid));
        });
        const gap = (/** @type {Keyframe} */ { transform }) => {
          const [x, y] = (String(transform).match(/[\d.]+/g) ?? []).map(Number);
          return Math.min(...spots.map((spot) => Math.hypot(spot.x - x, spot.y - y)));
        };
        if (Array.isArray(keyframes) && keyframes.length > 40) Object.assign(window, { gaps: keyframes.map(gap) });
        return animate.call(this, keyframes, options);
      };
    });
    await phone.tap("Throw");
    await phone.sees("Computer throws");
    await phone.tap("Throw");
    await until(() => phone.page.evaluate("window.gaps"), "the slide");
    // The spots on its back end before its tail does.
    assert.ok(Math.max(...(await phone.page.evaluate("gaps.slice(1, 36)"))) < 0.01);
  }));

test("a face that is chosen is everyone's to see, and outlasts a restart", () =>
  Party.hold(async (party) => {
    const [asha, ravi] = await party.race();
    await asha.tap("Menu", "Choose a face: Asha", "Owl");
    await party.restart();
    await ravi.page.reload();
    await ravi.tile(0).locator("[data-face=person-owl]").waitFor();
  }));
