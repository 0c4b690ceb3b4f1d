// The Makefile runs each tool through here, by name.

import { bench } from "./bench";
import { buildEngine } from "./engine";
import { screenshot } from "./screenshot";
import { buildSite } from "./site";

const TOOLS: Record<string, () => Promise<void>> = { engine: buildEngine, site: buildSite, bench, screenshot };

const tool = TOOLS[process.argv[2] ?? ""];
if (!tool) throw new Error(`The tools are: ${Object.keys(TOOLS).join(", ")}.`);
await tool();
