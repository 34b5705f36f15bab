// The entry for a script tag. The lab's script starts with it too.

import { platform } from "../solver/page-platform.ts";
import * as names from "./names.ts";
import { makeClient, makeSolving } from "./solving.ts";

export const client = makeClient(platform);
export const library = { ...names, ...makeSolving(client) };
Object.assign(globalThis, library);
