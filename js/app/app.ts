// The one script of the home, game and solver pages: labels the page, and starts the app.

import init, { openGame, openHome, openSolver } from "../../target/glue/app.js";
import { labelPage, setLanguage } from "../messages.ts";
import { goOffline } from "../offline/page.ts";
import { guardDoubleClicks } from "./double-click.ts";
import { reportFailure, watchForCrashes } from "./failure.ts";
import { offerLanguages, takeUpLanguage } from "./language.ts";
import { compile, isServed } from "./modules.ts";
import { loadScanner } from "./scanner.ts";
import { loadSolver } from "./solver.ts";

/** Starts the page's part of the app, and then has the site kept for offline use. */
async function start(): Promise<void> {
  // If the catalogue does not load, these few words can still say so.
  setLanguage("en", CATALOGUE);
  const { lang, dir } = document.documentElement;
  setLanguage(lang, String(await rearrangeCatalogue), dir === "rtl");
  labelPage();
  offerLanguages();
  // Another tab may have changed the language while this one was out of sight.
  document.addEventListener("visibilitychange", takeUpLanguage);
  await init({ module_or_path: await compile("app") });
  const isGame = document.getElementById("board") !== null;
  const isSolver = document.getElementById("entry") !== null;
  const page = await (isGame ? openGame : isSolver ? openSolver : openHome)();
  // A failure here is reported when a photo needs the reader.
  if (isSolver) loadScanner().catch(() => {});
  watchForCrashes(() => page.isStuck());
  guardDoubleClicks();
  if (isGame) {
    Object.assign(window, {
      moveImage: page.moveImage.bind(page),
      loadImagesFromArray: page.loadImagesFromArray.bind(page),
    });
  }
  if (isServed) goOffline(isGame || isSolver ? loadSolver : undefined);
}

start().catch((error) => {
  const hasWebAssembly = typeof WebAssembly === "object";
  reportFailure(hasWebAssembly ? "not-loaded" : "no-webassembly", error);
});
