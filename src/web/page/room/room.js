// A room as this device knows it, and the requests that it can make there.

/** @import { Catalogue, GameEvent, Key, Message, View } from "../types.js" */
import { toast } from "../alerts.js";
import { Refusal, request } from "../api.js";
import { recall, remember } from "../memory.js";

const EVENTS_KEPT = 1000;

export class Room {
  /** The step on show. No screen exists before the first. */
  view = /** @type {View} */ ({});
  /** This game's events, oldest first. @type {GameEvent[]} */
  log = [];
  /** The devices that have been silent for a while. @type {number[]} */
  away = [];
  /** Called when this device has been given a seat. */
  onSeated = () => {};

  /**
   * @param {string} name
   * @param {Catalogue} catalogue
   */
  constructor(name, catalogue) {
    this.name = encodeURIComponent(name);
    this.catalogue = catalogue;
  }

  /** @returns {Key | undefined} */
  get key() {
    return recall(`key:${this.name}`);
  }

  get players() {
    return (this.view.ask ?? this.view.end)?.state.players ?? [];
  }

  /** The seats that this device holds. */
  get ownSeats() {
    const device = this.key?.device;
    return this.view.seats.flatMap((seat, index) => (seat.device === device ? [index] : []));
  }

  get isHost() {
    return this.ownSeats.some((seat) => this.view.seats[seat].host);
  }

  get hostName() {
    return this.view.seats.find((seat) => seat.host)?.name;
  }

  /** Whether the open question is for someone at this device. */
  get isAsked() {
    const seat = this.view.ask?.player;
    return seat !== undefined && this.ownSeats.includes(seat) && !this.view.seats[seat].bot;
  }

  /** @param {number} seat */
  isAway(seat) {
    const { device } = this.view.seats[seat];
    return device !== null && device !== this.key?.device && this.away.includes(device);
  }

  /** @param {Message} message */
  take(message) {
    const begins = message.recap || message.events.some((event) => event.kind === "start");
    this.log = [...(begins ? [] : this.log), ...message.events.filter((event) => event.text)].slice(-EVENTS_KEPT);
    this.view = message;
  }

  /**
   * @param {"rooms" | "page"} routes Those that scripts use too, or the page's own.
   * @param {string} path
   * @param {object} [body]
   */
  request(routes, path, body) {
    return request(`${routes}/${this.name}/${path}`, { token: this.key?.token, body });
  }

  /**
   * Makes a request that may give this device a seat.
   * @param {Parameters<Room["request"]>} parts
   */
  async takeSeat(...parts) {
    const { token, device } = await this.request(...parts);
    if (token) remember(`key:${this.name}`, { token, device });
    remember("lastRoom", this.name);
    this.onSeated();
  }

  /** @param {string} answer To the step on show, so a page that is behind changes nothing. */
  answer(answer) {
    return attempt(this.request("rooms", "answers", { step: this.view.step, answer }));
  }
}

/**
 * Tells the user if a request is refused. What it changes arrives through the event stream.
 * @param {Promise<unknown>} work
 * @returns {Promise<boolean>} Whether it was done.
 */
export async function attempt(work) {
  try {
    await work;
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message, "trouble");
    return false;
  }
}
