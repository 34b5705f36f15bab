// Opens the pages of `site/` in Chromium, served from a folder of a host.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";
import axe from "axe-core";
import { solve } from "rearrange";
import sirv from "sirv";
import { launchChromium, listen } from "../../scripts/browser.js";

export const site = await serve("site");
const browser = await launchChromium();
after(() => browser.close());

/** Serves a folder as any static host would, and gives its address. The host goes
 * down if the folder is deleted. */
export async function serve(folder) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    request.url = request.url.replace(/^\/some\/folder/, "");
    if (existsSync(folder)) files(request, response);
    else request.socket.destroy();
  });
  return `${await listen(server)}some/folder/`;
}

/** Opens a page in a new profile, and fails the test on any error in it. */
export async function open(
  t,
  { url = `${site}game.html`, board, before, ...options } = {},
) {
  const context = await browser.newContext({
    serviceWorkers: "block",
    ...options,
  });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on(
    "console",
    (line) => line.type() === "error" && faults.push(line.text()),
  );
  context.on("request", (request) => {
    if (!/^(blob:|file:|http:\/\/127\.0\.0\.1)/.test(request.url()))
      faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30_000));
  if (before) await context.addInitScript(before);
  const player = await new Player(await context.newPage(), faults).visit(url);
  if (board) await player.setBoard(board);
  return player;
}

/** Asserts that axe finds nothing in the page as it stands. */
export async function assertAccessible({ page }) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`,
    ),
    [],
  );
}

/** A page, handled by its labels and hooks. */
export class Player {
  constructor(page, faults) {
    Object.assign(this, { page, faults });
  }

  /** Goes to an address, or reloads, and waits until a game there is ready. */
  async visit(url) {
    await (url ? this.page.goto(url) : this.page.reload());
    if (this.page.url().includes("game.html"))
      await this.until(() => window.moveImage);
    return this;
  }

  /** Opens another tab on the same address. */
  async newTab() {
    return new Player(await this.page.context().newPage()).visit(
      this.page.url(),
    );
  }

  /** Waits for a condition in the page. */
  until(condition, argument) {
    return this.page.waitForFunction(condition, argument);
  }

  /** Waits for a condition that the page works out asynchronously. */
  async eventually(condition, limitMs = 30_000) {
    const end = Date.now() + limitMs;
    while (!(await this.page.evaluate(condition))) {
      assert.ok(Date.now() < end, `It never held that ${condition}`);
      await this.page.waitForTimeout(200);
    }
  }

  /** Finds a button by its name. */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  /** Finds a control by its label. */
  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  /** Finds a tile. */
  tile(number) {
    return this.page.locator(`#board button[data-tile="${number}"]`);
  }

  /** Presses buttons. */
  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Presses keys. */
  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Opens every folded section, or in Play the sheet. */
  async unfold() {
    const sheet = this.page.locator("#open-sheet:visible");
    if (await sheet.count()) await sheet.click();
    await this.page.locator("details").evaluateAll((all) => {
      for (const section of all) section.open = true;
    });
    return this;
  }

  /** Gives a file input a file. */
  upload(label, name, contents, mimeType = "") {
    return this.field(label).setInputFiles({
      name,
      mimeType,
      buffer: Buffer.from(contents),
    });
  }

  /** Starts a game through the console. */
  setBoard(text) {
    return this.page.evaluate(
      (rows) => {
        window.TileArray = rows;
        window.loadImagesFromArray();
      },
      text.split("/").map((row) => row.split(" ").map(Number)),
    );
  }

  /** Reads the board, and checks that the table and `TileArray` agree. */
  async board() {
    const [drawn, array] = await this.page
      .locator("#board")
      .evaluate((table) => {
        const cell = (td) =>
          [...td.querySelectorAll("[data-tile]")]
            .map((tile) => tile.dataset.tile)
            .join() || 0;
        const text = (rows) => rows.map((row) => row.join(" ")).join("/");
        return [
          text([...table.rows].map((row) => [...row.cells].map(cell))),
          text(window.TileArray),
        ];
      });
    assert.equal(drawn, array);
    return drawn;
  }

  /** Waits for a board. */
  shows(text) {
    return this.until(
      (text) => TileArray.map((row) => row.join(" ")).join("/") === text,
      text,
    );
  }

  /** Follows a link by its name, and waits for the page. */
  async follow(name) {
    await this.page.getByRole("link", { name, exact: true }).click();
    await this.until(
      () => !location.pathname.endsWith("game.html") || window.moveImage,
    );
  }

  /** Reads the board and the count. */
  async state() {
    return [await this.board(), Number(await this.page.textContent("#moves"))];
  }

  /** Waits until no shuffle or solution is being found or played. */
  rest() {
    return this.page.locator('#board[aria-busy="false"]').waitFor();
  }

  /** Waits for an alert. */
  alerts(hasText) {
    return this.page.getByRole("alert").filter({ hasText }).waitFor();
  }

  /** Waits for a status. */
  says(hasText) {
    return this.page.getByRole("status").filter({ hasText }).waitFor();
  }

  /** Plays a shortest solution, or its first moves, by arrow keys. */
  async finish(count = Infinity, goal = "rows") {
    const keys = {
      U: "ArrowUp",
      D: "ArrowDown",
      L: "ArrowLeft",
      R: "ArrowRight",
    };
    const { moves } = await solve(await this.board(), { goal });
    await this.page.locator("#board").focus();
    await this.keys(
      ...moves.slice(0, count).map((move) => keys[move.direction]),
    );
    return moves.length;
  }

  /** Says whether an element is on the screen, with nothing over its ends. */
  sees(locator) {
    return locator.evaluate((element) => {
      const { x, width, top, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) =>
        element.contains(document.elementFromPoint(x + width / 2, y)),
      );
    });
  }

  /** Gives the middle of a square. */
  async middle(square) {
    const box = await this.page.locator("#board td").nth(square).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  /** Reads the colours that the screen shows at some points. */
  async colors(points) {
    const shot = await this.page.screenshot({ animations: "disabled" });
    return this.page.evaluate(
      async ([base64, points]) => {
        const bytes = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
        const image = await createImageBitmap(new Blob([bytes]));
        const canvas = new OffscreenCanvas(
          image.width,
          image.height,
        ).getContext("2d");
        canvas.drawImage(image, 0, 0);
        return points.map(([x, y]) =>
          [...canvas.getImageData(x, y, 1, 1).data].slice(0, 3),
        );
      },
      [shot.toString("base64"), points],
    );
  }

  /** Writes entries of an object store, and reads the store's keys. */
  objectStore(name, entries = {}) {
    return this.page.evaluate(
      async ([name, entries]) => {
        const done = (request) =>
          new Promise((resolve) =>
            request.addEventListener("success", () => resolve(request.result)),
          );
        const opening = indexedDB.open("rearrange");
        // A database that is not there yet is made as version 1 made it.
        opening.onupgradeneeded = () => {
          for (const store of ["pictures", "results", "tables"])
            opening.result.createObjectStore(store);
        };
        const database = await done(opening);
        const store = database.transaction(name, "readwrite").objectStore(name);
        for (const [key, value] of Object.entries(entries)) {
          if (value.jpeg)
            value.jpeg = Uint8Array.from(atob(value.jpeg), (c) =>
              c.charCodeAt(0),
            ).buffer;
          store.put(value, key);
        }
        const keys = await done(store.getAllKeys());
        await new Promise((resolve) =>
          store.transaction.addEventListener("complete", resolve),
        );
        database.close();
        return keys;
      },
      [name, entries],
    );
  }
}
