// A real `pasa serve` on loopback, with a data folder of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const PROGRAM = process.env.PASA ?? fileURLToPath(new URL("../../../target/debug/pasa", import.meta.url));

/** The browser maps this name to loopback. Unlike `localhost` it is no secure context, so it is as a phone has it. */
export const HOST = "family.example";

export class Server {
  home = mkdtempSync(join(tmpdir(), "pasa-"));
  port = 0;
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #child;

  static async start() {
    const server = new Server();
    // The first start only finds a free port, which the public address must name.
    await server.launch();
    await server.kill();
    await server.launch();
    return server;
  }

  get url() {
    return `http://${HOST}:${this.port}`;
  }

  get #env() {
    return { ...process.env, PASA_HOME: this.home };
  }

  async launch() {
    const flags = ["serve", "--port", String(this.port), "--public-url", this.url];
    const child = spawn(PROGRAM, flags, { env: this.#env, stdio: ["ignore", "pipe", "inherit"] });
    this.#child = child;
    for await (const address of createInterface(child.stdout)) {
      this.port = Number(new URL(address).port);
      return;
    }
    throw new Error("the server did not start");
  }

  /** As a crash would. */
  async kill() {
    if (this.#child?.kill("SIGKILL")) await once(this.#child, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.home, { recursive: true });
  }

  /**
   * Swaps a room's game, which has just started, for the one that `pasa` starts with these arguments. That fixes its
   * dice. The server must be down.
   * @param {string} room
   * @param {string[]} game
   */
  rig(room, game) {
    const lines = readFileSync(join(this.home, "rooms", `${room}.room`), "utf8")
      .trim()
      .split("\n");
    const save = join(this.home, "saves", JSON.parse(lines[lines.length - 1]).save);
    rmSync(save);
    execFileSync(PROGRAM, [...game, "--save", save], { env: this.#env, input: "" });
  }

  /**
   * @param {string} room
   * @returns {Promise<import("../../../src/web/page/types.js").View>}
   */
  async look(room) {
    return (
      await fetch(`http://127.0.0.1:${this.port}/api/rooms/${room}`, { headers: { Connection: "close" } })
    ).json();
  }
}
