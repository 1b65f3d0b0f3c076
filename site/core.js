// The core, in its worker. It has one room at a time. A second worker thinks hints out, so that play never waits for one.

/** @import { Send } from "../page/connection.js" */
/** @import { Call, Effects } from "../page/types.js" */
import { Refusal } from "../page/connection.js";
import { recall, remember } from "../page/memory.js";
import { part } from "../page/ui/dom.js";
import { chosenLanguage } from "../page/ui/language.js";
import { language, words } from "../page/welcome.js";
import { findPack } from "./packs.js";

/** @type {Core | undefined} */
let core;
/** @type {Core | undefined} */
let thinker;
/** @type {Promise<unknown>} */
let lastTask = Promise.resolve();

class Core {
  /** Both programs stand in the page as text, since a page that is opened from a file can fetch nothing. */
  worker = new Worker(URL.createObjectURL(new Blob([part("worker").textContent], { type: "text/javascript" })));
  /** The calls that await their effects, oldest first. @type {((effects: string | null) => void)[]} */
  #waiting = [];

  #ready;

  /** @param {string[]} tags Of the languages that are wanted. */
  constructor(tags) {
    this.worker.onmessage = ({ data }) => this.#waiting.shift()?.(data);
    this.worker.onerror = () => this.#waiting.shift()?.(null);
    this.worker.postMessage({
      code: part("core").textContent,
      seed: crypto.getRandomValues(new Uint8Array(32)),
      preferences: recall("preferences") ?? "",
    });
    this.#ready = this.speak(tags);
  }

  /** False if the language's pack cannot be had. @param {string[]} tags */
  async speak(tags) {
    const { needs_pack: tag } = await this.#post({ type: "choose_language", tags }, { bytes: new Uint8Array() });
    const squeezed = tag && (await findPack(tag));
    return squeezed ? !(await this.#post({ type: "choose_language", tags }, { squeezed })).needs_pack : !tag;
  }

  /** @type {(call: Call, bytes: string | Uint8Array) => Promise<Effects>} */
  async call(call, bytes) {
    await this.#ready;
    return this.#post(call, { bytes: typeof bytes === "string" ? new TextEncoder().encode(bytes) : bytes });
  }

  /** @type {(call: Call, load: {bytes: Uint8Array} | {squeezed: string}) => Promise<Effects>} */
  async #post(call, load) {
    this.worker.postMessage({ call: JSON.stringify(call), ...load });
    const answer = await new Promise((resolve) => this.#waiting.push(resolve));
    // The page has this sentence ready, because the others come from the core.
    if (!answer) throw refusal(words.page_broken ?? part("broken").textContent);
    const effects = /** @type {Effects} */ (JSON.parse(answer));
    if (effects.refused) throw new Refusal(effects.refused);
    return effects;
  }
}

/**
 * It fails only with a `Refusal`.
 * @param {Call} call
 * @param {string | Uint8Array} [bytes]
 */
export async function callCore(call, bytes = "") {
  core ??= new Core([chosenLanguage ?? "", ...navigator.languages]);
  const effects = await core.call(call, bytes);
  if (effects.letters.some(({ type }) => type === "update")) remember("preferences", effects.preferences);
  return effects;
}

/** @param {string} job */
export async function think(job) {
  thinker ??= new Core([language]);
  return (await thinker.call({ type: "think" }, job)).hint ?? "";
}

/** Whatever was being thought out never comes. */
export function stopThinking() {
  thinker?.worker.terminate();
  thinker = undefined;
}

/** @param {string} tag */
export async function chooseLanguage(tag) {
  if (!(await core?.speak([tag]))) throw refusal(words.page_no_pack);
  stopThinking();
}

/** For what needs no room. @type {Send} */
export const askCore = async (request) => /** @type {never} */ ((await callCore({ type: "request", request })).reply);

/**
 * Runs a task after those before it, so that what one writes is stored before the next begins.
 * @template T
 * @param {() => Promise<T>} task
 */
export function inTurn(task) {
  const result = lastTask.then(task);
  lastTask = result.catch(() => {});
  return result;
}

/** @param {string} message */
export function refusal(message) {
  return new Refusal({ message, kind: "refused", field: null });
}
