// A chime and a buzz.

import { recall } from "../memory.js";

const PITCHES = [587, 880];

/** Browsers allow sound and vibration only once the page has been touched. @type {AudioContext | undefined} */
let audio;
addEventListener("click", wakeAudio, { capture: true });

function wakeAudio() {
  audio ??= new AudioContext();
  // Without a speaker, the game is simply silent.
  audio.resume().catch(() => {});
}

/** Unless it is turned off. */
export function chime() {
  if (!audio || recall("quiet")) return;
  navigator.vibrate?.([60, 60, 120]);
  for (const [index, pitch] of PITCHES.entries()) {
    const [tone, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + 0.13 * index];
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}
