// `<rearrange-puzzle>` in other people's pages.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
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

test("every attribute is a property, also when set before the element is defined", async (t) => {
  const html = `<rearrange-puzzle></rearrange-puzzle>
    <script>Object.assign(document.querySelector("rearrange-puzzle"), { rows: 2, columns: 4, src: "fox.svg", numbers: true })</script>
    <script src="element.js"></script>`;
  const { page } = await open(t, { url: await serve(blog(t, html)) });
  await page.locator('[data-face="picture"][data-numbers]').waitFor();
  const read = await page.locator("rearrange-puzzle").evaluate((puzzle) => {
    const before = [
      puzzle.rows,
      puzzle.columns,
      puzzle.holes,
      puzzle.numbers,
      puzzle.board.split("/").length,
    ];
    Object.assign(puzzle, {
      rows: 5,
      columns: null,
      numbers: false,
      goal: "snake",
    });
    return [
      before,
      puzzle.board.split(/[ /]/).length,
      puzzle.getAttributeNames().sort(),
    ];
  });
  assert.deepEqual(read, [[2, 4, null, true, 2], 25, ["goal", "rows", "src"]]);
});

test("a large data: address shows, and a moved element keeps its styles", async (t) => {
  const player = await plain(
    t,
    `<rearrange-puzzle board="1 2/0 3"></rearrange-puzzle><iframe width="500" height="500"></iframe>`,
  );
  await player.page.locator("rearrange-puzzle").evaluate((puzzle) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0" fill="#0f0"/>${" ".repeat(3e6)}</svg>`;
    puzzle.src = `data:image/svg+xml;base64,${btoa(svg)}`;
    document.querySelector("iframe").contentDocument.body.append(puzzle);
  });
  const frame = player.page.frameLocator("iframe");
  await frame.locator('[data-face="picture"]').waitFor();
  const { x, y, width } = await frame.locator('[data-tile="1"]').boundingBox();
  assert.ok(width > 150);
  while (`${await player.colors([[x + 50, y + 50]])}` !== "0,255,0")
    await player.page.waitForTimeout(100);
  const touch = () =>
    frame
      .locator("table")
      .evaluate((table) => getComputedStyle(table).touchAction);
  assert.equal(await touch(), "pinch-zoom");
  await frame.locator('[data-tile="3"]').press("Enter");
  assert.equal(await touch(), "auto");
});

test("undo and highlight work, and a move names its tile", async (t) => {
  const { page } = await plain(t);
  const log = await page.locator("#a").evaluate((puzzle) => {
    const log = [];
    const marked = () =>
      puzzle.shadowRoot.querySelector("[data-chosen]")?.dataset.tile ?? null;
    puzzle.addEventListener("move", ({ detail }) =>
      log.push(`${detail.tile}:${detail.moves}`),
    );
    log.push(
      puzzle.undo(),
      puzzle.highlight(99),
      puzzle.highlight(5),
      marked(),
    );
    for (const tile of [5, 8]) puzzle.move(tile);
    log.push(marked());
    const isUndone = puzzle.undo();
    return [...log, isUndone, puzzle.board];
  });
  assert.deepEqual(log, [
    false,
    false,
    true,
    "5",
    "5:1",
    "8:2",
    null,
    "8:1",
    true,
    "1 2 3/4 5 6/7 0 8",
  ]);
});

test("the guide's React recipe has types, and loads the solver only for a hint", async (t) => {
  const folder = blog(
    t,
    '<div id="app"></div><script type="module" src="main.tsx"></script>',
  );
  const [, recipe] = readFileSync("docs/element.md", "utf8").match(
    /```tsx\n(.*?)```/s,
  );
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/rearrange"));
  for (const name of ["react", "react-dom", "@types"]) {
    symlinkSync(
      resolve("node_modules", name),
      join(folder, "node_modules", name),
    );
  }
  writeFileSync(join(folder, "puzzle.tsx"), recipe);
  writeFileSync(
    join(folder, "main.tsx"),
    `import { createRoot } from "react-dom/client";
    import { Puzzle } from "./puzzle";
    createRoot(document.getElementById("app")).render(<Puzzle src="${site}tiles/fox.svg" />);`,
  );
  const flags =
    "--noEmit --strict --jsx react-jsx --module preserve --target es2022".split(
      " ",
    );
  execFileSync(resolve("node_modules/.bin/tsc"), [...flags, "puzzle.tsx"], {
    cwd: folder,
    encoding: "utf8",
  });
  await build({ root: folder, base: "./", logLevel: "error" });
  const player = await open(t, { url: await serve(join(folder, "dist")) });
  const scripts = () =>
    performance
      .getEntriesByType("resource")
      .filter(({ name }) => name.endsWith(".js")).length;
  await player.page.locator("[data-tile]").first().waitFor();
  assert.equal(await player.page.evaluate(scripts), 1);
  await player.press("Hint");
  await player.page.locator("[data-chosen]").click();
  await player.page.getByText("Moves: 1").waitFor();
  assert.ok((await player.page.evaluate(scripts)) > 1);
});
