// Many files as one, for the engine's file system. Writing them from here is far quicker than Python's zipfile.

import type { PyodideInterface } from "pyodide";

export type Files = [path: string, bytes: Uint8Array][];

/** The engine's cache is keyed by these paths, so the build and the browser must agree on them. */
export const ENVIRONMENT = { PYTHONPATH: "/app", JUDGECALL_HOME: "/app/home", RAPIDFUZZ_IMPLEMENTATION: "python" };

/** A line of JSON with each path and size, then the bytes. */
export function pack(files: Files): Uint8Array[] {
  const index = JSON.stringify(files.map(([path, bytes]) => [path, bytes.length]));
  return [new TextEncoder().encode(`${index}\n`), ...files.map(([, bytes]) => bytes)];
}

export function unpack(packed: Uint8Array): Files {
  let end = packed.indexOf(10) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(packed.subarray(0, end)));
  return index.map(([path, size]) => {
    end += size;
    return [path, packed.subarray(end - size, end)];
  });
}

export function install(python: PyodideInterface, files: Files): void {
  for (const folder of new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))))) {
    python.FS.mkdirTree(folder);
  }
  for (const [path, bytes] of files) python.FS.writeFile(path, bytes, { canOwn: true });
}
