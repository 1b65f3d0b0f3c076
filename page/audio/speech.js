// Reading aloud. A voice that the browser calls remote is never used, since it would send the players' names to its
// maker. Android calls every voice local, and leaves that to the phone's text-to-speech settings.

import { recall, remember } from "../memory.js";
import { language, words } from "../welcome.js";
import { notify } from "../ui/notices.js";

/** A browser may list its voices only some time after they are first asked for. */
const VOICES_MS = 1500;
/** Some voices never start, and some never say that they have finished. None is waited for longer than this allows. */
const [SLOWEST_START_MS, SLOWEST_MS_PER_LETTER] = [2000, 200];

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** The last that was given to the voice, until it has been said. @type {SpeechSynthesisUtterance | undefined} */
let last;
/** The wait for that. @type {Promise<void> | undefined} */
let speaking;
let [endWait, patience] = [() => {}, 0];
/** Whether the voice has been waited for in vain. Then it is not waited for again until it is heard. */
let isSilent = false;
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
  utterance.onstart = () => {
    isSilent = false;
    waitAtMost(SLOWEST_START_MS + text.length * SLOWEST_MS_PER_LETTER);
  };
  utterance.onend = utterance.onerror = () => {
    if (utterance === last) last = undefined;
    if (last && speaking) waitAtMost(SLOWEST_START_MS);
    else stopWaiting();
  };
  last = utterance;
  if (!speaking && !isSilent) waitAtMost(SLOWEST_START_MS);
  synthesis?.speak(utterance);
}

/** @param {number} milliseconds For the next sign of life from the voice. */
function waitAtMost(milliseconds) {
  speaking ??= new Promise((resolve) => (endWait = resolve));
  clearTimeout(patience);
  patience = setTimeout(() => {
    isSilent = true;
    stopWaiting();
  }, milliseconds);
}

function stopWaiting() {
  clearTimeout(patience);
  endWait();
  speaking = undefined;
}

/** Whether what is given to the voice will be heard, as far as can be told. */
export function isReadingAloud() {
  return Boolean(recall("readsAloud") && !isSilent && findVoice());
}

/** What to wait for, if anything is being said. */
export function speech() {
  return speaking;
}

export function hush() {
  if (last) synthesis?.cancel();
  last = undefined;
  stopWaiting();
}

/** It stays off on a device with no voice. @param {boolean} isOn */
export async function setReadingAloud(isOn) {
  hush();
  voiceless = "";
  remember("readsAloud", isOn && Boolean(findVoice() ?? (await awaitVoice())));
  speak(words.page_reading_aloud);
}
