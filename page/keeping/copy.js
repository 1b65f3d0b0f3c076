// A copy of everything that this browser keeps, in one file. It is a stored format, which `docs/formats.md` describes.

/** @import { Memories } from "../memory.js" */
import { Refusal } from "../connection.js";
import { isSetUp, noteSetUp, setUpOf } from "../editor/set-ups.js";
import { adopt, keptBoards, offerId, run } from "../editor/shelf.js";
import { recall, remember } from "../memory.js";
import { download } from "../ui/dom.js";
import { languages, offers, words } from "../welcome.js";
import { noteCopy } from "./lasting.js";

const [FORMAT, VERSION] = ["pasa copy", 1];
/** What every version begins with, so that a phone need not read a whole film to find that it is no copy. */
const [OPENING, OPENING_BYTES] = [/^\s*{\s*"format":\s*"pasa copy"/, 64];

/** @typedef {{played: number, save: string}} CopiedGame */
/**
 * The games of a page that keeps its own.
 * @typedef {object} Games
 * @property {() => Promise<CopiedGame[]>} all
 * @property {(games: CopiedGame[]) => Promise<number>} restore Gives how many of them were sound.
 */

const isText = (/** @type {unknown} */ value) => typeof value === "string";
const isSwitch = (/** @type {unknown} */ value) => typeof value === "boolean";

/**
 * Each with its check. A seat's key is none of them: whoever is sent the file must not get the seat.
 * @type {() => [keyof Memories, (value: unknown) => boolean][]}
 */
const settingChecks = () => [
  ["name", isText],
  ["language", (value) => languages.some(({ tag }) => tag === value)],
  ["quiet", isSwitch],
  ["pace", isText],
  ["readsAloud", isSwitch],
  ["noTips", isSwitch],
  ["tipsSeen", (value) => Array.isArray(value) && value.every(isText)],
  ["notes", isSwitch],
  ["preferences", isText],
  ...offers.map(({ id }) => /** @type {[`setUp:${string}`, typeof isSetUp]} */ ([`setUp:${id}`, isSetUp])),
];

/** @param {Games} [games] */
export async function saveCopy(games) {
  const settings = Object.fromEntries(settingChecks().map(([topic]) => [topic, recall(topic)]));
  const boards = keptBoards().map(({ id, changed, design }) => ({ changed, design, setUp: setUpOf(offerId(id)) }));
  const copy = { format: FORMAT, version: VERSION, settings, boards, games: (await games?.all()) ?? [] };
  download(`pasa-copy-${new Date().toLocaleDateString("sv")}.json`, JSON.stringify(copy));
  noteCopy();
  return { games: copy.games.length, boards: boards.length };
}

/** @param {File} file */
export async function isCopy(file) {
  return OPENING.test(await file.slice(0, OPENING_BYTES).text().catch(String));
}

/**
 * Adds what this browser lacks, and replaces nothing. It fails only with a `Refusal`.
 * @param {File} file
 * @param {Games} [games] Without them, the copy's are left in it.
 */
export async function openCopy(file, games) {
  const copy = await read(file);
  let boards = 0;
  for (const board of copy.boards) {
    const json = JSON.stringify(board?.design ?? null);
    const restoring = run({ type: "restore", json }, "design").then(({ design }) => adopt(design, time(board.changed)));
    const id = await restoring.catch(() => {});
    if (!id) continue;
    boards += 1;
    if (isSetUp(board.setUp) && !setUpOf(offerId(id)).played) noteSetUp(offerId(id), board.setUp);
  }
  const saves = copy.games.map((game) => ({ played: time(game?.played), save: String(game?.save) }));
  const restored = await games?.restore(saves);

  let hasNewSettings = false;
  for (const [topic, isSound] of settingChecks()) {
    const value = /** @type {never} */ (copy.settings?.[topic]);
    if (recall(topic) === undefined && isSound(value) && remember(topic, value)) hasNewSettings = true;
  }
  const damaged = copy.boards.length - boards + saves.length - (restored ?? saves.length);
  return { games: restored ?? 0, boards, damaged, hasNewSettings, hasLeftGames: !games && saves.length > 0 };
}

/**
 * Nothing inside its lists has been checked.
 * @param {File} file
 * @returns {Promise<{settings?: Record<string, unknown>, boards: Record<string, unknown>[], games: Record<string, unknown>[]}>}
 */
async function read(file) {
  const parsed = (await isCopy(file)) ? file.text().then(JSON.parse) : undefined;
  const copy = await parsed?.catch(() => {});
  const refusal = (/** @type {string} */ message) => new Refusal({ message, kind: "refused", field: null });
  if (copy?.version > VERSION) throw refusal(words.page_copy_is_newer);
  if (copy?.version !== VERSION || ![copy.boards, copy.games].every(Array.isArray))
    throw refusal(words.page_not_a_copy);
  return copy;
}

/** Now, unless it is an earlier time. @param {unknown} written */
function time(written) {
  return typeof written === "number" && written > 0 ? Math.min(written, Date.now()) : Date.now();
}
