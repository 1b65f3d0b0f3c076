// How each game on offer was last set up in this browser. It is a stored format, which `docs/site.md` describes.

/** @import { SetUp } from "../memory.js" */
import { forget, recall, remember } from "../memory.js";

/** A game that is resumed after more corrections than this keeps its old board. */
const MOST_VERSIONS = 50;

/** @type {(offer: string) => SetUp} */
export function setUpOf(offer) {
  return recall(`setUp:${offer}`) ?? { rules: {}, deeds: [] };
}

/** @type {(offer: string, changes: Partial<SetUp>) => void} */
export function noteSetUp(offer, changes) {
  remember(`setUp:${offer}`, { ...setUpOf(offer), ...changes });
}

/** Notes a version of a board, so that a room which has it is known to be playing that board. @type {(offer: string, deeds: string) => void} */
export function noteVersion(offer, deeds) {
  noteSetUp(offer, { deeds: [...new Set([deeds, ...setUpOf(offer).deeds])].slice(0, MOST_VERSIONS) });
}

/** What is written into the board itself counts over an earlier evening's house rule. @type {(offer: string, key: string) => void} */
export function forgetRule(offer, key) {
  const { [key]: changed, ...rules } = setUpOf(offer).rules;
  if (changed !== undefined) noteSetUp(offer, { rules });
}

/** @param {string} offer */
export function forgetSetUp(offer) {
  forget(`setUp:${offer}`);
}

/** For one that comes from a file. @type {(value: unknown) => value is SetUp} */
export function isSetUp(value) {
  const { rules, deeds, realDice = false, played = 0 } = Object(value);
  const isWord = (/** @type {unknown} */ text) => typeof text === "string" && /^[ -~]*$/.test(text);
  const hasRules = rules?.constructor === Object && Object.entries(rules).flat().every(isWord);
  return hasRules && Array.isArray(deeds) && typeof realDice === "boolean" && typeof played === "number";
}
