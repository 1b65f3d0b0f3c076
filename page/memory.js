// What this browser remembers: its seats, and its owner's name and wishes.

/**
 * @typedef {{
 *   name: string,
 *   quiet: boolean,
 *   lastRoom: string,
 *   preferences: string,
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
 */
export function remember(topic, value) {
  try {
    localStorage.setItem(`pasa:${topic}`, JSON.stringify(value));
  } catch {
    unstored[topic] = value;
  }
}
