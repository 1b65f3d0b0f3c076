// The saves that this browser keeps. `docs/formats.md` describes the database.

/** @import { DBSchema, IDBPDatabase } from "idb" */
import { noteChange } from "../page/keeping/lasting.js";
import { download } from "../page/ui/dom.js";
import { openDB } from "idb";

/** @typedef {{name: string, played: number, length: number}} Listing */
/** @typedef {DBSchema & {games: {key: string, value: Listing}, parts: {key: [string, number], value: string}}} Schema */

/** @type {Promise<IDBPDatabase<Schema>> | undefined} */
let opening;
/** The games whose latest moves are only in this tab. @type {Map<string, Game>} */
const unstored = new Map();
/** Tells other tabs the name of a game that has changed. */
export const otherTabs = new BroadcastChannel("pasa");

function open() {
  return /** @type {Promise<IDBPDatabase<Schema>>} */ (
    openDB("pasa", 1, {
      upgrade(empty) {
        empty.createObjectStore("games", { keyPath: "name" });
        empty.createObjectStore("parts");
      },
      blocking: disconnect,
    })
  );
}

function disconnect() {
  opening?.then((database) => database.close(), String);
  opening = undefined;
}

/**
 * A browser can close a connection at any time, even in mid-transaction, and not every Safari then fires `close`. So
 * whatever fails is tried once more on a new connection, and must be safe to do twice.
 * @template T
 * @param {(database: IDBPDatabase<Schema>) => Promise<T>} task
 */
function withDatabase(task) {
  async function attempt() {
    try {
      opening ??= open();
      return await task(await opening);
    } catch (error) {
      disconnect();
      throw error;
    }
  }
  return attempt().catch(attempt);
}

/** @param {string} name */
function partsOf(name) {
  return IDBKeyRange.bound([name, 0], [name, Infinity]);
}

export class Game {
  played = Date.now();

  /**
   * @param {string} name
   * @param {string} text The whole save.
   */
  constructor(name, text) {
    this.name = name;
    this.text = text;
    this.storedLength = text.length;
  }

  /** @param {string} kind */
  static create(kind, played = Date.now()) {
    const [tag] = crypto.getRandomValues(new Uint32Array(1));
    return new Game(`${kind}-${new Date(played).toLocaleDateString("sv")}-${tag.toString(36)}`, "");
  }

  /** @param {string} name */
  static async load(name) {
    if (unstored.has(name)) return unstored.get(name);
    const parts = await withDatabase((database) => database.getAll("parts", partsOf(name))).catch(() => []);
    return parts.length > 0 ? new Game(name, parts.join("")) : undefined;
  }

  get isStored() {
    return this.storedLength === this.text.length;
  }

  /**
   * Adds to the save, unless another tab has gone another way first. What cannot be stored now goes with the next
   * addition, and `isStored` tells.
   * @param {string} text
   * @returns {Promise<boolean>} False if another tab has.
   */
  async append(text, played = Date.now()) {
    [this.text, this.played] = [this.text + text, played];
    unstored.set(this.name, this);
    if (text) noteChange();
    return withDatabase((database) => this.#write(database)).catch(() => true);
  }

  /** @param {IDBPDatabase<Schema>} database */
  async #write(database) {
    const transaction = database.transaction(["games", "parts"], "readwrite", { durability: "strict" });
    transaction.done.catch(() => {});
    const [games, parts] = [transaction.objectStore("games"), transaction.objectStore("parts")];
    const start = (await games.get(this.name))?.length ?? 0;
    const { name, played, text } = this;
    // The game may have been deleted meanwhile, or a write that seemed to fail may have gone through.
    if (start !== this.storedLength && !text.startsWith((await parts.getAll(partsOf(name))).join(""))) {
      unstored.delete(name);
      return false;
    }
    if (start < text.length) await parts.add(text.slice(start), [name, start]);
    await games.put({ name, played, length: text.length });
    await transaction.done;
    this.storedLength = text.length;
    if (this.isStored) unstored.delete(name);
    otherTabs.postMessage(name);
    return true;
  }

  download() {
    download(`${this.name}.pasa`, this.text);
  }

  async delete() {
    unstored.delete(this.name);
    if (this.storedLength === 0) return;
    await withDatabase((database) => {
      const transaction = database.transaction(["games", "parts"], "readwrite");
      const [games, parts] = [transaction.objectStore("games"), transaction.objectStore("parts")];
      return Promise.all([games.delete(this.name), parts.delete(partsOf(this.name)), transaction.done]);
    });
    otherTabs.postMessage(this.name);
  }
}

/** The latest first. @returns {Promise<{name: string, played: number}[]>} */
export async function listGames() {
  const stored = await withDatabase((database) => database.getAll("games")).catch(() => []);
  const all = [...stored.filter(({ name }) => !unstored.has(name)), ...unstored.values()];
  return all.sort((one, other) => other.played - one.played);
}

/** All of them, whole. */
export async function loadGames() {
  const loading = (await listGames()).map(async ({ name, played }) => {
    const game = await Game.load(name);
    return game ? [Object.assign(game, { played })] : [];
  });
  return (await Promise.all(loading)).flat();
}

// The evening's last move has no next one to go with, and a page that is hidden may never run again.
document.addEventListener("visibilitychange", () => {
  for (const game of unstored.values()) game.append("", game.played);
});

/** Whether closing the page would lose moves. */
export function hasUnstoredMoves() {
  return unstored.size > 0;
}
