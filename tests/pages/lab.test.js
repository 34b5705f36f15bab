// The search lab.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { generate, search } from "rearrange";
import { assertAccessible, open, site } from "./support.js";

const url = `${site}lab.html`;
const BOARD = "4 2 0/5 1 3/7 8 6";

/** Waits for a count of expansions. */
const expanded = (lab, count) =>
  lab.until(
    (count) => document.getElementById("expanded").textContent === `${count}`,
    count,
  );

for (const [where, address] of [
  ["served", url],
  ["from disk", pathToFileURL("site/lab.html").href],
]) {
  test(`${where}, Step, Back and Run follow the library's search`, async (t) => {
    const lab = await open(t, { url: address });
    const steps = [...search.steps(BOARD)];
    await lab.press("Back", "Step", "Step", "Step", "Step", "Back");
    await expanded(lab, 3);
    const { g, h, frontier } = steps[2];
    await lab.says(`${g} + ${h} = ${g + h}`);
    const next = await lab.page
      .locator("#frontier svg")
      .first()
      .getAttribute("aria-label");
    assert.equal(
      next,
      steps[3].board.replaceAll("/", ", ").replace("0", "hole"),
    );
    for (const selector of ["#frontier li", "#tree .node.frontier"]) {
      assert.equal(await lab.page.locator(selector).count(), frontier);
    }
    await lab.press("Run");
    await lab.says(/8 moves, which is the shortest\. Slide (\d, ){7}\d\./);
    await lab.press("Step");
    await expanded(lab, steps.length);
    assert.equal(await lab.page.locator("#tree .node.solution").count(), 9);
  });
}

test("every algorithm can be watched to its end, and Back leaves the end", async (t) => {
  const lab = await open(t, { url: `${url}#pace=full` });
  for (const algorithm of [
    "bfs",
    "dfs",
    "ids",
    "bidirectional",
    "greedy",
    "idastar",
  ]) {
    await lab.field("Algorithm").selectOption(algorithm);
    await lab.says("Press Step");
    await lab.press("Step", "Step", "Run");
    const result = await search(BOARD, { algorithm });
    await lab.says(`${result.length.toLocaleString("en")} moves`);
    await expanded(lab, result.expanded);
    await lab.press("Back");
    await lab.says("Expanded");
  }
});

test("a big search gives way to depths, and stops when told", async (t) => {
  const [board] = await generate({ rows: 4, seed: 1 });
  const lab = await open(t, { url: `${url}#board=${board}&algorithm=bfs` });
  await lab.press("Run");
  await lab.page.locator("#depths rect").first().waitFor();
  await lab.press("Stop");
  const count = Number(await lab.page.textContent("#expanded"));
  await lab.press("Step");
  await expanded(lab, count + 1);
  assert.equal(await lab.page.locator("#tree").isVisible(), false);
});

test("a bad set-up names its fault, and a link holds a good one", async (t) => {
  const lab = await open(t, { url: `${url}#algorithm=<b>` });
  await lab.page.getByText("The link's algorithm could not be used").waitFor();
  for (const [text, fault] of [
    ["1 2/<img> 0", '"<img>" is no tile'],
    ["283 164 705", '"spiral"'],
  ]) {
    await lab.field("Board").fill(text);
    await lab.press("Step");
    await lab.alerts(fault);
  }
  await lab.field("Goal").selectOption("spiral");
  await lab.field("Heuristic").selectOption("misplaced");
  await lab.field("Greedy").check();
  const friend = await lab.newTab();
  assert.equal(
    await friend.field("Link to this set-up").inputValue(),
    lab.page.url(),
  );
  assert.ok(await friend.field("Greedy").isChecked());
  await friend.press("Step");
  await friend.says("0 + 4 = 4");
});

test("Compare fills a table and a chart that can be saved, and can be stopped", async (t) => {
  const lab = await open(t, { url });
  await lab.press("Compare");
  await lab.page.locator("#table-rows tr").nth(3).waitFor();
  await lab.press("Stop");
  await lab.page.getByText("Stopped.").waitFor();
  await lab.field("Lengths").fill("2, 12");
  await lab.press("Compare");
  await lab.field("Goal").selectOption("snake");
  await lab.page
    .getByText("Done: 2 lengths, on 3×3 boards, toward the Rows goal")
    .waitFor();
  const save = async (name) => {
    const [file] = await Promise.all([
      lab.page.waitForEvent("download"),
      lab.press(name),
    ]);
    return readFileSync(await file.path(), "utf8");
  };
  assert.match(
    await save("Download CSV"),
    /\r\n2,4,.*\r\n12,100,.*,199.4,.*,65.9,1.23,3x3,rows\r\n$/,
  );
  assert.equal(
    (await save("Download SVG")).match(
      /^<svg xmlns|<polyline|3×3 boards, toward the Rows/g,
    ).length,
    5,
  );
  await lab.field("Size to measure").selectOption("3x2");
  await lab.field("Lengths").fill("20-24");
  await lab.press("Compare");
  await lab.page.getByText(/Done: 2 lengths.*more than 21 moves/).waitFor();
  await lab.field("How many of each").fill("many");
  await lab.press("Compare");
  await lab.page.getByText("must be a whole number").waitFor();
});

test("a worksheet has a seed's boards and their answers, and alone is printed", async (t) => {
  const lab = await open(t, { url });
  await lab.press("Worksheet");
  const answers = lab.page.locator(".paper").nth(1).locator("li");
  await answers.first().waitFor();
  const boards = await generate({ length: 6, count: 6, seed: 1 });
  for (const [at, text] of (
    await answers.locator("p:first-child").allTextContents()
  ).entries()) {
    assert.ok(boards[at].apply(text.replace("Tiles:", "")).isSolved());
  }
  await lab.page.emulateMedia({ media: "print" });
  assert.deepEqual(
    [await lab.page.locator("#watch").isVisible(), await answers.count()],
    [false, 6],
  );
  await lab.page.emulateMedia({ media: "screen" });
  await lab.field("Goal to print").selectOption("snake");
  assert.ok(await lab.page.locator("#print").isHidden());
  await lab.field("Length").fill("31");
  await lab.press("Worksheet");
  await lab.page.getByText("only 2 boards of length 31").waitFor();
});

test("a new goal brings a board that reaches it, and a labelled goal may come first", async (t) => {
  const lab = await open(t, { url: `${url}#pace=full` });
  await lab.field("Goal").selectOption("spiral");
  await lab.until(
    (old) => document.getElementById("board").value !== old,
    BOARD,
  );
  await lab.says("Press Step");
  await lab.press("Run");
  await lab.says("8 moves");
  await lab.field("Board").fill("Goal: 1 2/3 0\nStart: 1 2/0 3");
  await lab.press("Run");
  await lab.says("Slide 3.");
});

test("the wheel over the tree scrolls the page", async (t) => {
  const lab = await open(t, { url });
  await lab.page.locator("#tree").hover();
  await lab.page.mouse.wheel(0, 300);
  await lab.until(() => scrollY > 100);
});

test("Mark judges estimates, and marks answers to download", async (t) => {
  const lab = await open(t, { url });
  const save = async (name) => {
    const [file] = await Promise.all([
      lab.page.waitForEvent("download"),
      lab.press(name),
    ]);
    return readFileSync(await file.path(), "utf8");
  };
  const all = (await save("All boards")).replace(
    "distance",
    "distance,estimate",
  );
  await lab.upload("File to mark", "h.csv", all.replace(/,(\d+)$/gm, ",$1,2"));
  await lab.page
    .locator('#verdict[data-admissible="false"]')
    .waitFor({ timeout: 120_000 });
  assert.equal(await lab.page.locator("#plot .too-high").count(), 2);
  await assertAccessible(lab);
  await lab.upload(
    "File to mark",
    "a.csv",
    "name;board;moves\n<b>;1 2/0 3;L\n\n=x;1 2/0 3;U\n",
  );
  await lab.page
    .getByText("2 answers, toward the goal rows: 1 right")
    .waitFor();
  assert.match(
    await save("Download marks"),
    /\n<b>;1 2\/0 3;L;true;1;1;;tile\n;+\n'=x;.*;false;/,
  );
  await lab.upload("File to mark", "b.csv", "name,grade\n");
  await lab.alerts("b.csv: It needs a header row");
});

for (const [width, height, colorScheme] of [
  [1280, 720, "light"],
  [320, 568, "dark"],
]) {
  test(`at ${width}x${height} the lab fits, and is accessible`, async (t) => {
    const lab = await open(t, {
      url: `${url}#lengths=2-4`,
      viewport: { width, height },
      colorScheme,
    });
    await lab.press("Step", "Step");
    if (width > 900) assert.ok(await lab.sees(lab.page.locator("#canvas")));
    await lab.press("Compare", "Worksheet");
    await lab.page.locator(".paper").first().waitFor();
    await assertAccessible(lab);
    assert.equal(
      await lab.page.evaluate(() => document.documentElement.scrollWidth),
      width,
    );
  });
}
