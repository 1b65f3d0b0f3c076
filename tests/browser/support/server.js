// A real `pasa serve` on loopback, with a data folder of its own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const PROGRAM = process.env.PASA ?? fileURLToPath(new URL("../../../target/debug/pasa", import.meta.url));

export const SITE = process.env.PASA_SITE ?? fileURLToPath(new URL("../../../target/site/public", import.meta.url));

/** The browser maps this name to loopback. Unlike `localhost` it is no secure context, so it is as a phone has it. */
export const HOST = "family.example";

/**
 * @typedef {object} RoomJson What tests read of `GET /api/rooms/ROOM`.
 * @property {number} step
 * @property {boolean} started
 * @property {boolean} by_lot
 * @property {{question: string, player: number, options: string[]} | null} ask
 * @property {{winners: number[]} | null} end
 * @property {{name: string, bot: string | null}[]} seats
 * @property {{rules: Record<string, unknown>}} edition
 */

export class Server {
  home = mkdtempSync(join(tmpdir(), "pasa-"));
  port = 0;
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #child;

  /** Where a proxy shows it, if one does. It is then a public server, and has the site. */
  publicUrl = "";

  static async start() {
    const server = new Server();
    // The first start only finds a free port, which the public address must name.
    await server.launch();
    await server.kill();
    await server.launch();
    return server;
  }

  get url() {
    return this.publicUrl || `http://${HOST}:${this.port}`;
  }

  /** For the test itself, which cannot look that name up. */
  get localUrl() {
    return `http://127.0.0.1:${this.port}`;
  }

  get #env() {
    return { ...process.env, PASA_HOME: this.home };
  }

  async launch() {
    const flags = ["serve", "--port", String(this.port), "--public-url", this.url];
    if (this.publicUrl) flags.push("--proxies", "1", "--site", SITE);
    const child = spawn(PROGRAM, flags, {
      env: this.#env,
      stdio: ["ignore", "pipe", this.publicUrl ? "ignore" : "inherit"],
    });
    this.#child = child;
    for await (const address of createInterface(child.stdout)) {
      this.port = Number(new URL(address).port);
      return;
    }
    throw new Error("the server did not start");
  }

  /** As a crash would, unless it is public: that is asked to stop, as a container is. */
  async kill() {
    if (this.#child?.kill(this.publicUrl ? "SIGTERM" : "SIGKILL")) await once(this.#child, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.home, { recursive: true });
  }

  /**
   * Swaps the newest game, which has just started, for the one that `pasa` starts with these arguments. That fixes its
   * dice. The server must be down.
   * @param {string[]} game
   */
  rig(game) {
    const folder = join(this.home, "saves");
    const saves = readdirSync(folder)
      .filter((name) => name.endsWith(".pasa"))
      .map((name) => join(folder, name));
    const [save] = saves.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    rmSync(save);
    execFileSync(PROGRAM, [...game, "--save", save], { env: this.#env, input: "" });
  }

  /** @type {(room: string, token: string, step: number, answer: string) => Promise<void>} */
  async answer(room, token, step, answer) {
    const request = {
      method: "POST",
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify({ step, answer }),
    };
    const response = await fetch(`${this.localUrl}/api/rooms/${room}/answers`, request);
    assert.ok(response.ok, await response.text());
  }

  /**
   * @param {string} room
   * @returns {Promise<RoomJson>}
   */
  async look(room) {
    return (await fetch(`${this.localUrl}/api/rooms/${room}`, { headers: { Connection: "close" } })).json();
  }
}
