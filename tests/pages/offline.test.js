import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { eventually } from "./engines/tab.js";
import { open, serve } from "./support.js";

/** Visits a private copy of the site, and waits until it is cached. */
async function install(t, page = "game.html") {
  const folder = mkdtempSync(join(tmpdir(), "rearrange-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  cpSync("site", folder, { recursive: true });
  const site = await serve(folder);
  const player = await open(t, {
    url: site + page,
    board: page === "game.html" && "4 1 3/7 0 6/5 2 8",
    serviceWorkers: "allow",
  });
  await player.until(() => navigator.serviceWorker.controller);
  // The page's own check for a release must not read files as a test edits them.
  await update(player);
  return { player, folder, site };
}

/** Takes the host and the network away. */
async function unplug({ page }, folder) {
  rmSync(folder, { recursive: true });
  await page.context().setOffline(true);
}

/** Lists the cached files. */
function cachedFiles({ page }) {
  return page.evaluate(async () => {
    const files = [];
    for (const name of await caches.keys())
      files.push(...(await (await caches.open(name)).keys()));
    return files.map((file) => file.url).sort();
  });
}

/** Deletes the cached files whose addresses have an ending. */
function evict({ page }, ending) {
  return page.evaluate(async (ending) => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const file of await cache.keys())
      if (file.url.endsWith(ending)) await cache.delete(file);
  }, ending);
}

/** Checks that a game opens, and that its solver loads. */
async function assertPlays(player, site) {
  await player.visit(`${site}game.html`);
  await player.setBoard("4 1 3/7 0 6/5 2 8");
  await player.press("Hint");
  await player.says("proved shortest");
}

/** Changes a page, a style sheet and the service worker, as a release does. */
function release(folder) {
  const edit = (path, from, to) =>
    writeFileSync(
      join(folder, path),
      readFileSync(join(folder, path), "utf8").replace(from, to),
    );
  edit("game.html", "<main>", "<main data-new>");
  edit("www/pkg/offline.js", /<main>(?=[^>]*score)/, "<main data-new>");
  edit("www/pkg/offline.js", /"[\w+/]{43}="/, '"second"');
  const styles = join(folder, "www/pkg/game.css");
  const hash = () =>
    createHash("sha256").update(readFileSync(styles)).digest("base64");
  const old = hash();
  appendFileSync(styles, "body { order: 2 }");
  edit("www/pkg/offline.js", old, hash());
}

/** Says whether the page and its style sheet are the new release's. */
function versions({ page }) {
  return page.evaluate(() => [
    document.querySelector("main").hasAttribute("data-new"),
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
  assert.deepEqual([errors, JSON.parse(data).start_url], [[], "index.html"]);
  await unplug(player, folder);
  await player.visit();
  await player.press("Hint");
  await player.says("proved shortest");
  await player.follow("Speed");
  await player.page.getByText("Results for 3×3").waitFor();
  await player.follow("Classic");
  await player.page.getByRole("link", { name: /Cards and words/ }).click();
  await player.page.getByText("120 arrangements").waitFor();
});

for (const page of ["", "main.html", "lab.html"]) {
  test(`a visit to /${page} alone is enough to play offline`, async (t) => {
    const { player, folder, site } = await install(t, page);
    await unplug(player, folder);
    await assertPlays(player, site);
  });
}

for (const [what, lose] of Object.entries({
  deleted: ({ page }) =>
    page.evaluate(async () => caches.delete((await caches.keys())[0])),
  "partly evicted": (player) => evict(player, "solver.wasm"),
})) {
  test(`a ${what} cache is refilled by the next visit`, async (t) => {
    const { player, folder, site } = await install(t, "");
    const files = await cachedFiles(player);
    await lose(player);
    assert.notDeepEqual(await cachedFiles(player), files);
    await player.visit();
    await eventually(async () =>
      assert.deepEqual(await cachedFiles(player), files),
    );
    await unplug(player, folder);
    await assertPlays(player, site);
  });
}

test("without a network, what is left of a cache still serves", async (t) => {
  const { player, folder, site } = await install(t);
  await evict(player, "main.css");
  await unplug(player, folder);
  await assertPlays(player, site);
});

test("what is left of a cache is not mixed with a new release", async (t) => {
  const { player, folder } = await install(t);
  await evict(player, "game.css");
  release(folder);
  await player.visit();
  assert.deepEqual(await versions(player), [true, true]);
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
});

for (const [what, edit] of Object.entries({
  "is still the old one": (html) => html.replace(" data-new", ""),
  "has a script of the host's": (html) =>
    html.replace("</body>", "<script>1</script></body>"),
})) {
  test(`a release is taken whole when the host's page ${what}`, async (t) => {
    const { player, folder } = await install(t);
    release(folder);
    const page = join(folder, "game.html");
    writeFileSync(page, edit(readFileSync(page, "utf8")));
    assert.equal(await update(player), "activated");
    await player.visit();
    assert.deepEqual(await versions(player), [true, true]);
  });
}

test("when the host serves another project, the very next visit shows that", async (t) => {
  const { player, folder, site } = await install(t, "");
  rmSync(folder, { recursive: true });
  mkdirSync(folder);
  writeFileSync(
    join(folder, "index.html"),
    '<link rel="icon" href="data:,"><title>Other</title>',
  );
  await player.visit(site);
  assert.equal(await player.page.title(), "Other");
  await player.eventually(
    async () =>
      !(await navigator.serviceWorker.getRegistration()) &&
      !(await caches.keys()).length,
  );
});
