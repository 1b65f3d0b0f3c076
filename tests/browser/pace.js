// Times a whole game of `evening` against three bots, with the processor slowed: `npm run pace`, which takes a pace
// as its argument. The player gives the usual answer a second after each question. `docs/figures.md` has the figures.

import { Party } from "./support/party.js";

const SLOWDOWN = 4;
const THINKING_MS = 1000;
const SMOOTH_MS = 20;
const GAME = "business --board evening --player Asha --bot normal --bot normal --bot normal --seed 1";
const ANSWER = "dialog .answer:not([aria-disabled]), .question .primary:not([aria-disabled])";

/** Runs in the page. It times the frames while no question is open, each turn, and the way from a tap to its move. */
function record() {
  const times = { frames: [], turns: [], taps: [] };
  Object.assign(window, { times });
  const note = (/** @type {number[]} */ list, /** @type {number} */ time) => list.push(time);
  const story = () => [...document.querySelectorAll(".sentences > p")].map((line) => line.textContent);
  let [frameAt, turnAt, tappedAt, turn, told] = [0, 0, 0, "", ""];
  addEventListener("pointerup", ({ timeStamp }) => ([tappedAt, told] = [timeStamp, story().join()]), true);
  requestAnimationFrame(function onFrame(now) {
    const lines = story();
    if (frameAt && !document.querySelector(".question .primary:not([aria-disabled])"))
      note(times.frames, now - frameAt);
    if (lines[0] !== turn) {
      if (/^(?!Asha).* throws/.test(turn)) note(times.turns, now - turnAt);
      [turn, turnAt] = [lines[0], now];
    }
    if (tappedAt && lines.join() !== told) {
      note(times.taps, performance.now() - tappedAt);
      tappedAt = 0;
    }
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
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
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
    if (point) await page.touchscreen.tap(point.x, point.y).then(() => taps++);
  }

  const times = /** @type {Record<string, number[]>} */ (await page.evaluate("times"));
  const smooth = times.frames.filter((time) => time <= SMOOTH_MS).length / times.frames.length;
  console.log(`the game: ${Math.round((Date.now() - began) / 1000)} s, ${taps} taps`);
  console.log(`a bot's turn: median ${percentile(times.turns, 0.5)} ms, of ${times.turns.length}`);
  console.log(`frames within ${SMOOTH_MS} ms: ${(100 * smooth).toFixed(1)}%, of ${times.frames.length}`);
  console.log(
    `from a tap to its move on screen: median ${percentile(times.taps, 0.5)} ms, 95% ${percentile(times.taps, 0.95)} ms`,
  );
});
