// How long things take to show. The page falls behind its room for that long, unless it is hurried.

import { recall } from "../memory.js";
import { stopSounds } from "../audio/sounds.js";
import { hush, speak, speech } from "../audio/speech.js";

/** What each pace multiplies every time by. */
export const PACES = { relaxed: 1.7, normal: 1, quick: 0.3 };
/** A page that has more throws than this still to show gives each less time, to catch up. */
const THROWS_AT_LEISURE = 10;

/** @returns {keyof typeof PACES} */
export function chosenPace() {
  const pace = recall("pace");
  return pace === "relaxed" || pace === "quick" ? pace : "normal";
}

export class Pace {
  /** How many steps wait to be shown, the one on its way included, and how many of them are throws. */
  backlog = 0;
  throws = 0;
  /** How many of those are shown with no pause, because the user has moved on. */
  #hurried = 0;
  /** Whether those that have yet to arrive are too. */
  #isSkipping = false;
  /** Until when what is on show has to stay. */
  #seenAt = 0;
  /** Ends the pause that is under way. @type {(() => void) | undefined} */
  #wake;
  /** @type {Set<Animation>} */
  #moving = new Set();

  get isHurried() {
    return this.#hurried > 0 || this.#isSkipping || document.hidden;
  }

  /** Whether the step after this one has come, and is hurried too. */
  get hurriesNext() {
    return this.backlog > 1 && (this.#hurried > 1 || this.#isSkipping || document.hidden);
  }

  /** What a time at normal pace comes to now. @param {number} milliseconds */
  time(milliseconds) {
    return milliseconds * PACES[chosenPace()] * Math.min(1, THROWS_AT_LEISURE / this.throws);
  }

  /** If this device does that, and is not far behind. @param {string} text */
  readAloud(text) {
    if (!this.hurriesNext && this.throws <= THROWS_AT_LEISURE) speak(text);
  }

  /**
   * Starts an animation, which a hurry ends. Under reduced motion there is none, and only its time is taken.
   * @param {Element} element
   * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
   * @param {KeyframeAnimationOptions} options
   * @returns {Promise<unknown>} For its end.
   */
  async animate(element, keyframes, options) {
    if (this.isStill) return;
    const animation = element.animate(keyframes, { fill: "backwards", ...options });
    this.#moving.add(animation);
    await animation.finished.catch(() => {});
    this.#moving.delete(animation);
  }

  get isStill() {
    return this.isHurried || matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** Keeps what is on show for this long from now, if anything would follow it. @param {number} milliseconds */
  linger(milliseconds) {
    this.#seenAt = Math.max(this.#seenAt, performance.now() + milliseconds);
  }

  /** @param {number} [more] Milliseconds beyond what has been allowed. */
  waitUntilSeen(more = 0) {
    return this.pause(this.#seenAt + more - performance.now());
  }

  waitUntilHeard() {
    return this.pause(0, speech());
  }

  /**
   * @param {number} milliseconds
   * @param {Promise<unknown>} [meanwhile] The pause lasts until this is done too.
   * @returns {Promise<void>}
   */
  async pause(milliseconds, meanwhile) {
    if (this.isHurried || (milliseconds <= 0 && !meanwhile)) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(() => Promise.resolve(meanwhile).then(resolve), milliseconds);
    });
  }

  /** Ends all that is moving, sounding or being waited for. */
  cutShort() {
    hush();
    stopSounds();
    for (const animation of this.#moving) animation.finish();
    this.#seenAt = 0;
    this.#wake?.();
  }

  /** Goes straight to the last step that has come. */
  catchUp() {
    [this.#hurried, this.#isSkipping] = [this.backlog, false];
    this.cutShort();
  }

  /** The same, and on through whatever bots do next. */
  skip() {
    this.catchUp();
    this.#isSkipping = true;
  }

  /** @param {boolean} isMoreComing Whether a bot is about to move. */
  stepShown(isMoreComing) {
    this.backlog -= 1;
    this.#hurried = Math.max(0, this.#hurried - 1);
    this.#isSkipping &&= this.backlog > 0 || isMoreComing;
  }
}
