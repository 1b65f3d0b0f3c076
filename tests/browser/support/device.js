// One person's browser: a phone unless it is said to be something else.

/** @import { Browser, BrowserContextOptions, Locator, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { layoutFaults } from "./layout.js";
import { HOST } from "./server.js";

/** Only so that a fault fails a test instead of hanging it. */
export const PATIENCE_MS = 60_000;
/** Longer than the page guards a new control. */
export const SETTLE_MS = 550;

/** A file and what stands inside the page have no host. */
const OWN_HOSTS = [HOST, "localhost", ""];

/** @type {BrowserContextOptions} */
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
/** @type {BrowserContextOptions} */
export const LAPTOP = { viewport: { width: 1280, height: 760 }, hasTouch: false, isMobile: false };

/**
 * Unless it `reads`, a device plays at the quick pace, and taps Skip at once. Unless it `isNewcomer`, it has turned the tips off.
 * @typedef {{reads?: boolean, isNewcomer?: boolean}} Habits
 * @typedef {BrowserContextOptions & Habits} Options
 */

/**
 * @param {() => Promise<unknown>} holds
 * @param {string} what For the failure's message.
 */
export async function until(holds, what) {
  for (const giveUpAt = Date.now() + PATIENCE_MS; !(await holds()); await pause(50)) {
    assert.ok(Date.now() < giveUpAt, `waited in vain for ${what}`);
  }
}

/** @param {string} program */
export function onPath(program) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

/** For the Chromium in `CHROMIUM`, or else the one on the path. */
export function launchOptions() {
  const args = [
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND`,
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-gpu",
    // The proxies' certificates are the tests' own.
    "--ignore-certificate-errors",
  ];
  return { executablePath: process.env.CHROMIUM ?? onPath("chromium"), args };
}

export function launchBrowser() {
  return chromium.launch(launchOptions());
}

/**
 * Runs in the page, ahead of its scripts. It keeps the latest real click, to tell whether that was ignored.
 * @param {Habits} habits
 */
export function prepare({ reads, isNewcomer }) {
  // Chromium can lose a file's local storage if that is touched before the document has loaded.
  addEventListener("DOMContentLoaded", () => {
    try {
      if (!isNewcomer) localStorage.setItem("pasa:noTips", "true");
      if (!reads) localStorage.setItem("pasa:pace", '"quick"');
    } catch {
      // Such a page has no memory to prepare.
    }
  });
  addEventListener("click", (event) => event.isTrusted && Object.assign(window, { lastClick: event }), true);
  if (!reads) setInterval(() => /** @type {HTMLElement | null} */ (document.querySelector(".skip"))?.click(), 100);
}

export class Device {
  /** Errors in the console, and anything else that no page should do. @type {string[]} */
  faults = [];
  /** The browser logs each request that fails, so a test says when some will. */
  expectsFailedRequests = false;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on(
      "request",
      (request) => OWN_HOSTS.includes(new URL(request.url()).hostname) || this.faults.push(request.url()),
    );
    page.on("console", (message) => {
      const isExpected =
        this.expectsFailedRequests && /^(Failed to load resource|WebSocket connection to)/.test(message.text());
      if (message.type() === "error" && !isExpected) this.faults.push(message.text());
    });
  }

  /**
   * @param {Browser} browser
   * @param {string} url
   * @param {Options} [options]
   */
  static async open(browser, url, { reads, isNewcomer, ...options } = {}) {
    const device = new Device(await browser.newPage({ ...PHONE, ...options }));
    await device.page.addInitScript(prepare, { reads, isNewcomer });
    await device.page.goto(url);
    return device;
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string | RegExp | Locator} control A button's name, or any control. */
  #find(control) {
    return typeof control === "string" || control instanceof RegExp ? this.button(control) : control;
  }

  /** @returns {Promise<boolean>} */
  wasIgnored() {
    return this.page.evaluate("window.lastClick?.defaultPrevented");
  }

  /**
   * A test is quicker than a person, so it taps again if the page took the tap for a stray one.
   * @param {(string | RegExp | Locator)[]} controls One after another.
   */
  async tap(...controls) {
    for (const control of controls) {
      for (let tries = 1; ; tries++) {
        await this.#find(control).click();
        if (!(await this.wasIgnored())) break;
        assert.ok(tries < 20, `${control} stays dead`);
        await pause(SETTLE_MS / 2);
      }
    }
  }

  /**
   * Where a control is, once it has settled.
   * @param {string | RegExp | Locator} control
   */
  async aim(control) {
    await this.#find(control).click({ trial: true });
    await pause(SETTLE_MS);
    const box = await this.#find(control).boundingBox();
    assert.ok(box);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /**
   * Touches the glass. The touch carries its own time, so a busy machine that delivers it late does not slow it.
   * @param {{x: number, y: number}} point
   */
  async touch(point, time = Date.now()) {
    const session = await this.page.context().newCDPSession(this.page);
    await this.page.evaluate("window.lastClick = undefined");
    await session.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [point],
      timestamp: time / 1000,
    });
    await session.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: (time + 40) / 1000,
    });
    await this.page.waitForFunction(() => "lastClick" in window && window.lastClick);
    await session.detach();
  }

  /** Marks a game in a list of them, or follows its link, also if it is among the further ones. @param {RegExp} name */
  async choose(name) {
    await this.page.locator(".offer").first().waitFor();
    const offer = this.page.getByRole("radio", { name }).or(this.page.getByRole("link", { name })).first();
    if (!(await offer.isVisible())) await this.tap(this.page.locator(".offers summary"));
    await this.tap(offer);
  }

  /** @param {string} language Its own name. */
  async switchTo(language) {
    const choice = this.page.getByRole("dialog").getByRole("button", { name: language });
    await this.tap(this.page.locator("#language button"));
    const tag = await choice.getAttribute("lang");
    await this.tap(choice);
    await this.page.locator(`html[lang=${tag}]`).waitFor({ state: "attached" });
  }

  /** A player's tile. @param {number} seat */
  tile(seat) {
    return this.page.locator(".player").nth(seat);
  }

  /** Whether a button in the top bar is on. @param {string} name */
  async isOn(name) {
    return (await this.button(name).getAttribute("aria-pressed")) === "true";
  }

  /** Taps what real dice show. @param {number[]} faces */
  async throwDice(...faces) {
    const rows = this.page.locator(".faces");
    await rows.locator("[aria-pressed=true]").last().waitFor({ state: "detached" });
    await this.tap(...faces.map((face, index) => rows.nth(index).getByRole("button", { name: String(face) })));
  }

  /** @param {string | RegExp} text */
  async sees(text) {
    const shown = this.page.locator("header, main, dialog, [role=status]").getByText(text).filter({ visible: true });
    await shown.first().waitFor();
  }

  /** @param {boolean} isOffline */
  async setOffline(isOffline) {
    this.expectsFailedRequests = true;
    await this.page.context().setOffline(isOffline);
    await this.page.locator("#offline").waitFor({ state: isOffline ? "visible" : "hidden" });
  }

  /**
   * The next request of this type meets with a mishap: it is `refused` on its way, or else it arrives, and the
   * connection breaks before anything comes of it. That holds on the next page that is loaded too, `ifLoading`.
   * @param {{type: string, refused?: object, ifLoading?: boolean}} mishap
   */
  async intercept(mishap) {
    this.expectsFailedRequests = true;
    const spoil = (/** @type {typeof mishap} */ { type, refused }) => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (text) {
        const { id, request } = JSON.parse(String(text));
        if (request?.type !== type) return send.call(this, text);
        WebSocket.prototype.send = send;
        const data = `${JSON.stringify({ type: "refused", id, refused })}\n`;
        if (refused) return void setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })), 500);
        this.onmessage = ({ data: piece }) => piece.includes(id) && this.close();
        send.call(this, text);
      };
    };
    await (mishap.ifLoading ? this.page.addInitScript(spoil, mishap) : this.page.evaluate(spoil, mishap));
  }

  async layoutFaults() {
    // A change of size is answered in the second frame.
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    return this.page.evaluate(layoutFaults);
  }

  /** Checks the screen as it is: all can be read, axe has no serious finding, and there was no fault so far. */
  async inspect() {
    assert.deepEqual(await this.layoutFaults(), []);
    await this.page.evaluate(axe.source);
    const { violations } = /** @type {axe.AxeResults} */ (await this.page.evaluate("axe.run({ preload: false })"));
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(
      serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
      [],
    );
    assert.deepEqual(this.faults, []);
  }
}
