// A whole game in Firefox, which is driven through WebDriver BiDi.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { PATIENCE_MS, onPath, prepare } from "./support/device.js";
import { layoutFaults } from "./support/layout.js";
import { HOST, Server } from "./support/server.js";
import { FILE } from "./support/site.js";

/** Every name leads to loopback, and Firefox asks for nothing of its own accord. */
const PREFERENCES = {
  "network.dns.forceResolve": "127.0.0.1",
  "network.dns.localDomains": HOST,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

/** @param {import("node:test").TestContext} context */
async function openFirefox(context) {
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox");
  const browser = await launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: PREFERENCES,
    timeout: PATIENCE_MS,
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  /** @type {unknown[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.setDefaultTimeout(PATIENCE_MS);
  await page.setViewport({ width: 360, height: 700 });
  await page.evaluateOnNewDocument(prepare, {});

  const sees = (/** @type {string} */ text) =>
    page.waitForFunction((text) => document.querySelector("main")?.textContent?.includes(text), {}, text);
  const tap = async (/** @type {string} */ label, tag = "button") => {
    do await page.locator(`::-p-xpath(//${tag}[not(@aria-disabled)][starts-with(., "${label}")])`).click();
    while (await page.evaluate("window.lastClick.defaultPrevented"));
  };
  const inspect = async () => {
    await page.waitForFunction(() => document.getAnimations().length === 0);
    assert.deepEqual(await page.evaluate(layoutFaults), []);
  };
  return { page, errors, sees, tap, inspect };
}

test("Business against a bot, through a restart", async (context) => {
  const server = await Server.start();
  context.after(() => server.close());
  const { page, errors, sees, tap, inspect } = await openFirefox(context);

  await page.goto(server.url);
  await page.locator("input[name=name]").fill("Asha");
  await inspect();
  await tap("More games", "summary");
  await tap("Businessbuy", "label");
  await tap("Make a room");
  await sees("Asha's room");
  await inspect();
  await tap("Start");
  await sees("Round 1");

  await server.kill();
  await page.waitForSelector("#offline", { visible: true });
  // Asha buys Delhi, while the bot cannot start. She draws a tax refund, and pays 200 at the Club.
  server.rig("business --player Asha --bot normal --rule max_rounds=3 --dice 4,6,1,1,3,3,1,1,1,1,1,1".split(" "));
  await server.launch();
  await page.waitForSelector("#offline", { hidden: true });
  // Firefox reports each try that found no server as the page's error.
  for (const error of errors.splice(0)) assert.match(String(error), /connection to .*ws:/);

  await tap("Throw");
  await sees("Delhi is for sale");
  await inspect();
  for (const label of ["Buy Delhi", "Throw", "Throw"]) await tap(label);
  await sees("Asha wins!");
  await sees("₹16,800");
  await inspect();
  assert.deepEqual(errors, []);
});

test("the site plays from a file, and keeps its game through a reload", async (context) => {
  const { page, errors, sees, tap, inspect } = await openFirefox(context);
  await page.goto(FILE);
  await tap("Racea dash", "a");
  await tap("Start");
  await tap("Throw");
  await sees("Computer throws");
  await page.reload();
  await sees("Computer throws");
  await inspect();
  assert.deepEqual(errors, []);
});
