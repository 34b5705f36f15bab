// A first visit over a slow network, on a slow processor.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { siteFiles } from "../bin/site.js";
import { listen } from "../scripts/browser.js";
import { inNewProfile, quantile, report } from "./support.js";

const CHALLENGE = readFileSync("tests/data/v2/challenge.txt", "utf8").trim();
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 0.75e6 / 8,
};
const host = await listen(gzipServer("site"));

for (const [name, fragment] of [
  ["Classic", ""],
  ["Play", "#new=4x4"],
  ["Speed", "#view=speed"],
  ["the daily puzzle", "#daily"],
  ["a challenge", CHALLENGE],
]) {
  const visits = [];
  for (let round = 0; round < 3; round++)
    visits.push(
      await inNewProfile("tiles/icon.svg", (page) => visit(page, fragment)),
    );
  const median = (key) =>
    quantile(
      visits.map((one) => one[key]),
      0.5,
    );
  report(
    `${name}: until playable`,
    median("playable") / 1000,
    "s",
    "at most 3.5",
  );
  report("  until the page is drawn", median("drawn") / 1000, "s");
  report("  downloaded by then, gzipped", median("bytes") / 1000, "KB");
}

/** Opens the game, and notes when it is drawn and when it can be played. */
async function visit(page, fragment) {
  await page.addInitScript(() =>
    Object.defineProperty(window, "moveImage", {
      set() {
        requestAnimationFrame(() =>
          Object.assign(window, { playable: performance.now() }),
        );
      },
    }),
  );
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(`${host}game.html${fragment}`);
  await page.waitForFunction(() => window.playable);
  return page.evaluate(() => ({
    playable,
    drawn: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    bytes: performance
      .getEntries()
      .filter((entry) => entry.responseEnd < playable)
      .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
  }));
}

/** Makes a server that sends a folder's files gzipped, as hosts do. */
function gzipServer(root) {
  const zip = (path) => [`/${path}`, gzipSync(readFileSync(`${root}/${path}`))];
  const files = new Map(siteFiles(root).map(zip));
  return createServer(({ url }, response) => {
    if (!files.has(url)) return response.writeHead(404).end();
    const type = TYPES[extname(url)] ?? "application/octet-stream";
    response
      .writeHead(200, { "content-type": type, "content-encoding": "gzip" })
      .end(files.get(url));
  });
}
