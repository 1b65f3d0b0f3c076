// Real proxies on loopback, with TLS and a sub-path, and a line that is slow and breaks.

/** @import { Party } from "./party.js" */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onPath, until } from "./device.js";
import { HOST } from "./server.js";

/** After this much silence, each proxy hangs up. */
export const TIMEOUT_SECONDS = 6;

/** What the docs give for a proxy, so that it is their example that is tested. @type {(kind: string, port: number) => string} */
function documented(kind, port) {
  const page = readFileSync(new URL("../../../docs/hosting.md", import.meta.url), "utf8");
  return page.split(`\`\`\`${kind}\n`)[1].split("```")[0].replaceAll("8150", String(port));
}

/** @type {Record<string, (port: number, upstream: number) => {config: string, command: string[]}>} */
const PROXIES = {
  caddy: (port, upstream) => ({
    command: ["run", "--adapter", "caddyfile", "--config", "config"],
    config: `{
      admin off
      auto_https off
      servers {
        protocols h1 h2
        timeouts {
          idle ${TIMEOUT_SECONDS}s
        }
      }
    }
    https://${HOST}:${port} {
      bind 127.0.0.1
      tls certificate key
      ${documented("caddyfile", upstream)}
    }`,
  }),
  nginx: (port, upstream) => ({
    command: ["-p", "./", "-e", "stderr", "-c", "config"],
    config: `daemon off; master_process off; pid pid; events {}
    http {
      access_log off;
      ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path .;`).join(" ")}
      proxy_read_timeout ${TIMEOUT_SECONDS}s;
      server {
        listen 127.0.0.1:${port} ssl;
        ssl_certificate certificate;
        ssl_certificate_key key;
        ${documented("nginx", upstream)}
      }
    }`,
  }),
};

/** @param {import("node:net").Server} server */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {{port: number}} */ (server.address()).port;
}

/** @type {(party: Party, url: string) => Promise<void>} */
async function makePublic({ server }, url) {
  await server.kill();
  server.publicUrl = url;
  await server.launch();
}

/** Puts the party's server behind a proxy for a while. @type {(kind: string, party: Party, evening: () => Promise<void>) => Promise<void>} */
export async function behind(kind, party, evening) {
  const [cwd, spare] = [mkdtempSync(join(tmpdir(), "pasa-")), createServer()];
  const port = await listen(spare);
  spare.close();
  const request = `req -x509 -newkey rsa:2048 -nodes -keyout key -out certificate -subj /CN=${HOST}`.split(" ");
  execFileSync("openssl", [...request, "-addext", `subjectAltName=DNS:${HOST}`], { cwd, stdio: "ignore" });
  const { config, command } = PROXIES[kind](port, party.server.port);
  writeFileSync(join(cwd, "config"), config);
  const proxy = spawn(onPath(kind) ?? `/usr/sbin/${kind}`, command, { cwd, env: { HOME: cwd }, stdio: "ignore" });
  const answers = () => {
    const probe = connect(port, "127.0.0.1");
    return once(probe, "connect").then(
      () => probe.destroy(),
      () => false,
    );
  };
  try {
    await until(answers, kind);
    await makePublic(party, `https://${HOST}:${port}/pasa`);
    await evening();
  } finally {
    if (proxy.kill("SIGKILL")) await once(proxy, "exit");
    rmSync(cwd, { recursive: true });
  }
}

/** A line to the party's server that delays all that it carries. */
export class BadLine {
  /** @type {Set<import("node:net").Socket>} */
  #sockets = new Set();
  #server = createServer();

  /** @type {(party: Party, delayMs: number) => Promise<BadLine>} */
  static async to(party, delayMs) {
    const line = new BadLine();
    line.#server.on("connection", (near) => {
      const far = connect(party.server.port, "127.0.0.1");
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        line.#sockets.add(from.on("error", () => {}));
        from.on("data", (bytes) => setTimeout(() => to.write(bytes), delayMs));
        from.on("close", () => setTimeout(() => line.#sockets.delete(from) && to.destroy(), delayMs));
      }
    });
    await makePublic(party, `http://${HOST}:${await listen(line.#server.unref())}`);
    return line;
  }

  /** Whatever is on its way is lost. */
  drop() {
    for (const socket of this.#sockets) socket.destroy();
  }
}
