// Runs the core off the page's thread. The first message sets it up, and each later one is a call.

import { gunzipSync, strToU8 } from "fflate";
import load, { Device } from "./core/pasa.js";

/** @type {Promise<Device> | undefined} */
let device;

/** @param {{code: string, languages: string, seed: Uint8Array, preferences: string}} setting */
async function start({ code, languages, seed, preferences }) {
  await load({ module_or_path: gunzipSync(strToU8(atob(code), true)) });
  return new Device(languages, seed, preferences);
}

self.onmessage = ({ data }) => {
  if (!device) device = start(data);
  else device.then((core) => core.call(data.call, data.save)).then((outcome) => postMessage(outcome), fail);
};

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage(null);
}
