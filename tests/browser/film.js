// Films the README's moving picture from a real game: `npm run film`. It needs ffmpeg.
// With a folder as its argument, it puts a strip of frames there instead, for each kind of turn and each size of screen.

/** @import { Device, Options } from "./support/device.js" */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Party } from "./support/party.js";

const stripsInto = process.argv[2];
const PICTURE = fileURLToPath(new URL("../../docs/images/turn.webp", import.meta.url));
const STRIP = { phone: "fps=5,tile=8x3:padding=4", television: "fps=2,scale=640:-1,tile=3x4:padding=4" };
/** @type {Record<keyof typeof STRIP, Options>} */
const SCREENS = {
  phone: { viewport: { width: 320, height: 568 } },
  television: { viewport: { width: 1920, height: 1080 }, isMobile: false, hasTouch: false },
};

/** Asha makes a set of Indore and Jaipur, and builds. The bots come to her house, to jail and to a card. */
const EVENING =
  "business --board evening --player Asha --bot normal --bot easy --bot hard --dice 3,3,1,1,1,2,2,4,4,5,3,4";
/** Asha climbs from 4 to 14, and slides from 16 to 6. */
const SNAKES = "race --board snakes --player Asha --dice 4,2,2,1";

/**
 * Films a device while something is done, and until it is asked again.
 * @type {(device: Device, output: string[], act: () => Promise<unknown>) => Promise<void>} `output` is ffmpeg's.
 */
async function film({ page }, output, act) {
  const [folder, session] = [mkdtempSync(join(tmpdir(), "pasa-")), await page.context().newCDPSession(page)];
  /** @type {number[]} */
  const times = [];
  session.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    writeFileSync(join(folder, `${times.push(Number(metadata.timestamp))}.jpg`), data, "base64");
    session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await session.send("Page.startScreencast", { format: "jpeg", quality: 95 });
  await act();
  await page.locator(".question .answer:not([aria-disabled]), .result").first().waitFor();
  await page.waitForTimeout(1000);
  await session.detach();
  const list = times.map(
    (time, index) =>
      `file ${index + 1}.jpg\nduration ${Math.max(0, (times[index + 1] ?? time + 0.6) - time).toFixed(4)}\n`,
  );
  writeFileSync(join(folder, "list"), `${list.join("")}file ${times.length}.jpg\n`);
  execFileSync("ffmpeg", ["-v", "error", "-y", "-f", "concat", "-i", join(folder, "list"), ...output]);
  rmSync(folder, { recursive: true });
}

/** @type {(options: Options, game: string, scenes: (device: Device) => Promise<void>) => Promise<void>} */
function play(options, game, scenes) {
  return Party.hold(async (party) => {
    const device = await party.arrive({ ...options, reads: true, reducedMotion: "no-preference" });
    await party.makeRoom(device, "Asha", game.startsWith("business") ? /^Business in an evening/ : /^Snakes/);
    for (const level of game.startsWith("business") ? [/^Normal/, /^Easy/, /^Hard/] : [])
      await device.tap("Add a bot", level);
    await party.start(game.split(" "));
    await scenes(device);
  });
}

if (stripsInto) {
  for (const size of /** @type {const} */ (["phone", "television"])) {
    /** @type {(device: Device, turns: Record<string, (string | RegExp)[]>) => Promise<void>} */
    const strips = async (device, turns) => {
      for (const [name, taps] of Object.entries(turns)) {
        const output = ["-vf", STRIP[size], join(stripsInto, `${size}-${name}-%d.png`)];
        await film(device, output, () => device.tap(...taps));
      }
    };
    const finish = ["Menu", "Finish the game", "Finish"];
    await play(SCREENS[size], EVENING, (device) =>
      strips(device, {
        buy: ["Throw", /^Buy/],
        set: ["Throw", /^Buy/, /^Build a house on Indore/],
        auction: ["Throw", /^Decline/],
        bots: [/^Up to/],
        win: finish,
      }),
    );
    await play(SCREENS[size], SNAKES, (device) => strips(device, { ladder: ["Throw"], snake: ["Throw"] }));
  }
} else {
  const screen = { viewport: { width: 1200, height: 720 }, isMobile: false, hasTouch: false };
  await play(screen, EVENING.replace(",1,2,2,4,", ",1,3,2,4,"), async (device) => {
    await device.tap("Throw", /^Buy/, "Throw");
    await device.aim(/^Buy/);
    const output = ["-vf", "fps=20,scale=840:-2", "-c:v", "libwebp_anim", "-quality", "60", "-loop", "0", PICTURE];
    await film(device, output, () => device.tap(/^Buy/, /^Build a house on Indore/, "Throw", /^Buy/));
  });
}
