// The lazy script of `crates/challenge`.

import init, { Part } from "../../target/glue/challenge.js";

rearrangeLoader.starts.challenge = async (module) => {
  await init({ module_or_path: module });
  return new Part();
};
