// Serves `site/` with one addition: each page notes its own errors.
// WebDriver has no way to report them.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { listen } from "../../../scripts/browser.js";

const SCRIPT = `(${noteFaults})()`;
const HASH = createHash("sha256").update(SCRIPT).digest("base64");

/** Starts a host. Its port is new, so the browser has nothing stored for it. */
export async function startHost() {
  const files = sirv("site", { dev: true });
  const server = createServer((request, response) => {
    const [, page] = request.url.match(/^\/(\w+\.html)$/) ?? [];
    if (!page) return files(request, response);
    response.writeHead(200, {
      "content-type": "text/html",
      "cache-control": "no-store",
    });
    response.end(withScript(readFileSync(`site/${page}`, "utf8")));
  });
  return {
    url: await listen(server),
    stop: () => server.close().closeAllConnections(),
  };
}

/** Adds the script to a page, and lets its policy allow that one script. */
function withScript(html) {
  return html
    .replace("script-src", `script-src 'sha256-${HASH}'`)
    .replace("<title", () => `<script>${SCRIPT}</script><title`);
}

/** In a page: keeps every error where it outlasts a reload. */
function noteFaults() {
  sessionStorage.faults ??= "";
  const note = (fault) => {
    sessionStorage.faults += `${fault}\n`;
  };
  console.error = note;
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) =>
    note(`${event.violatedDirective} refused ${event.blockedURI}`),
  );
}
