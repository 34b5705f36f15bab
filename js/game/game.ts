// The game page's loader.

import init, {
  load_images_from_array,
  move_image,
  start_game,
} from "../../target/glue/game.js";
import { host, loadEverything } from "./host.ts";
import { goOffline } from "./offline.ts";
import { compile, isServed } from "./parts.ts";

/** Starts the game, and then gives the console its functions. */
async function start(): Promise<void> {
  await init({ module_or_path: await compile("game") });
  await start_game(host);
  Object.assign(window, {
    moveImage: move_image,
    loadImagesFromArray: load_images_from_array,
  });
  if (isServed) goOffline(loadEverything);
}

start().catch((error) => {
  console.error(error);
  document
    .getElementById("alert")
    ?.append("The game could not load: check the connection and reload.");
});
