// The learned weights in a page: served, from disk, bundled and offline.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import {
  cpSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { BOARD, reachGuidedLength } from "../library/weights.js";
import { eventually } from "./engines/tab.js";
import { open, serve, site } from "./support.js";

const disk = `${pathToFileURL(resolve("site"))}/`;
const FILE = "www/pkg/weights/5x5.bin";

/** Starts to list the files that a page asks for, by their paths from `www/`. */
function watch({ page }) {
  const paths = [];
  page.on("request", (request) => {
    const [path] = request.url().match(/www\/.*/) ?? [];
    if (path) paths.push(path);
  });
  return paths;
}

/** Makes a folder for the length of a test. */
function makeFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "rearrange-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Asks for a hint on the 5x5 board, and waits for it. */
async function hint(player) {
  await player.setBoard(BOARD);
  await player.press("Hint");
  await player.page.getByRole("progressbar", { name: "Searching" }).waitFor();
  await player.says("not proved");
}

/** Waits until a page's `solve` finds what only the weights lead to. */
function gain({ page }) {
  return page.evaluate(`(${reachGuidedLength})(solve, "${BOARD}")`);
}

/** Visits a private copy of the site, with its service worker allowed. */
async function visitCopy(t, before) {
  const folder = makeFolder(t);
  cpSync("site", folder, { recursive: true });
  const root = await serve(folder);
  const url = `${root}game.html`;
  const player = await open(t, { url, before, serviceWorkers: "allow" });
  return { player, folder };
}

/** Waits until the service worker is in charge. */
function installed(player) {
  return player.until(() => navigator.serviceWorker.controller);
}

/** Lists the weights' files in any cache. */
function kept({ page }) {
  return page.evaluate(async () => {
    const files = [];
    for (const name of await caches.keys())
      files.push(...(await (await caches.open(name)).keys()));
    return files.flatMap(({ url }) => url.match(/www.*weights.*/) ?? []);
  });
}

/** Fetches the weights as the page would, and gives their size, or else "failed". */
function fetchSize({ page }) {
  return page.evaluate(
    (file) =>
      fetch(file).then(
        async (r) => (await r.blob()).size,
        () => "failed",
      ),
    FILE,
  );
}

/** Takes the failed requests off a player's faults, and counts them. */
function excuseFailedRequests({ faults }) {
  const others = faults.filter(
    (fault) => !/Failed to load resource/.test(fault),
  );
  return faults.splice(0, faults.length, ...others).length - others.length;
}

/** Edits the service worker as a release does, and waits until that is in charge. */
async function release(player, folder, name, edit = (script) => script) {
  const path = join(folder, "www/pkg/offline.js");
  const script = readFileSync(path, "utf8");
  writeFileSync(
    path,
    edit(script.replace(/"([\w+/]{43}=|second)"/, `"${name}"`)),
  );
  await player.visit();
  await eventually(async () => {
    const names = await player.page.evaluate(() => caches.keys());
    const releases = names.filter((name) => !name.endsWith(" weights"));
    assert.match(`${releases}`, new RegExp(`^[^,]* ${name}$`));
  });
}

test("hints up to 4x4 download no weights, and at most 130 KB", async (t) => {
  const player = await open(t);
  const paths = watch(player);
  for (const board of [
    "6 4 7/8 5 0/3 2 1",
    "13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2",
  ]) {
    await player.setBoard(board);
    await player.press("Hint");
    await player.says("moves left");
  }
  assert.deepEqual(paths, ["www/pkg/solver.wasm"]);
  assert.ok(gzipSync(readFileSync(`site/${paths}`)).length <= 130_000);
});

for (const [where, root, file] of [
  ["served", site, FILE],
  ["from disk", disk, `${FILE}.js`],
]) {
  const weightsOf = (paths) => paths.filter((path) => path.includes("weights"));

  test(`${where}, 5x5 hints load their weights once`, async (t) => {
    const player = await open(t, { url: `${root}game.html` });
    const paths = watch(player);
    await hint(player);
    await hint(player);
    assert.deepEqual(weightsOf(paths), [file]);
  });

  test(`${where}, the library's first call gains by the weights`, async (t) => {
    const player = await open(t, { url: `${root}main.html` });
    const paths = watch(player);
    await gain(player);
    assert.deepEqual(weightsOf(paths), [file]);
  });
}

test("a bundler makes lazy chunks of the weights", async (t) => {
  const outdir = makeFolder(t);
  const contents = 'import { solve } from "rearrange"; window.solve = solve;';
  buildSync({
    stdin: { contents, resolveDir: resolve(".") },
    ...{ bundle: true, splitting: true, format: "esm" },
    outdir: join(outdir, "www"),
  });
  writeFileSync(
    join(outdir, "index.html"),
    '<link rel="icon" href="data:,"><script type="module" src="www/stdin.js"></script>',
  );
  const player = await open(t, { url: await serve(outdir) });
  const paths = watch(player);
  await gain(player);
  assert.match(`${paths}`, /^www\/5x5-\w+\.js$/);
});

test("a damaged or endless download spoils no hint, and the next tries again", async (t) => {
  const player = await open(t);
  const answers = [(route) => route.fulfill({ body: "junk" }), () => {}];
  await player.page.route("**/5x5.bin", (route) => answers.shift()(route));
  await hint(player);
  await hint(player);
  assert.equal(answers.length, 0);
});

test("offline, weights that were never used are missing, and a hint still works", async (t) => {
  const { player, folder } = await visitCopy(t);
  await installed(player);
  assert.deepEqual(await kept(player), []);
  rmSync(folder, { recursive: true });
  await player.visit();
  await hint(player);
  assert.ok(excuseFailedRequests(player) > 0);
});

test("weights that were used before the site was cached are kept too", async (t) => {
  const holdBack = () => {
    const { serviceWorker } = navigator;
    if (!serviceWorker) return;
    const register = serviceWorker.register.bind(serviceWorker);
    const gate = new Promise((resolve) => Object.assign(window, { resolve }));
    serviceWorker.register = (...all) => gate.then(() => register(...all));
  };
  const { player } = await visitCopy(t, holdBack);
  await hint(player);
  await player.page.evaluate(() => window.resolve());
  await eventually(async () => assert.deepEqual(await kept(player), [FILE]));
});

test("used weights outlive a release, until one changes them", async (t) => {
  const { player, folder } = await visitCopy(t);
  const [path, bytes] = [join(folder, FILE), readFileSync(`site/${FILE}`)];
  const hash = (data) => createHash("sha256").update(data).digest("base64");
  await installed(player);
  await hint(player);
  await eventually(async () => assert.deepEqual(await kept(player), [FILE]));
  rmSync(path);
  await release(player, folder, "second");
  assert.equal(await fetchSize(player), bytes.length);

  await release(player, folder, "third", (script) =>
    script.replace(hash(bytes), hash("new")),
  );
  writeFileSync(path, "half uploaded");
  assert.equal(await fetchSize(player), "failed");
  writeFileSync(path, "new");
  assert.equal(await fetchSize(player), 3);
  assert.deepEqual(await kept(player), [FILE]);
  excuseFailedRequests(player);
});
