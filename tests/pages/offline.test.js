import assert from "node:assert/strict";
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { open, serve } from "./support.js";

/** Visits a private copy of the site, and waits until it is cached. */
async function install(t) {
  const folder = mkdtempSync(join(tmpdir(), "rearrange-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  cpSync("site", folder, { recursive: true });
  const url = `${await serve(folder)}game.html`;
  const player = await open(t, {
    url,
    board: "4 1 3/7 0 6/5 2 8",
    serviceWorkers: "allow",
  });
  await player.until(() => navigator.serviceWorker.controller);
  return { player, folder };
}

/** Changes a page, a style sheet and the service worker, as a release does. */
function release(folder) {
  const edit = (path, from, to) =>
    writeFileSync(
      join(folder, path),
      readFileSync(join(folder, path), "utf8").replace(from, to),
    );
  edit("game.html", "<title>", "<title>New ");
  edit("www/pkg/offline.js", /"[\w+/]{43}="/, '"second"');
  appendFileSync(join(folder, "www/game.css"), "body { order: 2 }");
}

/** Says whether the page and its style sheet are the new release's. */
function versions({ page }) {
  return page.evaluate(() => [
    document.title.startsWith("New"),
    getComputedStyle(document.body).order === "2",
  ]);
}

/** Waits until an update has been tried, and gives how it ended. */
function update({ page }) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker =
      registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) =>
        worker.addEventListener("statechange", resolve),
      );
    }
    return worker.state;
  });
}

test("after one visit it can be installed, and works with its host gone", async (t) => {
  const { player, folder } = await install(t);
  const session = await player.page.context().newCDPSession(player.page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).start_url], [[], "game.html"]);
  rmSync(folder, { recursive: true });
  await player.page.context().setOffline(true);
  await player.visit();
  await player.press("Hint");
  await player.says("proved shortest");
  await player.unfold();
  await player.page.getByText("Results for 3×3").waitFor();
  await player.page.getByRole("link", { name: "Cards and words" }).click();
  await player.page.getByText("120 arrangements").waitFor();
  // The browser's own check for an update is all that fails.
  player.faults.length = 0;
});

test("a new release replaces the cached one whole, and the game goes on", async (t) => {
  const { player, folder } = await install(t);
  await player.tile(1).click();
  release(folder);
  await player.visit();
  assert.deepEqual(await versions(player), [false, false]);
  assert.equal(await update(player), "activated");
  assert.match(
    await player.page.evaluate(async () => `${await caches.keys()}`),
    /^[^,]* second$/,
  );
  await player.press("Hint");
  await player.says("proved shortest");
  await player.visit();
  assert.deepEqual(await versions(player), [true, true]);
  assert.deepEqual(await player.state(), ["4 0 3/7 1 6/5 2 8", 1]);
});

test("a half-uploaded release leaves the old one in charge", async (t) => {
  const { player, folder } = await install(t);
  release(folder);
  appendFileSync(join(folder, "www/pkg/solver.wasm"), "junk");
  assert.equal(await update(player), "redundant");
  await player.visit();
  assert.deepEqual(await versions(player), [false, false]);
  player.faults.length = 0;
});
