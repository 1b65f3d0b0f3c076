// Times a whole game of `evening` against three bots, with the processor slowed: `npm run pace`, which takes a pace
// as its argument. The player gives the usual answer a second after each question. `docs/figures.md` has the figures.

import { Party } from "./support/party.js";

const SLOWDOWN = 4;
const THINKING_MS = 1000;
/** How long a finger stays on the glass. */
const PRESS_MS = 80;
const SMOOTH_MS = 20;
const GAME = "business --board evening --player Asha --bot normal --bot normal --bot normal --seed 1";
const ANSWER = "dialog .answer:not([aria-disabled]), .question .primary:not([aria-disabled])";

/** Runs in the page. It times the frames while no question is open, each bot's turn, and what follows a tap. */
function record() {
  /** @type {Record<string, number[]>} */
  const times = { frames: [], turns: [], ordinary: [], felt: [], moved: [] };
  Object.assign(window, { times });
  let [story, isAsked, frameAt, turnAt, tappedAt] = [[""], true, 0, 0, 0];
  /** Notes the time from `since` until the frame that is being made has been painted. */
  const notePaint = (/** @type {number[]} */ list, /** @type {number} */ since) =>
    requestAnimationFrame(() => setTimeout(() => list.push(performance.now() - since)));
  addEventListener("pointerup", ({ timeStamp }) => (tappedAt = timeStamp), true);
  // The browser's own measure of a tap: until the screen shows what its handlers did.
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries()) if (name === "click") times.felt.push(duration);
  }).observe({ type: "event", .../** @type {object} */ ({ durationThreshold: 16 }) });
  new MutationObserver(() => {
    isAsked = Boolean(document.querySelector(".question .primary:not([aria-disabled])"));
    const lines = [...document.querySelectorAll(".sentences > p")].map((line) => line.textContent);
    if (tappedAt && lines.join() !== story.join()) {
      notePaint(times.moved, tappedAt);
      tappedAt = 0;
    }
    if (lines[0] !== story[0]) {
      const [isBots, time] = [/^(?!Asha).* throws/.test(story[0]), performance.now() - turnAt];
      if (isBots) times.turns.push(time);
      // A throw, a walk and what the square brings, with no wait for the player after it.
      if (isBots && story.length <= 3 && !lines[0]?.startsWith("Asha")) times.ordinary.push(time);
      turnAt = performance.now();
    }
    story = lines;
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-disabled"],
  });
  requestAnimationFrame(function onFrame(now) {
    if (frameAt && !isAsked) times.frames.push(now - frameAt);
    frameAt = now;
    requestAnimationFrame(onFrame);
  });
}

/** @type {(times: number[], share: number) => number} */
function percentile(times, share) {
  return Math.round([...times].sort((one, other) => one - other)[Math.floor(share * (times.length - 1))]);
}

await Party.hold(async (party) => {
  const storageState = party.storageWith({ "pasa:pace": JSON.stringify(process.argv[2] ?? "normal") });
  const phone = await party.arrive({ reads: true, reducedMotion: "no-preference", storageState });
  const { page } = await party.makeRoom(phone, "Asha", /^Business in an evening/);
  for (let bots = 0; bots < 3; bots++) await phone.tap("Add a bot", /^Normal/);
  await party.start(GAME.split(" "));
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(record);

  // The test tool's own ways of waiting would be most of the page's work.
  const findAnswer = (/** @type {string} */ selector) => {
    const box = [...document.querySelectorAll(selector)].find(
      (one) => !document.querySelector("dialog") || one.closest("dialog"),
    );
    const { x, y, width, height } = box?.getBoundingClientRect() ?? new DOMRect();
    return document.querySelector(".result") ? "over" : box && { x: x + width / 2, y: y + height / 2 };
  };
  const began = Date.now();
  let taps = 0;
  for (;;) {
    await page.waitForFunction(findAnswer, ANSWER, { polling: 200, timeout: 0 });
    await page.waitForTimeout(THINKING_MS);
    const point = await page.evaluate(findAnswer, ANSWER);
    if (point === "over") break;
    if (!point) continue;
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await page.waitForTimeout(PRESS_MS);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    taps += 1;
  }

  const times = /** @type {Record<string, number[]>} */ (await page.evaluate("times"));
  const smooth = times.frames.filter((time) => time <= SMOOTH_MS).length / times.frames.length;
  console.log(`the game: ${Math.round((Date.now() - began) / 1000)} s, ${taps} taps`);
  console.log(`frames within ${SMOOTH_MS} ms: ${(100 * smooth).toFixed(1)}%, of ${times.frames.length}`);
  const spans = {
    turns: "a bot's turn",
    ordinary: "an ordinary one",
    felt: "a tap's first paint",
    moved: "its move's",
  };
  for (const [key, name] of Object.entries(spans)) {
    const [median, most] = [0.5, 0.95].map((share) => percentile(times[key], share));
    console.log(`${name}: median ${median} ms, 95% within ${most} ms, of ${times[key].length}`);
  }
});
