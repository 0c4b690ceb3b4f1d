// npm runs the tools in page/.

import { resolve } from "node:path";

export const ROOT = resolve("..");
export const SITE = `${ROOT}/build/page`;
export const PARTS = `${ROOT}/build/page-parts`;
export const PYTHON = `${ROOT}/.venv/bin/python`;
