import assert from "node:assert/strict";
import { test } from "node:test";
import { makePuzzle } from "rearrange";
import { open } from "./support.js";

const KORF = "13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2";
const big = () => `${makePuzzle({ rows: 8, columns: 8 }).scramble()}`;

test("a hint gives the moves left, and says whether they are proved", async (t) => {
  const player = await open(t, { board: "1 2 3/4 5 6/0 7 8" });
  await player.press("Hint");
  await player.says("2 moves left (proved shortest)");
  await player.setBoard(big());
  await player.press("Hint");
  await player.page.getByRole("progressbar", { name: "Searching" }).waitFor();
  await player.says("not proved");
  const left = Number(
    (await player.page.textContent("#status")).match(/(\d+) moves left/)[1],
  );
  await player.page.locator("[data-hint]").click();
  await player.press("Hint");
  await player.says(`${left - 1} moves left`);
});

test("a solution plays, pauses, steps, speeds up and wins", async (t) => {
  const player = await open(t, { board: "6 4 7/8 5 0/3 2 1" });
  await player.press("Solve", "Pause");
  await player.says("Paused");
  const [, paused] = await player.state();
  await player.press("Step", "Step");
  assert.equal((await player.state())[1], paused + 2);
  await player.field("Speed").fill("9");
  await player.press("Play");
  await player.says("Solved in 31 moves");
  await player.rest();
});

test("a move, or Stop, ends a search in its worker", async (t) => {
  const before = () => {
    const post = Worker.prototype.postMessage;
    window.cancels = 0;
    Worker.prototype.postMessage = function (request) {
      window.cancels += request.kind === "cancel";
      post.call(this, request);
    };
  };
  const player = await open(t, { board: big(), before });
  const searching = player.page.getByRole("progressbar", { name: "Searching" });
  const ends = [
    () => player.press("Stop"),
    () => player.page.locator('#board [tabindex="0"]').first().click(),
  ];
  for (const [count, end] of ends.entries()) {
    await player.press("Solve");
    await player.page.getByText("Best so far").waitFor();
    await end();
    assert.equal(await searching.count(), 0);
    await player.until((count) => cancels === count + 1, count);
  }
});

test("a solver that does not load says so, and can be tried again", async (t) => {
  const player = await open(t, { board: "1 2/0 3" });
  await player.page.route(
    "**/solver.wasm",
    (route) => route.fulfill({ body: "junk" }),
    { times: 1 },
  );
  await player.press("Hint");
  await player.alerts("solver could not run");
  await player.press("Hint");
  await player.says("tile 3 left");
});

test("many hints earn the strong tables, which are kept, and rebuilt if damaged", async (t) => {
  const player = await open(t, { board: KORF });
  const isSound = () =>
    new Promise((resolve) => {
      indexedDB.open("rearrange").onsuccess = ({ target }) => {
        const read = target.result
          .transaction("tables")
          .objectStore("tables")
          .getAll();
        read.onsuccess = () => {
          const sizes = read.result.map((entry) => entry[0].length);
          target.result.close();
          resolve(sizes.length === 3 && sizes[0] > 1e6 && sizes[1] > 1e6);
        };
      };
    });
  const hintAndKeep = async () => {
    for (let turn = 0; turn < 15; turn++) {
      // Renumbering 15 tiles in a cycle keeps a board solvable.
      const renumber = (tile) => ((Number(tile) + turn) % 15) + 1;
      await player.setBoard(KORF.replace(/[1-9]\d?/g, renumber));
      await player.press("Hint");
      await player.says("moves left");
    }
    await player.eventually(isSound, 120_000);
  };
  await player.objectStore("tables");
  await hintAndKeep();
  await player.objectStore("tables", {
    "fifteen.0": [new Uint8Array(99), 1],
    "fifteen.1": "junk",
  });
  assert.equal(await player.page.evaluate(isSound), false);
  await player.visit();
  await hintAndKeep();
});
