// People with their devices, round one server, doing what people do.

/** @import { Browser, BrowserContextOptions } from "playwright-core" */
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { Device, launchBrowser } from "./device.js";
import { Server } from "./server.js";

export class Party {
  /** @type {Device[]} */
  devices = [];
  /** The device that holds each seat. @type {Device[]} */
  seats = [];
  room = "";

  /**
   * @param {Server} server
   * @param {Browser} browser
   */
  constructor(server, browser) {
    this.server = server;
    this.browser = browser;
  }

  /**
   * Holds a party, checks that no device met a fault, and clears up.
   * @param {(party: Party) => Promise<void>} evening
   */
  static async hold(evening) {
    const browser = await launchBrowser();
    const party = new Party(await Server.start(), browser);
    try {
      await evening(party);
      assert.deepEqual(
        party.devices.flatMap((device) => device.faults),
        [],
      );
    } finally {
      await browser.close();
      await party.server.close();
    }
  }

  /**
   * Opens the room, or before there is one, the front page.
   * @param {BrowserContextOptions} [options]
   */
  async arrive(options, url = `${this.server.url}/${this.room && `?room=${this.room}`}`) {
    const device = await Device.open(this.browser, url, options);
    this.devices.push(device);
    return device;
  }

  /**
   * @param {Device} device On the front page.
   * @param {string} name
   * @param {RegExp} edition
   */
  async makeRoom(device, name, edition) {
    await device.page.getByRole("radio", { name: edition }).check();
    await this.#sit(device, name, "Make a room");
    this.room = new URL(device.page.url()).searchParams.get("room") ?? "";
    return device;
  }

  /**
   * @param {Device} device In the lobby.
   * @param {string} name
   */
  async join(device, name) {
    await this.#sit(device, name, "Join the game");
    return device;
  }

  /** @type {(device: Device, name: string, action: string) => Promise<void>} */
  async #sit(device, name, action) {
    await device.page.getByLabel("Your name").fill(name);
    await device.tap(action);
    await device.sees(/^you$/);
    this.seats.push(device);
  }

  /**
   * Starts, with the dice of the game that `pasa` would start with these arguments.
   * @param {string[]} game
   */
  async start(game) {
    await this.seats[0].tap(/^Start/);
    await this.seats[0].sees("Round 1");
    await this.restart(() => this.server.rig(this.room, game));
  }

  /** Kills the server, and waits for every page to notice that, and then that it is back. */
  async restart(meanwhile = () => {}) {
    for (const device of this.devices) device.expectsFailedRequests = true;
    await this.server.kill();
    await Promise.all(this.devices.map((device) => device.sees("Offline")));
    meanwhile();
    await this.server.launch();
    await Promise.all(this.devices.map((device) => device.page.getByText("Offline").waitFor({ state: "hidden" })));
    for (const device of this.devices) device.expectsFailedRequests = false;
  }

  look() {
    return this.server.look(this.room);
  }

  /** The room, once it has passed `step` and no bot is due. @param {number} step */
  async after(step) {
    for (let tries = 0; tries < 1200; tries++) {
      const view = await this.look();
      if (view.step > step && !(view.ask && view.seats[view.ask.player].bot)) return view;
      await pause(50);
    }
    throw new Error(`the room stays at step ${step}`);
  }

  /** Taps the first answer on the device that is asked, up to `moves` times. @param {number} moves */
  async play(moves) {
    let view = await this.after(0);
    for (let made = 0; made < moves && view.ask && view.page; made++) {
      const [device, { label, sells }] = [this.seats[view.ask.player], view.page.choices[0]];
      if (sells !== null) await device.tap("Choose a site to sell");
      await device.tap(new RegExp(`^${label}`));
      view = await this.after(view.step);
    }
    return view;
  }
}
