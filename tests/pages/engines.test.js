// The main jobs in Firefox and WebKit. The other files cover Chromium.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { solve } from "rearrange";
import { Key } from "selenium-webdriver";
import { startFirefox } from "./engines/firefox.js";
import { startHost } from "./engines/host.js";
import { eventually, Tab } from "./engines/tab.js";
import { startWebKit, whyNoWebKit } from "./engines/webkit.js";

const SOLVED = "1 2 3/4 5 6/7 8 0";
const ARROWS = {
  U: Key.ARROW_UP,
  D: Key.ARROW_DOWN,
  L: Key.ARROW_LEFT,
  R: Key.ARROW_RIGHT,
};
/** Selenium waits for ever for a browser that has hung, so each job has a limit. */
const HUNG_MS = 300_000;

const JOBS = {
  async "the classic game is loaded, shuffled and won"(tab, { url }) {
    await tab.visit(`${url}game.html`);
    await tab.count("#board [data-placeholder]", 9);
    await tab.press("Load Puzzle");
    await tab.has(SOLVED, 0);
    await tab.tile(8);
    await tab.has("1 2 3/4 5 6/7 0 8", 1);
    await tab.press("Load Puzzle");
    await tab.fill("Number of steps to shuffle", "3");
    await tab.fill("Background color", "skyblue");
    await tab.press("Shuffle");
    await tab.expect(
      () =>
        getComputedStyle(document.getElementById("wrapper")).backgroundColor,
      "rgb(135, 206, 235)",
    );
    await tab.count('#board[aria-busy="false"]', 1);
    assert.equal(await finish(tab), 3);
    await tab.has(SOLVED, 3);
    await tab.shows('[role="status"]', /Solved/);
  },

  async "a screenshot of the game is read, and its steps are shown"(
    tab,
    { url },
    t,
  ) {
    await tab.visit(`${url}game.html#board=3x3:4,1,3,7,0,6,5,2,8`);
    await tab.has("4 1 3/7 0 6/5 2 8", 0);
    const folder = mkdtempSync(join(tmpdir(), "rearrange-"));
    t.after(() => rmSync(folder, { recursive: true }));
    await eventually(async () =>
      assert.ok(new Set(await tab.colors()).size > 3),
    );
    writeFileSync(
      join(folder, "shot.png"),
      await tab.driver.takeScreenshot(),
      "base64",
    );
    await tab.visit(`${url}solve.html`);
    await tab.count('body[data-stage="empty"]', 1);
    await tab.upload("Photo of the puzzle", join(folder, "shot.png"));
    await tab.count(
      '#entry[data-board="4 1 3/7 0 6/5 2 8"] [data-face="picture"]',
      1,
    );
    await tab.press("Show steps");
    await tab.count('#follow[data-step="0"]', 1);
  },

  async "a photo stands upright on the tiles, and is kept"(tab, { url }, t) {
    await tab.visit(`${url}game.html#board=2x2:1,2,0,3`);
    await tab.tile(3);
    await tab.unfold();
    await tab.upload("Picture", await sidewaysPhoto(tab, t));
    const expectPhoto = async () => {
      await tab.count('body[data-look="own"]', 1);
      await eventually(async () =>
        assert.deepEqual((await tab.colors()).slice(0, 3), [
          "#00f",
          "#f00",
          "#ff0",
        ]),
      );
    };
    await expectPhoto();
    await tab.visit();
    await expectPhoto();
  },

  async "a photo of fine grain has alike tiles"(tab, { url }, t) {
    await tab.visit(`${url}game.html#board=3x3:1,2,3,4,5,6,7,0,8`);
    await tab.unfold();
    const address = await tab.driver.executeScript(() => {
      const canvas = document.createElement("canvas");
      Object.assign(canvas, { width: 1200, height: 1200 });
      const context = canvas.getContext("2d");
      for (let at = 0, seed = 1; at < 160_000; at++) {
        seed = (seed * 48271) % 2147483647;
        context.fillStyle = seed & 256 ? "#fff" : "#000";
        context.fillRect((at % 400) * 3, Math.floor(at / 400) * 3, 3, 3);
      }
      return canvas.toDataURL();
    });
    await tab.upload(
      "Picture",
      saved(t, "grain.png", Buffer.from(address.split(",")[1], "base64")),
    );
    await tab.shows('[role="status"]', /look alike/);
  },

  async "a taught game is won, and opens as a challenge"(tab, { url }) {
    await tab.visit(`${url}game.html#board=3x3:1,2,3,4,5,6,0,7,8&view=play`);
    await tab.press("Teach me");
    await tab.count('#board [data-tile="7"][data-hint]', 1);
    await tab.tile(8);
    await tab.count('#win[data-stars="1"]', 1);
    await tab.press("Share");
    await tab.count("#share[open]", 1);
    const link = await tab.driver.executeScript(
      () => document.getElementById("share-link").value,
    );
    await tab.visit(`${url}index.html`);
    await tab.visit(link);
    await tab.count('#challenge[data-moves="2"]', 1);
  },

  async "a hint marks the best tile, and Solve finishes"(tab, { url }) {
    await tab.visit(`${url}game.html#board=3x3:1,2,3,4,0,6,7,5,8`);
    await tab.press("Hint");
    await tab.count('#board [data-tile="5"][data-hint]', 1);
    await tab.shows('[role="status"]', /proved shortest/);
    await tab.press("Solve");
    await tab.has(SOLVED, 2);
  },

  async "a game resumes after a reload, with its history"(tab, { url }) {
    await tab.visit(`${url}game.html#board=3x3:4,1,3,7,0,6,5,2,8`);
    await tab.tile(1);
    await tab.keys(Key.ARROW_RIGHT);
    await tab.has("0 4 3/7 1 6/5 2 8", 2);
    await tab.visit();
    await tab.has("0 4 3/7 1 6/5 2 8", 2);
    await tab.press("Undo");
    await eventually(async () =>
      assert.equal(await tab.board(), "4 0 3/7 1 6/5 2 8"),
    );
  },

  async "a timed solve is listed, kept and reviewed"(tab, { url }) {
    await tab.visit(`${url}game.html#view=speed`);
    await tab.press("Scramble");
    await tab.count("#board [data-tile]", 8);
    const moves = await finish(tab);
    const listed = `#results [data-moves="${moves}"][data-ms]`;
    await tab.unfold();
    await tab.count(listed, 1);
    await tab.visit();
    await tab.unfold();
    await tab.count(listed, 1);
    await tab.click("#results button", "Review");
    await tab.count(`#review[data-shortest="${moves}"]`, 1);
    await tab.count("[data-mistake]", 0);
  },

  async "after the home page alone, it plays with its host gone"(tab, host) {
    await tab.visit(`${host.url}index.html`);
    await tab.expect(
      () => navigator.serviceWorker.controller?.state,
      "activated",
    );
    host.stop();
    await tab.visit(`${host.url}game.html#board=2x2:1,2,0,3`);
    await tab.press("Hint");
    await tab.count('#board [data-tile="3"][data-hint]', 1);
  },

  async "the playground passes its assertions, and deals"(tab, { url }) {
    await tab.visit(`${url}main.html`);
    await tab.count("#assertions .passed", 7);
    await tab.press("Draw a card");
    await tab.count('#hand-cards [aria-label="King of Clubs"]', 1);
  },

  async "the element is defined, without an error"(tab, { url }) {
    await tab.visit(`${url}element.html`);
    await tab.count("#example:defined", 1);
  },

  async "the lab steps a search, and compares"(tab, { url }) {
    await tab.visit(`${url}lab.html#lengths=2-4`);
    await tab.press("Step");
    await tab.count("#tree .node", 3);
    await tab.press("Compare");
    await tab.count("#table-rows tr", 3);
  },
};

testEngine("Firefox", startFirefox);
testEngine("WebKit", startWebKit, whyNoWebKit());

/** Runs every job in an engine, each on a new host, and fails on any page error. */
function testEngine(engine, start, excuse) {
  const skip = excuse && `${engine} is NOT tested: ${excuse}`;
  test(`the main jobs in ${engine}`, { skip }, async (t) => {
    const driver = await start();
    t.after(() => driver.quit());
    await driver.manage().window().setRect({ width: 1280, height: 940 });
    const version = (await driver.getCapabilities()).getBrowserVersion();
    t.diagnostic(`${engine} ${version}`);
    for (const [name, job] of Object.entries(JOBS)) {
      await t.test(`${engine}: ${name}`, { timeout: HUNG_MS }, async (t) => {
        const host = await startHost();
        t.after(host.stop);
        await job(new Tab(driver), host, t);
        assert.equal(
          await driver.executeScript(() => sessionStorage.faults),
          "",
        );
      });
    }
  });
}

/** Plays a shortest solution by the arrow keys, and gives its length. */
async function finish(tab) {
  const { moves } = await solve(await tab.board(), { timeLimitMs: Infinity });
  await tab.keys(...moves.map((move) => ARROWS[move.direction]));
  return moves.length;
}

/** Writes a JPEG in four colours, whose EXIF data asks for a quarter turn. */
async function sidewaysPhoto(tab, t) {
  const address = await tab.driver.executeScript(() => {
    const canvas = document.createElement("canvas");
    Object.assign(canvas, { width: 3000, height: 2000 });
    const context = canvas.getContext("2d");
    ["#f00", "#0f0", "#00f", "#ff0"].forEach((color, at) => {
      context.fillStyle = color;
      context.fillRect((at % 2) * 1500, (at >> 1) * 1000, 1500, 1000);
    });
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  const exif = Buffer.from(
    "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000",
    "hex",
  );
  const parts = [jpeg.subarray(0, 2), exif, jpeg.subarray(2)];
  return saved(t, "photo.jpg", Buffer.concat(parts));
}

/** Writes a file that lasts as long as a test, and gives its path. */
function saved(t, name, bytes) {
  const folder = mkdtempSync(join(tmpdir(), "rearrange-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const path = join(folder, name);
  writeFileSync(path, bytes);
  return path;
}
