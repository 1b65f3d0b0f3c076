// People with their devices, round one server, doing what people do.

/** @import { Browser } from "playwright-core" */
/** @import { Options } from "./device.js" */
import assert from "node:assert/strict";
import { Device, launchBrowser, until } from "./device.js";
import { keepOrder } from "./order.js";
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
   * The `storageState` of a browser that has been to this server before.
   * @param {Record<string, string>} items Of its local storage.
   */
  storageWith(items) {
    const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
    return { cookies: [], origins: [{ origin: new URL(this.server.url).origin, localStorage }] };
  }

  /**
   * Opens the room, or before there is one, the front page.
   * @param {Options} [options]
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
    await device.choose(edition);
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

  /**
   * @param {Device} device One that has a seat.
   * @param {string} name
   */
  async share(device, name) {
    await device.tap("Share this device");
    await device.page.getByLabel("Their name").fill(name);
    await device.tap("Add player");
    await device.button(`Leave: ${name}`).waitFor();
    this.seats.push(device);
  }

  /** Starts a Race between Asha's and Ravi's phones, whose throws are 1, 2, 3 and so on. */
  async race() {
    await this.makeRoom(await this.arrive(), "Asha", /^Race/);
    await this.join(await this.arrive(), "Ravi");
    await this.start("race --player Asha --player Ravi --dice 1,2,3,4,5,6".split(" "));
    return this.seats;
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
    await keepOrder(this.seats[0]);
    await this.seats[0].tap(/^Start/);
    await this.seats[0].sees("Round 1");
    await this.restart(() => this.server.rig(game));
  }

  /** Kills the server, and waits for every page to notice that, and then that it is back. */
  async restart(meanwhile = () => {}) {
    for (const device of this.devices) device.expectsFailedRequests = true;
    await this.server.kill();
    await Promise.all(this.devices.map((device) => device.page.locator("#offline").waitFor()));
    meanwhile();
    await this.server.launch();
    await Promise.all(this.devices.map((device) => device.page.locator("#offline").waitFor({ state: "hidden" })));
    for (const device of this.devices) device.expectsFailedRequests = false;
  }

  look() {
    return this.server.look(this.room);
  }

  /** The room, once it has passed `step` and no bot is due. @param {number} step */
  async after(step) {
    await until(async () => {
      const view = await this.look();
      return view.step > step && !(view.ask && view.seats[view.ask.player].bot);
    }, `a step after ${step}`);
    return this.look();
  }

  /** Taps the usual answer on the device that is asked, up to `moves` times. @param {number} moves */
  async play(moves) {
    let view = await this.after(0);
    for (let made = 0; made < moves && view.ask; made++) {
      const device = this.seats[view.ask.player];
      await device.tap(device.page.locator(`.answer.primary[data-step="${view.step}"]`));
      view = await this.after(view.step);
    }
    return view;
  }
}
