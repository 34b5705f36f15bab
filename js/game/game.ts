// The game page's first script.

import init, { Part } from "../../target/glue/game.js";
import { guardDoubleClicks } from "./double-click.ts";
import { goOffline } from "./offline.ts";
import { isServed, Loader } from "./parts.ts";

/** Starts the game, and then gives the console its functions. */
async function start(): Promise<void> {
  const loader = new Loader();
  globalThis.rearrangeLoader = loader;
  await init({ module_or_path: await loader.compile("game") });
  const game = new Part(() => queueMicrotask(finish));
  loader.game = game;
  guardDoubleClicks();

  /** Goes on once the stored game or the link is on the board. */
  function finish(): void {
    Object.assign(window, {
      moveImage: game.move_image.bind(game),
      loadImagesFromArray: game.load_images_from_array.bind(game),
    });
    if (isServed) goOffline(() => loader.everything());
  }
}

start().catch((error) => {
  console.error(error);
  document
    .getElementById("alert")
    ?.append("The game could not load: check the connection and reload.");
});
