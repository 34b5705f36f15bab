// The entry for a script tag.

import { platform } from "../solver/page-platform.ts";
import * as names from "./names.ts";
import { makeSolving } from "./solving.ts";

Object.assign(globalThis, names, makeSolving(platform));
