// Bundles the front end, and lays the site out. Each file is named by its content, so none is ever stale.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { build } from "esbuild";
import { PARTS, ROOT, SITE } from "./places";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "connect-src 'self' blob:",
  "style-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types workers",
].join("; ");

const text = (path: string) => readFileSync(path, "utf8");
const hash = (content: string | Uint8Array) => createHash("sha256").update(content).digest();
const escaped = (words: string) => words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

async function bundled(entry: string, constants: Record<string, unknown> = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`src/${entry}`],
    bundle: true,
    minify: true,
    write: false,
    format: entry === "offline-worker.ts" ? "iife" : "esm",
    target: "es2022",
    // Pyodide reaches for these only under Node.js.
    external: ["node:*", "ws"],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    logLevel: "error",
  });
  return outputFiles.map((file) => file.text).join("");
}

function licences(): string {
  const { version } = JSON.parse(text("node_modules/pyodide/package.json"));
  if (!text("licences/Pyodide.txt").startsWith(`Pyodide ${version},`))
    throw new Error(`page/licences/ is of another Pyodide. Check it against what is built into ${version}.`);
  const found: [string, string][] = [["judgecall, and its card facts", text(`${ROOT}/NOTICE`)]];
  for (const name of readdirSync("licences"))
    found.push([basename(name, ".txt").replaceAll("-", " "), text(`licences/${name}`)]);
  for (const library of readdirSync(`${PARTS}/libraries`).filter((name) => /\.(dist|egg)-info$/.test(name))) {
    const folder = `${PARTS}/libraries/${library}`;
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
      /LICEN|COPYING/.test(name),
    );
    if (files.length === 0) throw new Error(`${library} has no licence file, so it can't be shipped.`);
    const title = library.replace(/\.\w+-info$/, "").replace("-", " ");
    found.push([title, files.map((name) => text(`${folder}/${name}`)).join("\n\n")]);
  }
  const part = ([title, words]: [string, string]) =>
    `<details><summary>${escaped(title)}</summary><div class="text">${escaped(words)}</div></details>`;
  return found.map(part).join("\n");
}

export async function buildSite(): Promise<void> {
  rmSync(SITE, { recursive: true, force: true });
  mkdirSync(`${SITE}/licences`, { recursive: true });
  const files: Record<string, string> = {};
  function put(name: string, content: string | Uint8Array): string {
    const sum = hash(content);
    const file = `${basename(name, extname(name))}-${sum.toString("hex").slice(0, 12)}${extname(name)}`;
    writeFileSync(`${SITE}/${file}`, content);
    files[file] = `sha256-${sum.toString("base64")}`;
    return file;
  }
  function part(name: string) {
    const bytes = readFileSync(`${PARTS}/${name}.bin`);
    return { file: put(`${name}.bin`, bytes), size: bytes.length };
  }
  const parts = { runtime: part("runtime"), stdlib: part("stdlib"), engine: part("engine") };
  const LOCK = JSON.stringify({ ...JSON.parse(text("node_modules/pyodide/pyodide-lock.json")), packages: {} });
  const worker = put("worker.js", await bundled("worker.ts", { BUILT: { parts }, LOCK }));
  const edition = text(`${PARTS}/edition.txt`);
  const blanks: Record<string, string> = {
    main: put("main.js", await bundled("main.ts", { BUILT: { parts, worker, edition } })),
    style: put("style.css", await bundled("style.css")),
    icon: put("icon.svg", text("src/icon.svg")),
    policy: POLICY,
    licences: licences(),
  };
  const [index, credits] = [text("src/index.html"), text("src/licences.html")];
  const version = hash(JSON.stringify([blanks, index, credits]))
    .toString("hex")
    .slice(0, 12);
  const filled = (html: string) => html.replace(/%(\w+)%/g, (_, name) => ({ ...blanks, version })[name as "version"]);
  const KEPT = { version, files, pages: ["./", "licences/"] };
  writeFileSync(`${SITE}/offline.js`, await bundled("offline-worker.ts", { KEPT }));
  writeFileSync(`${SITE}/licences/index.html`, filled(credits));
  // Last, since make takes it for the whole.
  writeFileSync(`${SITE}/index.html`, filled(index));
}
