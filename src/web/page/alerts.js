// Ways to get someone's attention: a toast, a screen reader, a chime and a buzz.

import { html, part } from "./dom.js";
import { recall } from "./memory.js";

const TOAST_MS = 5000;
const MOST_TOASTS = 2;
const MOST_ANNOUNCEMENTS = 12;

/** Browsers allow sound and vibration only once the page has been touched. @type {AudioContext | undefined} */
let audio;
addEventListener("click", wakeAudio, { capture: true });

function wakeAudio() {
  audio ??= new AudioContext();
  // Without a speaker, the game is simply silent.
  audio.resume().catch(() => {});
}

/**
 * @param {string} text
 * @param {"news" | "trouble"} [tone]
 */
export function toast(text, tone = "news") {
  const note = html("p", { class: `toast ${tone}` }, text);
  append(part("toasts"), note, MOST_TOASTS);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** @param {string} text For screen readers alone. */
export function announce(text) {
  append(part("announcer"), html("p", {}, text), MOST_ANNOUNCEMENTS);
}

/** A chime and a buzz, unless they are turned off. */
export function ring() {
  if (!audio || recall("quiet")) return;
  navigator.vibrate?.([60, 60, 120]);
  for (const [pitch, delay] of [
    [587, 0],
    [880, 0.13],
  ]) {
    const [tone, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + delay];
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

/**
 * @param {HTMLElement} list
 * @param {HTMLElement} item
 * @param {number} most
 */
function append(list, item, most) {
  list.append(item);
  if (list.childElementCount > most) list.firstElementChild?.remove();
}
