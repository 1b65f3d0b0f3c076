// The time that a reader needs. The page waits for it, and may fall behind the room.

import { readingTime } from "../ui/notices.js";
import { hush, speak, speech } from "../ui/speech.js";

/** A round of bots takes about this many steps. A page that is further behind gives each less time, to catch up. */
const STEPS_AT_LEISURE = 12;

export class Pace {
  /** How many steps wait to be shown. */
  backlog = 0;
  /** Whether the next of them waits only for the reader. */
  isWaiting = false;
  /** How many of those are shown with no pause, because the user has moved on. */
  #hurried = 0;
  #readAt = 0;
  /** Ends the pause that is under way. @type {(() => void) | undefined} */
  #wake;

  get #isHurried() {
    return this.#hurried > 0 || document.hidden;
  }

  /** @param {string} text It has just been put on show. */
  allowFor(text) {
    const share = Math.min(1, STEPS_AT_LEISURE / this.backlog);
    this.#readAt = Math.max(this.#readAt, performance.now()) + readingTime(text) * share;
  }

  /** If this device does that, and is not far behind. @param {string} text */
  readAloud(text) {
    // The last of the steps that are hurried through is the present, which is worth hearing.
    if (this.#hurried <= 1 && this.backlog <= STEPS_AT_LEISURE) speak(text);
  }

  /**
   * Waits until all that is on show has been read, aloud too.
   * @param {() => void} redraw Called when `isWaiting` changes.
   */
  async waitForReader(redraw) {
    if (this.#isHurried || (this.#readAt <= performance.now() && !speech())) return;
    this.isWaiting = true;
    redraw();
    await this.pause(this.#readAt - performance.now(), speech());
    this.isWaiting = false;
    redraw();
  }

  /**
   * @param {number} milliseconds
   * @param {Promise<unknown>} [meanwhile] The pause lasts until this is done too.
   * @returns {Promise<void>}
   */
  async pause(milliseconds, meanwhile) {
    if (this.#isHurried) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(() => Promise.resolve(meanwhile).then(resolve), milliseconds);
    });
  }

  /** What is on show has been read. */
  next() {
    hush();
    this.#readAt = 0;
    this.#wake?.();
  }

  /** Goes straight to the present. */
  catchUp() {
    this.#hurried = this.backlog;
    this.next();
  }

  stepShown() {
    this.backlog -= 1;
    if (this.#hurried === 0) return;
    this.#hurried -= 1;
    this.#readAt = 0;
  }
}
