/** @import { Device } from "./device.js" */

const LOT = /\blots?\b|पर्ची/;

/** On editions that favour the first seat a lobby draws lots, unless its host says no. @param {Device} host */
export async function keepOrder(host) {
  const lot = host.page.getByRole("switch", { name: LOT });
  if (await lot.isChecked()) await host.tap(lot);
  await host.page.getByRole("switch", { name: LOT, checked: false }).waitFor();
}
