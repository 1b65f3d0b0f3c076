// Runs the core off the page's thread. The first message sets it up, and each later one is a call.

import { XzReadableStream } from "xz-decompress";
import load, { Device } from "./core/pasa.js";

/** @type {Promise<Device> | undefined} */
let device;

/** @param {{code: string, languages: string, seed: Uint8Array, preferences: string}} setting */
async function start({ code, languages, seed, preferences }) {
  const text = atob(code);
  const squeezed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new XzReadableStream(/** @type {ReadableStream<Uint8Array>} */ (new Response(squeezed).body));
  await load({ module_or_path: await new Response(stream).arrayBuffer() });
  return new Device(languages, seed, preferences);
}

self.onmessage = ({ data }) => {
  if (!device) device = start(data);
  else
    device
      .then((core) => core.call(data.call, data.bytes, performance.now()))
      .then((outcome) => postMessage(outcome), fail);
};

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage(null);
}
