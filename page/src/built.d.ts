// What tools/site.ts writes into the scripts.

declare const BUILT: {
  /** The worker's script, and what it downloads. */
  worker: string;
  parts: Record<"runtime" | "stdlib" | "engine", { file: string; size: number }>;
  edition: string;
};

/** What is kept for use offline: the files, each with its hash, and the pages. */
declare const KEPT: { version: string; files: Record<string, string>; pages: string[] };

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}

/** Pyodide's lock file, without its list of packages. */
declare const LOCK: string;
