// What this browser remembers: its seats, and its owner's name and wishes.

/** @import { Key } from "./types.js" */

/** @typedef {{name: string, quiet: boolean, lastRoom: string, [room: `key:${string}`]: Key}} Memories */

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
