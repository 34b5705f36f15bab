// The lazy script of `crates/coach`.

import init, { Part } from "../../target/glue/coach.js";

rearrangeLoader.starts.coach = async (module) => {
  await init({ module_or_path: module });
  return new Part();
};
