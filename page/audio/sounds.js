// The game's sounds, each made of a few tones.

import { recall } from "../memory.js";

/** @typedef {[start: number, length: number, from: number, to: number, wave: OscillatorType, volume: number]} Tone */

/** @type {(pitches: number[], apart: number, length: number, wave?: OscillatorType) => Tone[]} */
const run = (pitches, apart, length, wave = "triangle") =>
  pitches.map((pitch, index) => [index * apart, length, pitch, pitch, wave, 0.16]);

/** Times are in seconds, and pitches in hertz. @satisfies {Record<string, Tone[]>} */
const SOUNDS = {
  dice: [0, 0.07, 0.16, 0.27, 0.33].map((start, index) => [start, 0.035, 900 - 90 * index, 220, "square", 0.05]),
  step: [[0, 0.05, 520, 380, "sine", 0.12]],
  coin: run([1319, 1760], 0.07, 0.25, "sine"),
  ladder: run([392, 440, 494, 587, 659, 784], 0.08, 0.14),
  snake: [[0, 0.7, 880, 140, "triangle", 0.16]],
  jail: [110, 167, 311].map((pitch) => [0.2, 0.5, pitch, pitch * 0.94, "square", 0.05]),
  turn: run([587, 880], 0.13, 0.5, "sine"),
  win: run([523, 659, 784, 1047, 784, 1047], 0.14, 0.45),
};

/** Browsers allow sound only once the page has been touched. @type {AudioContext | undefined} */
let audio;
/** All that is sounding, or yet to, goes through this. @type {GainNode | undefined} */
let outlet;
addEventListener("click", wakeAudio, { capture: true });

function wakeAudio() {
  audio ??= new AudioContext();
  // Without a speaker, the game is simply silent.
  audio.resume().catch(() => {});
}

/**
 * Unless sound is turned off.
 * @param {keyof typeof SOUNDS} name
 * @param {number} [after] In milliseconds.
 */
export function sound(name, after = 0) {
  if (!audio || recall("quiet")) return;
  if (name === "turn") navigator.vibrate?.([60, 60, 120]);
  outlet ??= audio.createGain();
  outlet.connect(audio.destination);
  for (const [delay, length, from, to, wave, loudness] of SOUNDS[name]) {
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    const start = audio.currentTime + after / 1000 + delay;
    tone.type = wave;
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(outlet);
    tone.start(start);
    tone.stop(start + length);
  }
}

export function stopSounds() {
  outlet?.disconnect();
  outlet = undefined;
}
