// The lazy script for results and reviews.

import init, { command_coach, start_coach } from "../../target/glue/coach.js";

rearrangeParts.coach = async (module, host) => {
  await init({ module_or_path: module });
  start_coach(host);
  return command_coach;
};
