// `<rearrange-puzzle>` in other people's pages.

import assert from "node:assert/strict";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { assertAccessible, open, serve, site } from "./support.js";

const NEARLY = "1 2 3/4 0 6/7 5 8";
const HEAD =
  '<!doctype html><html lang="en"><title>Blog</title><link rel="icon" href="fox.svg">';
const STRICT = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self'; require-trusted-types-for 'script'">`;
const TWO = `<rearrange-puzzle id="a" src="fox.svg" board="${NEARLY}"></rearrange-puzzle><rearrange-puzzle id="b" rows="2" columns="4"></rearrange-puzzle>`;

/** Makes a folder with the script, a picture and a page. */
function blog(t, html) {
  const folder = mkdtempSync(join(tmpdir(), "rearrange-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync("www/pkg/element.js", join(folder, "element.js"));
  cpSync("tiles/fox.svg", join(folder, "fox.svg"));
  writeFileSync(join(folder, "index.html"), HEAD + html);
  return folder;
}

/** Opens a served page that has the script, and notes its events. */
async function plain(t, html = TWO, options = {}) {
  return open(t, {
    url: await serve(blog(t, `<script src="element.js"></script>${html}`)),
    before: listen,
    ...options,
  });
}

/** Notes the element's events. */
function listen() {
  window.heard = [];
  for (const name of ["move", "solved", "error"]) {
    addEventListener(
      name,
      ({ target, detail }) =>
        detail &&
        heard.push(`${target.id} ${name} ${detail.message ?? detail.moves}`),
      true,
    );
  }
}

/** Solves the first puzzle by pointer and key, and checks that the other stands. */
async function play({ page }) {
  await page.locator('#a [data-face="picture"]').waitFor();
  const other = await page.evaluate(() => b.board);
  await page.keyboard.press("ArrowUp");
  await page.locator('#a button[data-tile="5"]').click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await page.evaluate(() => [heard, a.board, b.board]), [
    ["a move 1", "a move 2", "a solved 2"],
    "1 2 3/4 5 6/7 8 0",
    other,
  ]);
  assert.equal(await page.locator("#b button[data-tile]").count(), 7);
  await page.getByRole("button", { name: "Play again" }).click();
  assert.notEqual(await page.evaluate(() => a.board), "1 2 3/4 5 6/7 8 0");
}

test("it plays in a plain page, stores nothing and adds no global", async (t) => {
  const [player, bare] = [
    await plain(t),
    await open(t, { url: await serve(blog(t, TWO)), before: listen }),
  ];
  const names = ({ page }) =>
    page.evaluate(() =>
      Reflect.ownKeys(window)
        .map(String)
        .filter((n) => !/playwright|^__pw/i.test(n)),
    );
  assert.deepEqual(await names(player), await names(bare));
  await play(player);
  assert.equal(
    await player.page.evaluate(
      async () => localStorage.length + (await indexedDB.databases()).length,
    ),
    0,
  );
});

test("it plays from disk", async (t) => {
  const folder = blog(t, `${TWO}<script src="element.js"></script>`);
  await play(
    await open(t, {
      url: pathToFileURL(join(folder, "index.html")).href,
      before: listen,
    }),
  );
});

test("it plays under a strict policy", async (t) => {
  const folder = blog(t, `${STRICT}<script src="element.js"></script>${TWO}`);
  await play(await open(t, { url: await serve(folder), before: listen }));
});

test("it plays in a Vite app, beside the library", async (t) => {
  const root = blog(t, `<script type="module" src="app.js"></script>${TWO}`);
  mkdirSync(join(root, "node_modules"));
  symlinkSync(resolve("."), join(root, "node_modules/rearrange"));
  const app =
    'import "rearrange/element"; import { makeCard, solve } from "rearrange"; Object.assign(window, { makeCard, solve });';
  writeFileSync(join(root, "app.js"), app);
  await build({ root, base: "./", logLevel: "error" });
  cpSync("tiles/fox.svg", join(root, "dist/fox.svg"));
  const player = await open(t, {
    url: await serve(join(root, "dist")),
    before: listen,
  });
  await play(player);
  const answers = await player.page.evaluate(async () => [
    makeCard(0).name(),
    (await solve("1 2/0 3")).notation,
  ]);
  assert.deepEqual(answers, ["Ace of Hearts", "L"]);
});

test("attributes, the property and the methods change it while it lives", async (t) => {
  const { page } = await plain(t);
  const seen = await page.evaluate(() => {
    const seen = [a.move(1), a.move(99), a.move("5"), a.move(5), a.board];
    a.setAttribute("numbers", "");
    a.setAttribute("src", "fox.svg?again");
    document.body.append(a);
    seen.push(a.board);
    a.setAttribute("rows", 2);
    a.setAttribute("holes", 2);
    seen.push(a.board.replace(/[1-9]/g, "").length);
    a.setAttribute("goal", "2 1/0 3");
    a.board = "2,1\n3,_";
    a.addEventListener("solved", () =>
      seen.push(a.board, a.scramble(), a.board === "2 1/0 3"),
    );
    a.move(3);
    return seen;
  });
  const moved = "1 2 3/4 5 6/7 0 8";
  assert.deepEqual(seen, [
    false,
    false,
    false,
    true,
    moved,
    moved,
    5,
    "2 1/0 3",
    undefined,
    false,
  ]);
});

test("a goal gives its size, and a position that is handed back is no new game", async (t) => {
  const { page } = await plain(
    t,
    `${TWO}<rearrange-puzzle id="c" goal="0 1/2 3"></rearrange-puzzle>`,
  );
  assert.equal(await page.locator("#c [data-tile]").count(), 3);
  const heard = await page.evaluate(() => {
    a.addEventListener("move", ({ target }) =>
      Object.assign(a, { board: target.board }),
    );
    a.move(5);
    a.move(8);
    a.board = null;
    return [...window.heard, a.board === "1 2 3/4 5 6/7 8 0"];
  });
  assert.deepEqual(heard, ["a move 1", "a move 2", "a solved 2", false]);
});

test("a bad attribute or picture gives an error event and a board of numbers", async (t) => {
  const cases = [
    ['rows="99"', "rows must be"],
    ['holes="9"', "holes must be"],
    ['board="1 1/2 0"', "twice"],
    ['board="2 1/3 0"', "cannot reach"],
    ['board="<b>"', "numbers in rows"],
    ['goal="zigzag"', "hole-first"],
    ['rows="3" goal="1 2/3 0"', "board's size"],
    ['src="element.js"', "did not load"],
  ];
  const html = cases.map(
    ([bad], at) =>
      `<rearrange-puzzle id="p${at}" ${bad} src="fox.svg"></rearrange-puzzle>`,
  );
  const player = await plain(t, html.join(""));
  await player.until((count) => heard.length === count, cases.length);
  const heard = await player.page.evaluate(() => window.heard.sort());
  for (const [at, [, words]] of cases.entries()) {
    assert.ok(
      heard[at].startsWith(`p${at} error`) && heard[at].includes(words),
      heard[at],
    );
    assert.equal(
      await player.page
        .locator(`#p${at} [data-face="rows"] [data-tile]`)
        .count(),
      8,
    );
  }
});

test("another site's picture needs no CORS, and the page's CSS styles the parts", async (t) => {
  const style =
    "<style>#b { --rearrange-frame: rgb(255 0 0) } #b::part(tile) { opacity: 0.5 }</style>";
  const { page } = await plain(
    t,
    TWO.replace("fox.svg", `${site}tiles/reef.svg`) + style,
  );
  await page.locator('#a [data-face="picture"]').waitFor();
  const css = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((one, name) => getComputedStyle(one)[name], name);
  assert.match(await css("#a .tile", "backgroundImage"), /reef.svg/);
  assert.deepEqual(
    [
      await css("#b table", "backgroundColor"),
      await css("#b .tile", "opacity"),
    ],
    ["rgb(255, 0, 0)", "0.5"],
  );
});

test("adding and removing 1,000 leaks nothing", async (t) => {
  const before = () => {
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...parts) {
        super(...parts);
        window.memory = this.exports.memory;
      }
    };
  };
  const { page } = await plain(t, "", { before });
  const tools = await page.context().newCDPSession(page);
  const after = async (count) => {
    const bytes = await page.evaluate(async (count) => {
      for (let made = 0; made < count; made++) {
        const one = document.createElement("rearrange-puzzle");
        one.setAttribute("src", "fox.svg");
        if (made % 10) document.body.append(one);
        one.move(1);
        await null;
        one.remove();
      }
      await new Promise((done) => setTimeout(done, 300));
      return memory.buffer.byteLength;
    }, count);
    for (let round = 0; round < 3; round++)
      await tools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await tools.send(
      "Memory.getDOMCounters",
    );
    return { bytes, nodes, jsEventListeners };
  };
  assert.deepEqual(await after(20), await after(1000));
});

test("its own page has a live example, and the code to copy", async (t) => {
  const player = await open(t, {
    url: `${site}element.html`,
    viewport: { width: 320, height: 568 },
  });
  await player.field("Rows").selectOption("2");
  await player.field("Numbers").check();
  assert.match(
    await player.field("HTML").inputValue(),
    /rows="2" columns="4" numbers>/,
  );
  assert.equal(
    await player.page.locator("#example [data-numbers] [data-tile]").count(),
    7,
  );
  await assertAccessible(player);
});
