// The entry for a script tag.

import { platform } from "../solver/page-platform.ts";
import * as names from "./names.ts";
import { makeSolve } from "./solve.ts";

Object.assign(globalThis, names, { solve: makeSolve(platform) });
