// The entry for a script tag.

import * as library from "./browser.ts";

Object.assign(globalThis, library);
