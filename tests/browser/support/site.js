// The built site, on a phone whose browser keeps a profile, and on a static host.

/** @import { BrowserContext, BrowserContextOptions } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { Device, launchOptions, PHONE, prepare, until } from "./device.js";
import { PROGRAM, SITE } from "./server.js";

export const FILE = pathToFileURL(join(SITE, "pasa.html")).href;
const PATH = "/games/pasa/";
/** @type {Record<string, string>} */
const KINDS = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".pack": "application/octet-stream",
};

/** Serves the site under a path, compressed and with tags, as static hosts do. `localhost` counts as secure. */
export class Host {
  files = new Map(readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]));
  /** The files that have moved, each with its new name. @type {Map<string, string>} */
  redirects = new Map();
  url = "";
  #version = String(this.files.get("service-worker.js")).match(/"version":"(\w+)"/)?.[1] ?? "";
  #server = createServer((request, response) => {
    const [path] = String(request.url).split("?");
    const name = path.startsWith(PATH) ? path.slice(PATH.length) || "index.html" : "";
    if (this.redirects.has(name)) return response.writeHead(302, { Location: this.redirects.get(name) }).end();
    const file = this.files.get(name);
    if (!file) return response.writeHead(404).end();
    const tag = `"${createHash("sha1").update(file).digest("hex")}"`;
    if (request.headers["if-none-match"] === tag) return response.writeHead(304).end();
    const headers = { "Content-Type": KINDS[extname(name)], "Content-Encoding": "gzip", ETag: tag };
    response.writeHead(200, headers).end(gzipSync(file));
  });

  static async start() {
    const host = new Host();
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    host.url = `http://localhost:${/** @type {{port: number}} */ (host.#server.address()).port}${PATH}`;
    return host;
  }

  /** @type {(name: string, from: string, to: string) => void} */
  edit(name, from, to) {
    const text = String(this.files.get(name));
    assert.ok(text.includes(from));
    this.files.set(name, Buffer.from(text.replace(from, to)));
  }

  /** Marks a file as that of a later build. @param {string} name */
  renew(name) {
    this.edit(name, this.#version, `${this.#version}new`);
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

export class Phone {
  folder = mkdtempSync(join(tmpdir(), "pasa-"));
  /** @type {BrowserContext | undefined} */
  browser;
  /** @type {Tab[]} */
  tabs = [];

  /**
   * Checks that no tab met a fault, and clears up.
   * @param {(phone: Phone, host: Host) => Promise<void>} evening
   */
  static async use(evening) {
    const [phone, host] = [new Phone(), await Host.start()];
    try {
      await evening(phone, host);
      assert.deepEqual(
        phone.tabs.flatMap((tab) => tab.faults),
        [],
      );
    } finally {
      host.close();
      await phone.browser?.close();
      rmSync(phone.folder, { recursive: true, maxRetries: 5 });
    }
  }

  /** @param {BrowserContextOptions} [options] They count only if the browser has to be started. */
  async newTab(options) {
    const profile = join(this.folder, "profile");
    this.browser ??= await chromium.launchPersistentContext(profile, { ...launchOptions(), ...PHONE, ...options });
    const tab = new Tab(await this.browser.newPage());
    await tab.page.addInitScript(prepare, {});
    this.tabs.push(tab);
    return tab;
  }

  /** @type {(url: string, options?: BrowserContextOptions) => Promise<Tab>} */
  async open(url, options) {
    const tab = await this.newTab(options);
    await tab.page.goto(url);
    return tab;
  }

  async killBrowser() {
    const session = await this.browser?.browser()?.newBrowserCDPSession();
    const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
    const closed = this.browser?.waitForEvent("close");
    process.kill(/** @type {number} */ (processInfo.find(({ type }) => type === "browser")?.id), "SIGKILL");
    await closed;
    this.browser = undefined;
  }

  /** Runs the terminal's program in this phone's folder. @type {(args: string, input?: string) => string} */
  terminal(args, input = "") {
    const options = { cwd: this.folder, env: { PASA_HOME: this.folder }, input };
    return String(execFileSync(PROGRAM, args.split(" "), options));
  }
}

/** @typedef {string | {name: string, mimeType: string, buffer: Buffer}} Chosen A file, or its path. */

/** @type {(device: Device, button: string, file: Chosen) => Promise<void>} */
export async function chooseFile(device, button, file) {
  const [chooser] = await Promise.all([device.page.waitForEvent("filechooser"), device.tap(button)]);
  await chooser.setFiles(file);
}

/** The text of the file that a button saves. @type {(device: Device, button: string) => Promise<string>} */
export async function savedBy(device, button) {
  const [download] = await Promise.all([device.page.waitForEvent("download"), device.tap(button)]);
  return readFileSync(await download.path(), "utf8");
}

/** @type {(name: string, text: string) => Chosen} */
export function textFile(name, text) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
}

export class Tab extends Device {
  /** @param {string | RegExp} name */
  link(name) {
    return this.page.getByRole("link", { name }).first();
  }

  /** From the front page, with no name given, so that Tiger and Peacock play. */
  async startRaceForTwo() {
    await this.tap(this.link(/^Race/));
    await this.sees("Tiger");
    if (await this.button(/against the computer/).isVisible()) await this.tap("Add a player", "Add player");
    await this.sees("Peacock");
    await this.tap("Start");
    await this.sees("Round 1");
  }

  /** From the front page. @param {Chosen} file */
  bringIn(file) {
    return chooseFile(this, "Open a saved game", file);
  }

  async goHome() {
    await this.tap(this.link("pasa"));
    await this.sees("Choose a game");
  }

  /** The text of the latest game's file. */
  async saveCopy() {
    await this.goHome();
    await this.tap(this.button("More").first());
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap("Save a copy")]);
    assert.match(download.suggestedFilename(), /^(race|business)-\d{4}-\d\d-\d\d-\w+\.pasa$/);
    await this.tap("Close");
    return readFileSync(await download.path(), "utf8");
  }

  /** Gives the usual answer up to `moves` times, and waits for what comes of each. */
  async play(moves = Infinity) {
    const ready = this.page.locator(".question .primary:not([aria-disabled]), .result");
    for (let made = 0; made < moves; made++) {
      await ready.waitFor();
      if (await this.page.locator(".result").isVisible()) return;
      const step = await ready.getAttribute("data-step");
      await this.tap(ready);
      await until(async () => (await this.page.locator(`[data-step="${step}"]`).count()) === 0, "the next step");
    }
    await ready.waitFor();
  }

  /** Where everyone stands, and whose turn it is. */
  standing() {
    return this.page.locator(".player, .question h2").allInnerTexts();
  }
}
