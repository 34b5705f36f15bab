// A page that cannot start, or cannot go on, says why and offers Reload.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, open, site } from "./support.js";

/** Presses Reload, and waits for the game. */
async function reload(player) {
  await Promise.all([player.page.waitForEvent("load"), player.press("Reload")]);
  await player.until(() => window.moveImage);
}

test("a panic is logged with its message, and Reload is offered", async (t) => {
  const player = await open(t, { url: "about:blank" });
  const withoutPace = async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/html",
      body: html.replace('id="pace"', ""),
    });
  };
  await player.page.route("**/game.html", withoutPace, { times: 1 });
  await player.page.goto(`${site}game.html`);
  await player.alerts("Something went wrong");
  await assertAccessible(player);
  await reload(player);
  assert.match(
    player.faults.splice(0)[0],
    /panicked at.*The page has no #pace/s,
  );
});

test("an exception that stops the app in mid-game loses no move", async (t) => {
  const player = await open(t, { board: "1 2 3/4 0 6/7 5 8" });
  await player.page.evaluate(() => {
    Element.prototype.getAttribute = () => {
      throw new Error("An extension broke the page.");
    };
  });
  await player.keys("w");
  await player.alerts("Something went wrong");
  await player.keys("Escape");
  await reload(player);
  assert.deepEqual(await player.state(), ["1 2 3/4 5 6/7 0 8", 1]);
  assert.match(`${player.faults.splice(0)}`, /An extension broke the page/);
});

test("an error in someone else's script leaves the game alone", async (t) => {
  const player = await open(t, { board: "1 2 3/4 0 6/7 5 8" });
  await player.page.evaluate(async () => {
    reportError(new Error("Not ours."));
    await new Promise((done) => setTimeout(done));
  });
  await player.keys("w");
  assert.equal((await player.state())[1], 1);
  assert.deepEqual(player.faults.splice(0), ["Not ours."]);
});

test("a failed download keeps the link, for Reload to open", async (t) => {
  const player = await open(t, { url: "about:blank" });
  await player.page.route("**/app.wasm", (route) => route.abort(), {
    times: 1,
  });
  await player.page.goto(`${site}game.html#board=2x2:1,2,0,3`);
  await player.alerts("check the connection");
  await reload(player);
  assert.equal(await player.board(), "1 2/0 3");
  assert.ok(player.faults.splice(0).length > 0);
});

for (const page of ["index.html", "game.html"]) {
  test(`without WebAssembly, ${page} says so`, async (t) => {
    const before = () => delete window.WebAssembly;
    const player = await open(t, { url: "about:blank", before });
    await player.page.goto(site + page);
    await player.alerts(/needs WebAssembly.*Lockdown Mode/);
    assert.match(`${player.faults.splice(0)}`, /WebAssembly is not defined/);
  });
}
