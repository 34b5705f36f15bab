// The lazy script of `crates/pictures`.

import init, { Part } from "../../target/glue/pictures.js";

rearrangeLoader.starts.pictures = async (module) => {
  await init({ module_or_path: module });
  return new Part();
};
