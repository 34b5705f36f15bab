// Copies the built site into `site/`, for any static host.
// With SITE_URL, its address there, links to the pages get a picture in chats.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, siteFiles } from "../bin/site.js";

const PREVIEW = "link-preview.jpg";
const { SITE_URL } = process.env;
if (SITE_URL && !(/^https?:\/\//.test(SITE_URL) && URL.canParse(SITE_URL))) {
  console.error(
    `SITE_URL must be an address such as https://example.org/puzzle/, not "${SITE_URL}".`,
  );
  process.exit(2);
}

const folder = join(ROOT, "site");
rmSync(folder, { recursive: true, force: true });
for (const path of [...siteFiles(ROOT), "LICENSE"]) {
  cpSync(join(ROOT, path), join(folder, path));
}
if (SITE_URL) addPreview(SITE_URL.replace(/\/(\w+\.html)?$|$/, "/"));
console.log("The site is in site/.");

/** Names a picture in each page. Chat apps only follow a whole address.
 * @param {string} address
 */
function addPreview(address) {
  cpSync(join(ROOT, "docs", PREVIEW), join(folder, PREVIEW));
  const url = new URL(PREVIEW, address).href.replaceAll("&", "&amp;");
  const tags = `<meta property="og:image" content="${url}">
  <meta name="twitter:card" content="summary_large_image">
  <title`;
  for (const page of siteFiles(ROOT).filter((path) => path.endsWith(".html"))) {
    const html = readFileSync(join(folder, page), "utf8");
    writeFileSync(
      join(folder, page),
      html.replace("<title", () => tags),
    );
  }
}
