// What this browser remembers: its seats, its boards, and its owner's name and wishes.

/** @import { Design, Tip } from "./types.js" */

/**
 * How an offer was last set up. `deeds` are the fingerprints of the versions of it that rooms have been given.
 * @typedef {{rules: Record<string, string>, deeds: string[], realDice?: boolean, played?: number}} SetUp
 */

/**
 * @typedef {{
 *   name: string,
 *   language: string,
 *   quiet: boolean,
 *   pace: string,
 *   readsAloud: boolean,
 *   noTips: boolean,
 *   noReactions: boolean,
 *   tipsSeen: Tip[],
 *   notes: boolean,
 *   lastRoom: string,
 *   preferences: string,
 *   isCopied: boolean,
 *   [language: `pack:${string}`]: {version: string, squeezed: string},
 *   [board: `board:${string}`]: {design: Design, changed: number},
 *   [offer: `setUp:${string}`]: SetUp,
 *   [room: `key:${string}`]: {token: string},
 *   [room: `note:${string}` | `result:${string}`]: number,
 * }} Memories For a room: this device's key, the step of the last note that was read, and the last result seen.
 * The site's core writes and reads the `preferences`.
 */

/** Serves until the page closes, where a browser refuses to store anything. @type {Partial<Memories>} */
const unstored = {};

/**
 * @template {keyof Memories} Topic
 * @param {Topic} topic
 * @returns {Memories[Topic] | undefined}
 */
export function recall(topic) {
  try {
    return unstored[topic] ?? JSON.parse(localStorage.getItem(`pasa:${topic}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @template {keyof Memories} Topic
 * @param {Topic} topic
 * @param {Memories[Topic]} value
 * @returns Whether it will outlast the page.
 */
export function remember(topic, value) {
  try {
    localStorage.setItem(`pasa:${topic}`, JSON.stringify(value));
    return delete unstored[topic];
  } catch {
    unstored[topic] = value;
    return false;
  }
}

/** @param {keyof Memories} topic */
export function forget(topic) {
  if (storedTopics().includes(topic)) localStorage.removeItem(`pasa:${topic}`);
  delete unstored[topic];
}

export function topics() {
  return [...new Set([...storedTopics(), ...Object.keys(unstored)])];
}

function storedTopics() {
  try {
    return Object.keys(localStorage).flatMap((key) => key.match(/^pasa:(.*)/)?.[1] ?? []);
  } catch {
    return [];
  }
}
