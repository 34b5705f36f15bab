// The lazy script of `crates/tutor`.

import init, { Part } from "../../target/glue/tutor.js";

rearrangeLoader.starts.tutor = async (module) => {
  await init({ module_or_path: module });
  return new Part();
};
