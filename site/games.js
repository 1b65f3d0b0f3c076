// The saves that this browser keeps. `docs/site.md` describes the database.

/** @import { DBSchema, IDBPDatabase } from "idb" */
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

/** It is opened again after a failure, and after the browser has closed it. */
async function database() {
  const forget = () => (opening = undefined);
  opening ??= openDB("pasa", 1, {
    upgrade(empty) {
      empty.createObjectStore("games", { keyPath: "name" });
      empty.createObjectStore("parts");
    },
    blocking: () => opening?.then((open) => open.close()).then(forget),
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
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
  static create(kind) {
    navigator.storage?.persist?.().catch(() => {});
    const [tag] = crypto.getRandomValues(new Uint32Array(1));
    return new Game(`${kind}-${new Date().toLocaleDateString("sv")}-${tag.toString(36)}`, "");
  }

  /** @param {string} name */
  static async load(name) {
    if (unstored.has(name)) return unstored.get(name);
    const parts = await database()
      .then((open) => open.getAll("parts", partsOf(name)))
      .catch(() => []);
    return parts.length > 0 ? new Game(name, parts.join("")) : undefined;
  }

  get isStored() {
    return this.storedLength === this.text.length;
  }

  /**
   * Adds to the save, unless another tab has done so first. What cannot be stored now goes with the next addition.
   * @param {string} text
   * @returns {Promise<boolean>} False if another tab has.
   */
  async append(text) {
    [this.text, this.played] = [this.text + text, Date.now()];
    unstored.set(this.name, this);
    try {
      const transaction = (await database()).transaction(["games", "parts"], "readwrite", { durability: "strict" });
      transaction.done.catch(() => {});
      const [games, parts] = [transaction.objectStore("games"), transaction.objectStore("parts")];
      // A game that has been deleted meanwhile is stored whole again.
      const start = (await games.get(this.name))?.length ?? 0;
      if (start > 0 && start !== this.storedLength) {
        unstored.delete(this.name);
        return false;
      }
      await parts.add(this.text.slice(start), [this.name, start]);
      await games.put({ name: this.name, played: this.played, length: this.text.length });
      await transaction.done;
      this.storedLength = this.text.length;
      unstored.delete(this.name);
      otherTabs.postMessage(this.name);
    } catch {
      // `isStored` tells.
    }
    return true;
  }

  download() {
    download(`${this.name}.pasa`, this.text);
  }

  async delete() {
    unstored.delete(this.name);
    if (this.storedLength === 0) return;
    const transaction = (await database()).transaction(["games", "parts"], "readwrite");
    const [games, parts] = [transaction.objectStore("games"), transaction.objectStore("parts")];
    await Promise.all([games.delete(this.name), parts.delete(partsOf(this.name)), transaction.done]);
    otherTabs.postMessage(this.name);
  }
}

/** The latest first. @returns {Promise<{name: string, played: number}[]>} */
export async function listGames() {
  const stored = await database()
    .then((open) => open.getAll("games"))
    .catch(() => []);
  const all = [...stored.filter(({ name }) => !unstored.has(name)), ...unstored.values()];
  return all.sort((one, other) => other.played - one.played);
}

/** Whether closing the page would lose moves. */
export function hasUnstoredMoves() {
  return unstored.size > 0;
}
