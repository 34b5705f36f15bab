// Makes the docs' pictures, the one for links, and the icons that phones need as PNG.

import { solve } from "rearrange";
import { ROOT, siteServer } from "../bin/site.js";
import { launchChromium, listen } from "./browser.js";
import { writeMethodFigures } from "./method-figures.js";

process.chdir(ROOT);
writeMethodFigures();
const site = await listen(siteServer(ROOT));
const browser = await launchChromium();
const viewport = { width: 360, height: 700 };
const page = await browser.newPage({ viewport, reducedMotion: "reduce" });

await page.goto(`${site}index.html`, { waitUntil: "networkidle" });
const screens = [await page.screenshot()];
await page.goto(
  `${site}game.html#board=4x4:1,2,3,4,5,6,11,9,13,7,0,12,10,8,14,15&view=play`,
);
await press("Teach me");
await page.locator("[data-hint]").waitFor();
screens.push(await page.screenshot());
await press("Teach me");
await page.goto(`${site}game.html#level=5`);
await solveByKeys(page, 900);
await page.locator("#win[data-stars]").waitFor();
screens.push(await page.screenshot());
await writeSideBySide(screens, "docs/screenshot.png");

await page.goto(`${site}game.html#new=4x4&drawing=lake`, {
  waitUntil: "networkidle",
});
await page.waitForTimeout(500);
const mixed = await page.screenshot();
await page.goto(`${site}solve.html`);
await page.setInputFiles("#photo", {
  name: "a.png",
  mimeType: "image/png",
  buffer: mixed,
});
await page.locator('#entry[data-board][aria-busy="false"]').waitFor();
await page.waitForTimeout(500);
const checked = await page.screenshot();
await press("Show steps");
await page.locator("#follow[data-step]").waitFor();
await writeSideBySide(
  [mixed, checked, await page.screenshot()],
  "docs/solve.png",
);

const banner = await browser.newPage({
  viewport: { width: 1200, height: 630 },
});
await banner.goto(`${site}game.html#level=20`, { waitUntil: "networkidle" });
await banner.screenshot({ path: "docs/link-preview.jpg", quality: 85 });

const wide = await browser.newPage({
  viewport: { width: 1280, height: 720 },
  deviceScaleFactor: 0.75,
});
await wide.goto(`${site}lab.html`);
for (let step = 0; step < 2; step++) await wide.click("#step");
await wide.screenshot({ path: "docs/lab.png" });
await wide.setViewportSize({ width: 1040, height: 500 });
await wide.goto(`${site}element.html`, { waitUntil: "networkidle" });
await wide.locator("main").screenshot({ path: "docs/element.png" });

await wide.setViewportSize({ width: 1366, height: 768 });
await wide.goto(`${site}game.html#view=speed`);
await wide.click('[data-side="4"]');
for (let result = 0; result < 12; result++) {
  await solveByKeys(wide, 30);
  await wide.keyboard.press("Space");
}
await wide.getByRole("button", { name: "Scramble" }).click();
await wide.screenshot({ path: "docs/speed.png" });

for (const side of [192, 512]) {
  await page.setViewportSize({ width: side, height: side });
  await page.goto(`${site}tiles/icon.svg`);
  await page.locator("svg").evaluate((svg) => {
    for (const name of ["width", "height"]) svg.setAttribute(name, "100%");
  });
  await page.screenshot({ path: `tiles/icon-${side}.png` });
}
await browser.close();

/** Has the solver play a page's board by keys, with so many milliseconds for each.
 * @param {import("playwright-core").Page} game
 * @param {number} delay
 */
async function solveByKeys(game, delay) {
  const rows = await game.evaluate(() => Reflect.get(window, "TileArray"));
  for (const { direction } of (await solve(rows)).moves) {
    await game.keyboard.press("wsad"["UDLR".indexOf(direction)], { delay });
  }
}

/** Presses a button.
 * @param {string} name
 */
function press(name) {
  return page.getByRole("button", { name }).click();
}

/** Writes a phone's screens as one picture.
 * @param {Buffer[]} screens
 * @param {string} path
 */
async function writeSideBySide(screens, path) {
  const sheet = await browser.newPage({
    viewport: { width: 1128, height: 716 },
  });
  const images = screens.map(
    (png) =>
      `<img style="margin:8px;border-radius:20px" src="data:image/png;base64,${png.toString("base64")}">`,
  );
  await sheet.setContent(
    `<body style="display:flex;margin:0">${images.join("")}`,
  );
  await sheet.screenshot({ path, omitBackground: true });
}
