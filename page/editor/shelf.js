// The boards that this browser keeps, finished or not.

/** @import { Design, Job, Offer, Reply, Wanted } from "../types.js" */
import { noteChange } from "../keeping/lasting.js";
import { forget, recall, remember, topics } from "../memory.js";
import { notifyUntilPressed } from "../ui/notices.js";
import { ask, offers, words } from "../welcome.js";
import { forgetSetUp, noteVersion, setUpOf } from "./set-ups.js";

/** An offer's id begins so if it is one of these boards, or one in the server's folder. */
const [KEPT, IN_FOLDER] = ["kept/", "folder/"];
/** It leaves room for a number in the longest name that a board may have. */
const LONGEST_STEM = 36;

/** @type {<Type extends Reply["type"]>(job: Job, type: Type) => Promise<Extract<Reply, {type: Type}>>} */
export const run = (job, type) => ask({ type: "editor", job }, type);

/** The latest first. */
export function keptBoards() {
  const ids = topics().flatMap((topic) => topic.match(/^board:(.*)/)?.[1] ?? []);
  const boards = ids.flatMap((id) => {
    const kept = recall(`board:${id}`);
    return kept?.design ? [{ id, ...kept }] : [];
  });
  return boards.sort((one, other) => other.changed - one.changed);
}

/** @param {string} id */
export function keptBoard(id) {
  return recall(`board:${id}`)?.design;
}

/** @type {(id: string, design: Design, changed?: number) => void} */
export function keep(id, design, changed = Date.now()) {
  const isKept = remember(`board:${id}`, { design, changed });
  if (!isKept) notifyUntilPressed(words.page_board_not_stored, words.page_ok, () => {});
  noteChange();
}

/** @param {Design} design */
export async function fingerprint(design) {
  return (await run({ type: "show", design, part: null }, "editor")).editor.fingerprint;
}

/**
 * Keeps a board, unless the same is here already, and gives its id. If another has its name, it gets a number.
 * @param {Design} design
 * @param {number} [changed] When, unless that was now.
 */
export async function adopt(design, changed) {
  const stem = [...design.name.trim()].slice(0, LONGEST_STEM).join("");
  const namesakes = () => keptBoards().filter((kept) => kept.design.name.trim().startsWith(stem));
  const { whole } = await fingerprint(design);
  for (const kept of namesakes()) {
    const isNumbered = /^ \d+$/.test(kept.design.name.slice(stem.length));
    if ((await fingerprint(isNumbered ? { ...kept.design, name: design.name } : kept.design)).whole === whole)
      return kept.id;
  }
  const taken = namesakes().map((kept) => kept.design.name.trim());
  let name = design.name;
  for (let number = 2; taken.includes(name.trim()); number++) name = `${stem} ${number}`;
  const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  keep(id, { ...design, name }, changed);
  return id;
}

/** @param {string} id */
export function discard(id) {
  forget(`board:${id}`);
  forgetSetUp(offerId(id));
}

/** @param {string} id A kept board's. */
export function offerId(id) {
  return KEPT + id;
}

/** @type {(kept: {id: string, design: Design}) => Offer} */
export function offerOf({ id, design }) {
  return { id: offerId(id), title: design.name.trim() || "…", blurb: words.page_kept_board, fit: "", leads: true };
}

/** Those of the core, and then the kept boards. */
export function allOffers() {
  return [...offers, ...keptBoards().map(offerOf)];
}

/** None for an offer that is built in. @param {string} offer Its id. */
export async function designOf(offer) {
  if (offer.startsWith(IN_FOLDER)) return (await run({ type: "begin", offer }, "design")).design;
  return offer.startsWith(KEPT) ? keptBoard(offer.slice(KEPT.length)) : undefined;
}

/**
 * What a room needs in order to play an offer. A board of one's own comes with the house rules that it last had.
 * @param {string} offer Its id.
 * @param {boolean} [isNewRoom] Then any edition does, since there are none to carry over from the game before.
 * @returns {Promise<Wanted>}
 */
export async function wanted(offer, isNewRoom) {
  const design = await designOf(offer);
  if (design) noteVersion(offer, (await fingerprint(design)).deeds);
  return design || isNewRoom ? { edition: design ?? offer, rules: setUpOf(offer).rules } : offer;
}
