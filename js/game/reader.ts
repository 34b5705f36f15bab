// The lazy script of `crates/reader`.

import init, { Part } from "../../target/glue/reader.js";

rearrangeLoader.starts.reader = async (module) => {
  await init({ module_or_path: module });
  return new Part();
};
