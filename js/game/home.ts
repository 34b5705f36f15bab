// The home screen's script. Its links work without it.

import init, { Part } from "../../target/glue/home.js";
import { Loader } from "./parts.ts";

declare global {
  /** Holds the screen's module, whose listeners would go with it. */
  var rearrangeHome: Part;
}

globalThis.rearrangeLoader = new Loader();
rearrangeLoader.compile("home").then(async (module) => {
  await init({ module_or_path: module });
  globalThis.rearrangeHome = new Part();
});
