// Whether what this browser keeps will last. It may clear a page's storage unless it has agreed not to, and Safari
// does after a week without a visit.

import { forget, recall, remember } from "../memory.js";

/** Hears `change` whenever a game or a board has changed or been copied, and when the browser has answered. */
export const keeping = new EventTarget();
let hasAsked = false;

const announce = () => void keeping.dispatchEvent(new Event("change"));

/** Firefox puts the question to its user, so it waits until there is something to keep. Plain HTTP cannot ask. */
export function askToLast() {
  hasAsked = true;
  navigator.storage?.persist().then(announce, announce);
}

export async function isLasting() {
  return Boolean(await navigator.storage?.persisted().catch(() => false));
}

/** A game or a board has changed. */
export function noteChange() {
  if (!hasAsked) askToLast();
  forget("isCopied");
  announce();
}

export function noteCopy() {
  remember("isCopied", true);
  announce();
}

/** Whether a file has every game and board as it is now. */
export function isCopied() {
  return Boolean(recall("isCopied"));
}
