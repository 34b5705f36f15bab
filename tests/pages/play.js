// What the tests of Play and Speed share.

import { open, site } from "./support.js";

/** A board that the method solves in 4 moves, which is also the shortest way. */
export const EASY = "#board=3x3:0,2,3,1,5,6,4,7,8&view=play";

/** Opens the game at a link. */
export function openAt(t, fragment, options) {
  return open(t, { url: `${site}game.html${fragment}`, ...options });
}

/** Waits for the win's panel, and gives its stars. */
export async function stars({ page }) {
  await page.locator("#win[data-stars]").waitFor();
  return Number(await page.getAttribute("#win", "data-stars"));
}

/** Gives the address of the picture on the board, or the name of its colours. */
export function face({ page }) {
  return page
    .locator("#board")
    .evaluate(({ dataset, style }) =>
      dataset.face === "picture"
        ? style.getPropertyValue("--picture")
        : dataset.face,
    );
}

/** Opens Speed, with every section unfolded. */
export async function openSpeed(t, options) {
  return (await openAt(t, "#view=speed", options)).unfold();
}
