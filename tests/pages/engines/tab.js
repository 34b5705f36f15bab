// A page in any engine, handled by its labels and hooks.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a busy machine. Only a failing test waits so long. */
const PATIENCE_MS = 60_000;

export class Tab {
  constructor(driver) {
    this.driver = driver;
  }

  /** Goes to an address, or reloads, and waits until a game there is ready. */
  async visit(url) {
    await (url ? this.driver.visit(url) : this.driver.reload());
    await this.expect(
      () => !location.pathname.endsWith("game.html") || "moveImage" in window,
      true,
    );
  }

  /** Waits until a script in the page gives a value. */
  expect(script, expected, ...values) {
    return eventually(async () =>
      assert.deepEqual(await this.driver.run(script, ...values), expected),
    );
  }

  /** Waits for so many matches of a selector. */
  count(selector, expected) {
    const count = (selector) => document.querySelectorAll(selector).length;
    return this.expect(count, expected, selector);
  }

  /** Waits until what matches a selector holds some text. */
  shows(selector, pattern) {
    const read = (selector) =>
      [...document.querySelectorAll(selector)]
        .map((element) => element.textContent)
        .join("\n");
    return eventually(async () =>
      assert.match(await this.driver.run(read, selector), pattern),
    );
  }

  /** Waits until the table and `TileArray` hold a board, after so many moves. */
  has(board, moves) {
    return this.expect(readGame, [board, board, moves]);
  }

  /** Reads the board. */
  async board() {
    return (await this.driver.run(readGame))[0];
  }

  /** Opens every folded section. */
  unfold() {
    return this.driver.run(() => {
      for (const section of document.querySelectorAll("details"))
        section.open = true;
    });
  }

  /** Waits for a control that can be used, with a name if one is given. */
  async find(selector, name = null) {
    await eventually(async () => {
      const isThere = await this.driver.run(findControl, selector, name, true);
      assert.ok(isThere, `There is no ${selector} named ${name}.`);
    });
    return this.driver.element(findControl, selector, name, false);
  }

  /** Presses a button. */
  async press(name) {
    await this.driver.click(await this.find("button", name));
  }

  /** Clicks a tile. */
  async tile(number) {
    await this.driver.click(await this.find(`#board [data-tile="${number}"]`));
  }

  /** Types over what a field holds. */
  async fill(label, text) {
    const field = await this.find("input, textarea", label);
    await this.driver.run((field) => {
      field.value = "";
    }, field);
    await this.driver.type(field, text);
  }

  /** Gives a file input a file. */
  async upload(label, path) {
    await this.driver.upload(await this.find("input", label), path);
  }

  /** Presses keys, with the focus on the board. */
  async keys(...names) {
    await this.driver.run(() => document.getElementById("board").focus());
    for (const name of names) await this.driver.key(name);
  }

  /** Names the colour that the screen shows at the middle of each square. */
  async colors() {
    await this.driver.run(() =>
      document.getElementById("board").scrollIntoView({ block: "nearest" }),
    );
    return this.driver.run(readColors, await this.driver.screenshot());
  }
}

/** Repeats a check until it stops throwing. */
export async function eventually(check) {
  const end = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
      await sleep(100);
    }
  }
}

/** In a page: finds a control and scrolls to it, or only says if there is one. */
function findControl(selector, name, onlyAsk) {
  const names = (control) =>
    [control, ...(control.labels ?? [])].map(
      (part) => part.getAttribute("aria-label") ?? part.textContent.trim(),
    );
  const control = [...document.querySelectorAll(selector)].find(
    (control) =>
      control.getClientRects().length > 0 &&
      !control.closest("[inert], :disabled") &&
      (name === null || names(control).includes(name)),
  );
  control?.scrollIntoView({ block: "nearest", behavior: "instant" });
  // A click at a tile that is still sliding would miss it.
  const isStill = control?.getAnimations().length === 0;
  return onlyAsk ? isStill : control;
}

/** In a page: gives the board as drawn, as `TileArray` has it, and the count. */
function readGame() {
  const text = (rows) => rows.map((row) => row.join(" ")).join("/");
  const tile = (cell) => cell.querySelector("[data-tile]")?.dataset.tile ?? 0;
  const { rows } = document.getElementById("board");
  return [
    text([...rows].map((row) => [...row.cells].map(tile))),
    text(window.TileArray),
    Number(document.getElementById("moves").textContent),
  ];
}

/** In a page: gives each square's colour in a screenshot, with a bit a channel. */
async function readColors(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext("2d");
  context.drawImage(image, 0, 0);
  return [...document.querySelectorAll("#board td")].map((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    const { data } = context.getImageData(x + width / 2, y + height / 2, 1, 1);
    const digits = [...data.slice(0, 3)].map((part) => (part > 127 ? "f" : 0));
    return `#${digits.join("")}`;
  });
}
