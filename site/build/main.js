// Puts the site together in the folder that is named. `scripts/site` has compiled the core by then.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { buildSync } from "esbuild";
import { Device, initSync } from "../core/pasa.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BRAND = "#0d4f52";
const ICON_SIZES = [192, 512];
/** Where the one file has every pack. */
const PACKS = /(?<=id="packs"[^>]*>)/g;

const read = (/** @type {string} */ path) => readFileSync(join(ROOT, path));
const digest = (/** @type {string | Uint8Array} */ data) => createHash("sha256").update(data).digest("base64");

/** @param {import("esbuild").BuildOptions} options */
function bundle(options) {
  const target = ["chrome111", "firefox121", "safari16.2"];
  const loader = /** @type {const} */ ({ ".svg": "dataurl" });
  const common = { absWorkingDir: ROOT, bundle: true, minify: true, target, loader };
  return buildSync({ ...common, ...options, write: false }).outputFiles[0].text;
}

/** @type {(text: string, wanted: string | RegExp, replacement: string) => string} */
function replace(text, wanted, replacement) {
  const replaced = text.replaceAll(wanted, () => replacement);
  if (replaced === text) throw new Error(`${wanted} is not there to be replaced`);
  return replaced;
}

/**
 * With gzip the core would be a third larger. The dictionary is no larger than it needs to be.
 * @param {Buffer} input
 * @param {string} [shape] Tells xz how the bytes are grouped.
 */
function squeezed(input, shape = "lc=4,pb=0") {
  return execFileSync("xz", ["--check=crc32", `--lzma2=preset=9e,${shape},dict=4MiB`], { input, maxBuffer: Infinity });
}

/** India's scripts compress a twentieth better as UTF-16. @param {object} some Packs, by their tags. */
function squeezedPacks(some) {
  return squeezed(Buffer.from(JSON.stringify(some), "utf16le").swap16(), "lc=3,lp=1,pb=1");
}

/** Each language's files by their names, under its tag. The core has English. */
function readPacks() {
  const filesOf = (/** @type {string} */ tag) => {
    const names = readdirSync(join(ROOT, "locales", tag)).filter((name) => /\.(ftl|toml)$/.test(name));
    return Object.fromEntries(names.sort().map((name) => [name, String(read(`locales/${tag}/${name}`))]));
  };
  const folders = readdirSync(join(ROOT, "locales"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const tags = folders.map(({ name }) => name).filter((tag) => tag !== "en");
  return Object.fromEntries(tags.sort().map((tag) => [tag, filesOf(tag)]));
}

const packs = readPacks();
const allPacks = Buffer.from(JSON.stringify(packs));

/**
 * The words that show before any script has run, and so before the reader's language is known: each in every language.
 * @param {Uint8Array<ArrayBuffer>} core
 * @returns {(id: string) => string}
 */
function earlyWords(core) {
  initSync({ module: core });
  const device = new Device(new Uint8Array(), "");
  const replies = ["en", ...Object.keys(packs)].map((tag) => {
    device.call(JSON.stringify({ type: "choose_language", tags: [tag] }), allPacks, 0);
    return JSON.parse(
      device.call(JSON.stringify({ type: "request", request: { type: "welcome" } }), new Uint8Array(), 0),
    ).reply;
  });
  return (id) => {
    const written = (/** @type {{language: string, words: Record<string, string>}} */ { language, words }) =>
      `<span lang="${language}">${words[id].replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</span>`;
    return replies.map(written).join(" <br>");
  };
}

/** The server's page, with everything that it would fetch inside it. */
function page() {
  const [template, core] = [String(read("page/index.html")), read("site/core/pasa_bg.wasm")];
  const sheets = [...template.matchAll(/"stylesheet" href="(.*?)"/g)].map(([, path]) => `./page/${path}`);
  const contents = [...sheets, "./site/site.css"].map((path) => `@import "${path}";`).join("");
  const styles = bundle({ stdin: { contents, loader: "css", resolveDir: ROOT } });
  const [script, worker] = ["site/main.js", "site/worker.js"].map((path) => bundle({ entryPoints: [path] }));
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${digest(script)}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${digest(styles)}'`,
    "img-src data: 'self'",
    "worker-src blob: 'self'",
    "manifest-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ];

  let html = replace(template, / *<link rel="stylesheet".*\n/g, "");
  html = replace(html, 'href="./"', 'href="#"');
  html = replace(html, "icon.svg", `data:image/svg+xml;base64,${read("page/icon.svg").toString("base64")}`);
  html = replace(html, "<title>", `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}"><title>`);
  html = replace(
    html,
    "</main>",
    '<p class="waiting"><progress aria-label="pasa"></progress></p></main><p id="broken" hidden>{{page_broken}}</p>',
  );
  html = replace(html, "{{page_offline}}", "");
  const inEveryLanguage = earlyWords(core);
  html = replace(html, "{{language}}", "en").replace(/{{(\w+)}}/g, (_, id) => inEveryLanguage(id));
  html = replace(html, '<script type="module" src="main.js"></script>', `<style>${styles}</style>`);
  // The core comes last, so that the top bar shows while it loads. As text it would compress badly, so that is done first.
  const scripts = [
    `<script type="module">${script}</script>`,
    `<script type="text/plain" id="worker">${worker}</script>`,
    `<script type="text/plain" id="packs" data-version="${digest(allPacks).replace(/\W/g, "")}"></script>`,
    `<script type="text/plain" id="core">${squeezed(core).toString("base64")}</script>`,
  ];
  return replace(html, "</body>", `${scripts.join("\n")}</body>`);
}

/** The die keeps to the middle, since a home screen may cut the corners off. @param {number} size */
function icon(size) {
  const die = replace(String(read("page/icon.svg")), 'viewBox="0 0 32 32"', 'viewBox="-7 -7 46 46"');
  return new Resvg(die, { background: BRAND, fitTo: { mode: "width", value: size } }).render().asPng();
}

function manifest() {
  const icons = ICON_SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    purpose: "any maskable",
  }));
  const colours = { theme_color: BRAND, background_color: BRAND };
  return JSON.stringify({ name: "pasa", start_url: "./", scope: "./", display: "standalone", ...colours, icons });
}

await initWasm(readFileSync(fileURLToPath(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
/** @type {Map<string, string | Uint8Array>} */
const files = new Map([
  ["index.html", page()],
  ["manifest.json", manifest()],
]);
for (const size of ICON_SIZES) files.set(`icon-${size}.png`, icon(size));
const serviceWorker = String(read("site/service-worker/main.js"));
const build = {
  version: digest([...files.values(), serviceWorker].map(digest).join()).replace(/\W/g, ""),
  files: [...files.keys()].map((name) => (name === "index.html" ? "./" : name)),
};
// At its end, so that a page that has been cut short lacks it too.
files.set("index.html", `${files.get("index.html")}<!-- ${build.version} -->\n`);
files.set("service-worker.js", replace(serviceWorker, 'JSON.parse("{{build}}")', JSON.stringify(build)));

files.set("pasa.html", replace(String(files.get("index.html")), PACKS, squeezedPacks(packs).toString("base64")));
for (const [tag, pack] of Object.entries(packs)) files.set(`${tag}.pack`, squeezedPacks({ [tag]: pack }));

const folder = process.argv[2];
mkdirSync(folder, { recursive: true });
for (const [name, content] of files) writeFileSync(join(folder, name), content);
