// A page in Firefox or WebKit. Controls are found by their labels, as a user would.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a busy machine. Only a failing test waits so long. */
const PATIENCE_MS = 60_000;

export class Tab {
  /** Wraps a Selenium `WebDriver`. */
  constructor(driver) {
    this.driver = driver;
  }

  /** Goes to an address, or reloads, and waits until a game there is ready. */
  async visit(url) {
    await (url ? this.driver.get(url) : this.driver.navigate().refresh());
    await this.expect(
      () => !location.pathname.endsWith("game.html") || "moveImage" in window,
      true,
    );
  }

  /** Waits until a script in the page gives a value. */
  expect(script, expected, ...values) {
    return eventually(async () =>
      assert.deepEqual(
        await this.driver.executeScript(script, ...values),
        expected,
      ),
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
      assert.match(await this.driver.executeScript(read, selector), pattern),
    );
  }

  /** Waits until the table and `TileArray` hold a board, after so many moves. */
  has(board, moves) {
    return this.expect(readGame, [board, board, moves]);
  }

  /** Reads the board. */
  async board() {
    return (await this.driver.executeScript(readGame))[0];
  }

  /** Opens every folded section. */
  unfold() {
    return this.driver.executeScript(() => {
      for (const section of document.querySelectorAll("details"))
        section.open = true;
    });
  }

  /** Waits for a control that can be used, with a name if one is given. */
  async find(selector, name = null) {
    await eventually(async () => {
      const isThere = await this.driver.executeScript(
        findControl,
        selector,
        name,
        true,
      );
      assert.ok(isThere, `There is no ${selector} named ${name}.`);
    });
    return this.driver.executeScript(findControl, selector, name, false);
  }

  /** Clicks a control, once it can be used. */
  async click(selector, name) {
    const control = await this.find(selector, name);
    await control.click();
  }

  /** Presses a button. */
  press(name) {
    return this.click("button", name);
  }

  /** Clicks a tile. */
  tile(number) {
    return this.click(`#board [data-tile="${number}"]`);
  }

  /** Types over what a field holds. */
  async fill(label, text) {
    const field = await this.find("input, textarea", label);
    await this.driver.executeScript((field) => {
      field.value = "";
    }, field);
    await field.sendKeys(text);
  }

  /** Gives a file input a file. */
  async upload(label, path) {
    const input = await this.find("input", label);
    await input.sendKeys(path);
  }

  /** Presses some of Selenium's `Key`s, with the focus on the board. */
  async keys(...keys) {
    await this.driver.executeScript(() =>
      document.getElementById("board").focus(),
    );
    for (const key of keys) await this.driver.actions().sendKeys(key).perform();
  }

  /** Names the colour that the screen shows at the middle of each square. */
  async colors() {
    await this.driver.executeScript(() =>
      document.getElementById("board").scrollIntoView({ block: "nearest" }),
    );
    return this.driver.executeScript(
      readColors,
      await this.driver.takeScreenshot(),
    );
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
