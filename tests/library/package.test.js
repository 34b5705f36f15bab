import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const folder = mkdtempSync(join(tmpdir(), "rearrange-"));
const command = join(folder, "node_modules/.bin/rearrange");
const run = (program, ...args) =>
  `${execFileSync(program, args, { cwd: folder })}`;

let tarball;

before(() => {
  tarball = run("npm", "pack", "--silent", "--ignore-scripts", resolve("."))
    .trim()
    .split("\n")
    .at(-1);
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  run("npm", "install", "--prefer-offline", "--no-audit", `./${tarball}`);
});
after(() => rmSync(folder, { recursive: true }));

test("the tarball imports, with exactly its names", () => {
  const script = `const all = await import("rearrange");
    console.log(Object.keys(all).join(), (await all.solve("1 2/0 3")).length)`;
  assert.equal(
    run(process.execPath, "--input-type=module", "-e", script),
    "arrangements,checkHeuristic,checkSolution,generate,makeCard,makeDeque,makePuzzle,readBoards,search,solve 1\n",
  );
});

test("the tarball has the weights, in each form", () => {
  const files = (root) => readdirSync(join(root, "www/pkg/weights"));
  assert.equal(files(".").length, 3 * readdirSync("weights").length);
  assert.deepEqual(files(join(folder, "node_modules/rearrange")), files("."));
});

test("it bundles for a browser, with nothing of Node's", () => {
  const stdin = { contents: 'export * from "rearrange"', resolveDir: folder };
  const { errors, warnings } = buildSync({ stdin, bundle: true, write: false });
  assert.deepEqual([...errors, ...warnings], []);
});

test("a bundle has only what it imports", () => {
  const bundled = (contents, platform) => {
    const options = {
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
      platform,
    };
    const { outputFiles, warnings } = buildSync({
      stdin: { contents, resolveDir: folder },
      ...options,
    });
    assert.deepEqual(warnings, []);
    return outputFiles[0].text;
  };
  for (const platform of ["browser", "node"]) {
    const only = (name, use) =>
      bundled(
        `import { ${name} } from "rearrange"; console.log(${name}${use})`,
        platform,
      );
    const [card, puzzle] = [
      only("makeCard", "(0).name()"),
      only("makePuzzle", '("1 2/0 3").isSolvable()'),
    ];
    assert.ok(gzipSync(card).length <= 40_000);
    assert.doesNotMatch(puzzle, /Worker|lowerBound|branchingFactor|Diamonds/);
    const output = [card, puzzle].map((code) => {
      writeFileSync(join(folder, "bundle.js"), code);
      return run(process.execPath, "bundle.js");
    });
    assert.deepEqual(output, ["Ace of Hearts\n", "true\n"]);
  }
  assert.ok(
    gzipSync(bundled('import "rearrange/element"', "browser")).length <= 70_000,
  );
  assert.ok(gzipSync(readFileSync("www/pkg/element.js")).length <= 70_000);
});

test("require works, also where Node cannot require an ES module", () => {
  const script = `require("rearrange/element");
    const { makeCard, solve } = require("rearrange");
    Promise.all([import("rearrange"), solve("1 2/0 3"), import("rearrange/element")]).then(([all, { notation }]) =>
      console.log(notation, makeCard === all.makeCard));`;
  const canRequire = process.features.require_module === true;
  const node = (...flags) =>
    run(
      process.execPath,
      "--input-type=commonjs",
      "--no-warnings",
      ...flags,
      "-e",
      script,
    );
  assert.equal(node(), `L ${canRequire}\n`);
  if (canRequire)
    assert.equal(node("--no-experimental-require-module"), "L false\n");
});

test("publint and attw find nothing wrong with the tarball", () => {
  const tool = (name) => resolve("node_modules/.bin", name);
  assert.doesNotMatch(
    run(tool("publint"), "run", tarball, "--strict"),
    /Errors|Warnings/,
  );
  assert.match(run(tool("attw"), tarball), /rearrange\/element/);
});

test("the installed command solves, and no doc sends a reader to the registry's rearrange", () => {
  assert.match(run(command, "solve", "--board", "1 2/0 3"), /1 move/);
  const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));
  for (const file of [
    "README.md",
    "element.html",
    "solve.html",
    ...docs.map((name) => `docs/${name}`),
  ]) {
    const bare =
      /(npm (i|install|exec)|npx|(yarn|pnpm|bun) add)( -[gD])? rearrange(?![-\w])|(unpkg|jsdelivr|esm\.sh)/;
    assert.doesNotMatch(readFileSync(file, "utf8"), bare, file);
  }
});

test("its types accept good calls and refuse bad ones", () => {
  const source = `import { arrangements, makeCard, makeDeque, makePuzzle, solve } from "rearrange";
    const name: string | undefined = makeDeque(makeCard.fullSet).cut().top()?.name();
    const rows: number[][] = arrangements([1, 2]);
    const optimal: boolean = (await solve("1 2/0 3", { timeLimitMs: 1 })).optimal;
    await solve("1 2/0 3", { goal: "spiral" });
    makePuzzle("1 2/0 3").isSolved(name);
    await import("rearrange/element");
    const { scanBoard } = await import("rearrange/scan");
    (await scanBoard(new ImageData(9, 9), { rows: 3 })).doubtful[0]?.[1].toFixed();
    document.createElement("rearrange-puzzle").addEventListener("solved", ({ detail }) => detail.ms + 1);
    // @ts-expect-error
    makePuzzle("1 2/0 3").isSolvable(5);
    // @ts-expect-error
    makeCard(1).rank();
    // @ts-expect-error
    makeDeque([1]).push("a");`;
  writeFileSync(join(folder, "use.ts"), source);
  writeFileSync(
    join(folder, "use.cts"),
    'import { makeCard } from "rearrange"; makeCard(1)?.rank();',
  );
  assert.equal(
    run(
      resolve("node_modules/.bin/tsc"),
      "--strict",
      "--noEmit",
      "--module",
      "node16",
      "use.ts",
      "use.cts",
    ),
    "",
  );
});

test("its command serves the site's files, and no others", async (t) => {
  const server = spawn(command, { env: { ...process.env, PORT: "0" } });
  t.after(() => server.kill());
  const [, port] = `${await once(server.stdout, "data")}`.match(
    /http:\/\/127\.0\.0\.1:(\d+)\/ /,
  );
  const status = async (path) => {
    const [response] = await once(
      get({ host: "127.0.0.1", port, path }),
      "response",
    );
    return response.resume().statusCode;
  };
  for (const path of [
    "/",
    "/game.html?x",
    "/main.html",
    "/sw.js",
    "/www/pkg/app.wasm",
    "/tiles/monkey.svg",
  ]) {
    assert.equal(await status(path), 200, path);
  }
  for (const path of [
    "/package.json",
    "/bin/site.js",
    "/www/../package.json",
    "/www/%2e%2e/package.json",
    "/%",
  ]) {
    assert.equal(await status(path), 404, path);
  }
  for (const [PORT, message] of [
    [port, /in use/],
    ["http", /PORT must be/],
  ]) {
    assert.match(
      `${spawnSync(command, { env: { ...process.env, PORT } }).stderr}`,
      message,
    );
  }
});
