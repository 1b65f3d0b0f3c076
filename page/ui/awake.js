// Keeps the screen on while a game is shown. Browsers allow that only to https, `localhost` and files.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let held;

// A page that is hidden loses its lock.
document.addEventListener("visibilitychange", () => keepAwake(isWanted));

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  held?.then((lock) => lock?.release());
  // A device that saves its battery refuses, and sleeps as usual.
  held = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}
