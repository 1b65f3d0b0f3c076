// Measures the site on a slow phone and a slow line: `npm run measure`. `docs/figures.md` has the figures.

/** @import { Tab } from "./support/site.js" */
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Phone } from "./support/site.js";

const RUNS = 5;
const SLOWDOWN = 4;
const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Runs in the page. Chromium slows only a page's own thread, so the worker's script is run on that, and timed. */
function runWorkerHere() {
  const [Text, thinking] = [Blob, /** @type {number[]} */ ([])];
  let source = "";
  Object.assign(window, {
    thinking,
    Blob: class extends Text {
      constructor(/** @type {string[]} */ parts) {
        super(parts);
        source = parts.join("");
      }
    },
    Worker: class {
      onmessage = (/** @type {unknown} */ _event) => {};
      inner = { onmessage: (/** @type {unknown} */ _event) => {} };
      /** @type {number | undefined} */
      began;
      constructor() {
        new Function("self", "postMessage", source)(this.inner, (/** @type {unknown} */ data) => {
          if (this.began) thinking.push(performance.now() - this.began);
          this.onmessage({ data });
        });
      }
      postMessage(/** @type {{call?: string}} */ data) {
        this.began = data.call?.includes('"wake"') ? performance.now() : undefined;
        setTimeout(() => this.inner.onmessage({ data }));
      }
    },
  });
}

/** Runs in the page. It takes the two taps before a first throw as soon as each can be made. */
function tapThrough() {
  new MutationObserver(() => {
    if (document.querySelector(".answer"))
      Object.assign(window, { readyAt: Reflect.get(window, "readyAt") ?? performance.now() });
    else if (document.querySelector(".lobby .primary.large") && !Reflect.get(window, "hasStarted")) {
      Object.assign(window, { hasStarted: true });
      // The guard against stray taps listens for events, and a person would not be this quick.
      /** @type {HTMLElement} */ (document.querySelector(".lobby .primary.large")).onclick?.(new PointerEvent("click"));
    } else if (document.querySelector("a.offer") && !location.hash) location.hash = "new=business/classic";
  }).observe(document, { childList: true, subtree: true });
}

/** @param {Phone} phone */
async function slowTab(phone) {
  const tab = await phone.newTab({ bypassCSP: true });
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await tab.page.addInitScript(runWorkerHere);
  return tab;
}

/** @type {(tab: Tab, url: string) => Promise<number>} */
async function firstThrow(tab, url) {
  await tab.page.addInitScript(tapThrough);
  await tab.page.goto(url);
  const time = await (await tab.page.waitForFunction("window.readyAt", undefined, { polling: 250 })).jsonValue();
  await tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await tab.page.close();
  return Number(time);
}

/** @type {(name: string, times: number[]) => void} */
function report(name, times) {
  const sorted = times.map(Math.round).sort((one, other) => one - other);
  console.log(`${name}: median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms, of ${sorted.length}`);
}

const [first, later] = /** @type {number[][]} */ ([[], []]);
for (let run = 0; run < RUNS; run++) {
  await Phone.use(async (phone, host) => {
    for (const times of [first, later]) times.push(await firstThrow(await slowTab(phone), host.url));
  });
}
report("a first throw on the first visit", first);
report("a first throw on a later visit", later);

await Phone.use(async (_, host) => {
  const page = host.files.get("index.html") ?? "";
  console.log(`index.html: ${page.length} bytes, ${gzipSync(page).length} with gzip`);
});

for (const board of ["classic", "evening"]) {
  await Phone.use(async (phone, host) => {
    const game = `--board ${board} --rule entry_throw=2 --seed 1`;
    phone.terminal(`business --bot hard --bot hard --bot hard --player Asha ${game} --save bots.pasa`);
    const tab = await slowTab(phone);
    await tab.page.goto(host.url);
    await tab.bringIn(join(phone.folder, "bots.pasa"));
    await tab.play(16);
    report(`a move by a hard bot in ${board}`, await tab.page.evaluate("thinking"));
  });
}

const [charts, reviews] = /** @type {number[][]} */ ([[], []]);
for (let seed = 0; seed < RUNS; seed++) {
  await Phone.use(async (phone, host) => {
    const bots = "--bot normal --bot easy --bot hard --bot normal";
    phone.terminal(`business ${bots} --board evening --seed ${seed} --save bots.pasa`);
    const tab = await slowTab(phone);
    await tab.page.goto(host.url);
    await tab.bringIn(join(phone.folder, "bots.pasa"));
    await tab.tap("Luck or choices?");
    const sinceTap = "performance.now() - window.lastClick.timeStamp";
    const timeUntil = async (/** @type {string} */ selector) =>
      Number(
        await (await tab.page.waitForFunction(`document.querySelector("${selector}") && ${sinceTap}`)).jsonValue(),
      );
    charts.push(await timeUntil(".review .chart"));
    reviews.push(await timeUntil(".review .finding"));
  });
}
report("a review's chart", charts);
report("the whole review", reviews);
