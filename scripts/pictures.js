// Makes the README's screenshot, and the icons that phones need as PNG.

import { ROOT, siteServer } from "../bin/site.js";
import { launchChromium, listen } from "./browser.js";

process.chdir(ROOT);
const site = await listen(siteServer(ROOT));
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1120, height: 700 } });

await page.goto(
  `${site}game.html#board=4x4:1,2,3,4,5,6,7,8,13,9,0,11,10,14,15,12`,
);
await page.getByRole("button", { name: "Hint" }).click();
await page.locator("[data-hint]").waitFor();
await page.screenshot({ path: "docs/screenshot.png" });

for (const side of [192, 512]) {
  await page.setViewportSize({ width: side, height: side });
  await page.goto(`${site}tiles/icon.svg`);
  await page.locator("svg").evaluate((svg) => {
    for (const name of ["width", "height"]) svg.setAttribute(name, "100%");
  });
  await page.screenshot({ path: `tiles/icon-${side}.png` });
}
await browser.close();
