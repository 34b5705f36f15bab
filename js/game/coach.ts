// The lazy script of `crates/coach`.

import init, { Part } from "../../target/glue/coach.js";

rearrangeLoader.starts.coach = async (module) => {
  await init({ module_or_path: module });
  const dialogs = new DOMParser().parseFromString(
    `<body>${COACH_HTML}`,
    "text/html",
  );
  document.body.append(...dialogs.body.children);
  return new Part();
};
