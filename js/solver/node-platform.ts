// How the solver runs in Node.

import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { spawn } from "../threads/node.ts";
import type { Platform } from "./protocol.ts";

export const platform: Platform = {
  spawn,
  countCores: availableParallelism,
  loadWeights: (name) =>
    readFile(new URL(`weights/${name}.bin`, import.meta.url)),
};
