// The entry for a script tag.

import { Watch } from "../../target/glue/textbook.js";
import { platform } from "../solver/page-platform.ts";
import { compareOn } from "./compare.ts";
import * as names from "./names.ts";
import { begin } from "./search.ts";
import { makeClient, makeSolving } from "./solving.ts";

const client = makeClient(platform);
Object.assign(globalThis, names, makeSolving(client));

/** What `lab.html` needs beyond the API. */
const forLab = { begin, Watch, compare: compareOn.bind(undefined, client) };
export type ForLab = typeof forLab;
Object.defineProperty(globalThis, Symbol.for("rearrange.lab"), {
  value: forLab,
  configurable: true,
});
