// The core, in its worker. It has one room at a time.

/** @import { Send } from "../page/connection.js" */
/** @import { Call, Effects } from "../page/types.js" */
import { Refusal } from "../page/connection.js";
import { recall, remember } from "../page/memory.js";
import { part } from "../page/ui/dom.js";
import { chosenLanguage } from "../page/ui/language.js";
import { words } from "../page/welcome.js";

/** @type {Worker | undefined} */
let worker;
/** The calls that await their effects, oldest first. @type {((effects: string | null) => void)[]} */
const waiting = [];
/** @type {Promise<unknown>} */
let lastTask = Promise.resolve();

/** Both programs stand in the page as text, since a page that is opened from a file can fetch nothing. */
function startWorker() {
  const started = new Worker(URL.createObjectURL(new Blob([part("worker").textContent], { type: "text/javascript" })));
  started.onmessage = ({ data }) => waiting.shift()?.(data);
  started.onerror = () => waiting.shift()?.(null);
  started.postMessage({
    code: part("core").textContent,
    languages: [chosenLanguage, ...navigator.languages].join(),
    seed: crypto.getRandomValues(new Uint8Array(32)),
    preferences: recall("preferences") ?? "",
  });
  return started;
}

/**
 * It fails only with a `Refusal`.
 * @param {Call} call
 * @param {string | Uint8Array} [save]
 * @returns {Promise<Effects>}
 */
export async function callCore(call, save = "") {
  worker ??= startWorker();
  const bytes = typeof save === "string" ? new TextEncoder().encode(save) : save;
  worker.postMessage({ call: JSON.stringify(call), save: bytes });
  const answer = await new Promise((resolve) => waiting.push(resolve));
  // The page has this sentence ready, because the others come from the core.
  if (!answer) throw refusal(words.page_broken ?? part("broken").textContent);
  const effects = /** @type {Effects} */ (JSON.parse(answer));
  if (effects.refused) throw new Refusal(effects.refused);
  if (effects.update) remember("preferences", effects.preferences);
  return effects;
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
