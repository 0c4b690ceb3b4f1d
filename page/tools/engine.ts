// Builds what the worker downloads: Python, its standard library, and the engine with a warm cache.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { loadPyodide, type PyodideInterface } from "pyodide";
import { ENVIRONMENT, type Files, install, pack } from "../src/pack";
import { PARTS, ROOT } from "./places";

function read(folder: string, to: string, wanted: RegExp): Files {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => wanted.test(name) && !name.includes("__pycache__") && statSync(`${folder}/${name}`).isFile())
    .map((name) => [`${to}/${name}`, new Uint8Array(readFileSync(`${folder}/${name}`))]);
}

function collect(python: PyodideInterface, folder: string): Files {
  const names: string[] = python.FS.readdir(folder);
  return names
    .filter((name) => name !== "." && name !== "..")
    .sort()
    .flatMap((name): Files => {
      const path = `${folder}/${name}`;
      return python.FS.isDir(python.FS.stat(path).mode) ? collect(python, path) : [[path, python.FS.readFile(path)]];
    });
}

export async function buildEngine(): Promise<void> {
  const python = await loadPyodide({ env: { ...ENVIRONMENT, JUDGECALL_DEBUG: "1" } });
  install(python, [
    ...read(`${ROOT}/engine`, "/app/judgecall", /\.py$/),
    ...read(`${ROOT}/knowledge`, "/app/judgecall/knowledge", /\.(yaml|txt)$/),
    ...read(`${ROOT}/facts`, "/app/judgecall/facts", /^(?!schema)/),
    ...read(`${PARTS}/libraries`, "/app", /^(?!rapidfuzz\/__pyinstaller).*\.py$/),
    ...read("tools", "/build", /^warm\./),
    ["/build/examples.json", new Uint8Array(readFileSync("src/examples.json"))],
    ["/build/parsed.pickle", new Uint8Array(readFileSync(`${PARTS}/parsed.pickle`))],
  ]);
  python.runPython(`import importlib; importlib.invalidate_caches()\n${readFileSync("tools/warm.py", "utf8")}`);
  writeFileSync(`${PARTS}/edition.txt`, python.runPython("from judgecall.loading import EDITION; EDITION"));
  // Not every host compresses these kinds of file, so they come compressed.
  const squeezed = (bytes: Uint8Array) => promisify(gzip)(bytes, { level: 7 });
  const [runtime, stdlib, engine] = await Promise.all([
    squeezed(readFileSync("node_modules/pyodide/pyodide.asm.wasm")),
    squeezed(python.FS.readFile("/build/stdlib.zip")),
    squeezed(Buffer.concat(pack(collect(python, "/app")))),
  ]);
  for (const [name, bytes] of Object.entries({ runtime, stdlib, engine })) writeFileSync(`${PARTS}/${name}.bin`, bytes);
}
