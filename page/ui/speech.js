// Reading aloud. Only a voice on the device will do: any other would send the players' names to its maker.

import { recall, remember } from "../memory.js";
import { language, words } from "../welcome.js";
import { notify } from "./notices.js";

/** A browser may list its voices only some time after they are first asked for. */
const VOICES_MS = 1500;
/** Some voices never say that they have finished, so none is waited for longer than a slow reader would take. */
const [SLOWEST_START_MS, SLOWEST_MS_PER_LETTER] = [2000, 200];

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** Settles when all that has been given to `speak` has been said. @type {Promise<unknown> | undefined} */
let speaking;
/** The language for which the reader has been told that there is no voice. */
let voiceless = "";

function findVoice() {
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
  const voices = (synthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && base(voice.lang) === base(language),
  );
  // The reader's own accent first, and then the one that knows India's cities.
  const accents = [...navigator.languages, `${language}-IN`];
  const liked = accents.flatMap((accent) => voices.filter((voice) => voice.lang.replace("_", "-") === accent));
  return liked.at(0) ?? voices.at(0);
}

/** Says so once if there turns out to be none. */
async function awaitVoice() {
  await new Promise((resolve) => {
    synthesis?.addEventListener("voiceschanged", () => findVoice() && resolve(undefined), { once: true });
    setTimeout(resolve, VOICES_MS);
  });
  if (findVoice() || voiceless === language) return findVoice();
  voiceless = language;
  notify(words.page_no_voice, "trouble");
}

/** Unless it is turned off. It follows what is being said. @param {string} text */
export function speak(text) {
  if (!recall("readsAloud") || document.hidden) return;
  const voice = findVoice();
  if (!voice) return void awaitVoice();
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  const said = new Promise((resolve) => {
    utterance.onend = utterance.onerror = resolve;
    const giveUp = () => setTimeout(resolve, SLOWEST_START_MS + text.length * SLOWEST_MS_PER_LETTER);
    Promise.resolve(speaking).then(giveUp);
  });
  speaking = said;
  said.then(() => {
    if (speaking === said) speaking = undefined;
  });
  synthesis?.speak(utterance);
}

/** What to wait for, if anything is being said. */
export function speech() {
  return speaking;
}

export function hush() {
  if (speaking) synthesis?.cancel();
  speaking = undefined;
}

/** It stays off on a device with no voice. @param {boolean} isOn */
export async function setReadingAloud(isOn) {
  hush();
  voiceless = "";
  remember("readsAloud", isOn && Boolean(findVoice() ?? (await awaitVoice())));
  speak(words.page_reading_aloud);
}
