// Copies the built site into `site/`, for any static host.

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, siteFiles } from "../bin/site.js";

const folder = join(ROOT, "site");
rmSync(folder, { recursive: true, force: true });
for (const path of [...siteFiles(ROOT), "LICENSE"]) {
  cpSync(join(ROOT, path), join(folder, path));
}
console.log("The site is in site/.");
