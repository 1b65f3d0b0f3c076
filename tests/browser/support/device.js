// One person's browser: a phone unless it is said to be something else.

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { HOST } from "./server.js";

/** Only so that a fault fails a test instead of hanging it. */
const PATIENCE_MS = 60_000;

/** @type {BrowserContextOptions} */
const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
/** @type {BrowserContextOptions} */
export const LAPTOP = { viewport: { width: 1280, height: 760 }, hasTouch: false, isMobile: false };

/** The one in `CHROMIUM`, or else the one on the path. */
export function launchBrowser() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const args = [`--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`, "--no-proxy-server", "--disable-gpu"];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args });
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
    page.on("request", (request) => new URL(request.url()).hostname === HOST || this.faults.push(request.url()));
    page.on("console", (message) => {
      const isExpected = this.expectsFailedRequests && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !isExpected) this.faults.push(message.text());
    });
  }

  /**
   * @param {Browser} browser
   * @param {string} url
   * @param {BrowserContextOptions} [options]
   */
  static async open(browser, url, options) {
    const device = new Device(await browser.newPage({ ...PHONE, ...options }));
    await device.page.goto(url);
    return device;
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {(string | RegExp)[]} names Buttons, one after another. */
  async tap(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** @param {string | RegExp} text */
  async sees(text) {
    const shown = this.page.locator("header, main, dialog, #toasts").getByText(text).filter({ visible: true });
    await shown.first().waitFor();
  }

  /** Checks the screen as it is: no sideways scrolling, no serious finding of axe, and no fault so far. */
  async inspect() {
    const width = this.page.viewportSize()?.width ?? 0;
    const overflows = await this.page.evaluate((most) => {
      const boxes = [...document.querySelectorAll("html, .sheet-body")];
      return boxes.filter((box) => box.scrollWidth > Math.min(box.clientWidth, most)).map((box) => box.tagName);
    }, width);
    assert.deepEqual(overflows, []);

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
