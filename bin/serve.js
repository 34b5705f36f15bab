// Serves the pages on this computer: `PORT=8080 rearrange`.

import { ROOT, siteServer } from "./site.js";

const port = process.env.PORT || "8000";

/** Ends the program with a message.
 * @param {string} message
 */
function fail(message) {
  console.error(`rearrange: ${message}`);
  process.exit(1);
}

if (!/^\d+$/.test(port) || Number(port) > 65535) {
  fail(`PORT must be a number from 0 to 65535, not "${port}".`);
}

const server = siteServer(ROOT);
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  fail(
    error.code === "EADDRINUSE"
      ? `port ${port} is in use: set PORT to another.`
      : error.message,
  );
});
server.listen(Number(port), "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (
    server.address()
  );
  console.log(
    `Play at http://127.0.0.1:${address.port}/ (Ctrl+C stops the server)`,
  );
});
