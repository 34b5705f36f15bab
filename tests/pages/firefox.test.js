import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { siteServer } from "../../bin/site.js";
import { listen } from "../../scripts/browser.js";
import { findProgram } from "../../scripts/programs.js";

// Playwright drives only its own build of Firefox.
test("Firefox loads, moves, hints, takes a picture and resumes", async (t) => {
  const executablePath = findProgram("firefox");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${await listen(siteServer(resolve("site")))}game.html`);
  await page.waitForSelector("#panel:not([inert])");
  await page.click("#load");
  await page.click('[data-tile="8"]');
  await page.click("#hint");
  await page.waitForSelector('[data-tile="8"][data-hint]');
  await (await page.$("#picture")).uploadFile(resolve("tiles/icon-512.png"));
  await page.waitForSelector('body[data-look="own"]');
  await page.reload();
  await page.waitForSelector('body[data-look="own"] #panel:not([inert])');
  const state = await page.evaluate(() => [
    `${TileArray}`,
    document.getElementById("moves").textContent,
  ]);
  assert.deepEqual(state, ["1,2,3,4,5,6,7,0,8", "1"]);
});
