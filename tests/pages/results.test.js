// Results against a failing database, slips of the finger, and forged files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openSpeed } from "./play.js";
import { resultsFile, times } from "./results.js";

/** Lets a test break the database: `failing` names the method, or "hang". */
function breakable() {
  for (const [owner, names] of [
    [IDBFactory.prototype, ["open"]],
    [IDBObjectStore.prototype, ["put", "delete", "getAll", "getAllKeys"]],
  ]) {
    for (const name of names) {
      const real = owner[name];
      owner[name] = function (...args) {
        if (sessionStorage.failing === name)
          throw new DOMException("no", "UnknownError");
        if (sessionStorage.failing === "hang" && name === "open")
          return Object.setPrototypeOf(
            new EventTarget(),
            IDBOpenDBRequest.prototype,
          );
        return real.apply(this, args);
      };
    }
  }
}

/** Opens a game that holds results with some times. */
async function holding(t, ms) {
  const player = await openSpeed(t, { before: breakable });
  await player.upload("Import results", "results.json", resultsFile(ms));
  await times(player, ms.length);
  player.fail = (how) =>
    player.page.evaluate(
      (how) => Object.assign(sessionStorage, { failing: how }) && 0,
      how,
    );
  return player;
}

test("a database that does not open or read is no empty list, and is tried again", async (t) => {
  const player = await holding(t, [1000, 2000]);
  player.page.on("download", () => assert.fail("a file was saved"));
  for (const how of ["open", "getAllKeys"]) {
    await player.fail(how);
    await (await player.visit()).unfold();
    await player.alerts("could not be read");
    assert.equal(await player.page.textContent("#attempts"), "–");
    await player.press("Export results");
    await player.alerts("nothing was exported");
    await player.fail("");
    await player.press("Retry");
    await times(player, 2);
    assert.equal(await player.button("Retry").count(), 0);
  }
});

test("a Delete or a Restore that fails says so, and loses nothing", async (t) => {
  const player = await holding(t, [1000, 2000]);
  for (const [button, done, count] of [
    ["Delete", "deleted", 1],
    ["Restore the last one removed", "restored", 2],
  ]) {
    for (const how of ["delete", "put"]) {
      await player.fail(how);
      await player.press(button);
      await player.alerts(`could not be ${done}`);
      assert.doesNotMatch(
        await player.page.textContent("#status"),
        /is deleted|is back/,
      );
    }
    await player.fail("");
    await player.press(button);
    await times(player, count);
  }
});

test("a database that never answers holds up neither a photo nor the game", async (t) => {
  const player = await holding(t, [1000]);
  await player.fail("hang");
  await player.visit();
  await player.upload("Picture", "a.png", readFileSync("tiles/icon-192.png"));
  await player.alerts("blocked or full");
  assert.equal(await player.page.getAttribute("body", "data-look"), "own");
  assert.doesNotMatch(await player.page.textContent("#status"), /Preparing/);
});

test("deleted results come back in turn, after a reload too", async (t) => {
  const player = await holding(
    t,
    Array.from({ length: 30 }, (_, at) => 1000 + at),
  );
  await player.page.setViewportSize({ width: 360, height: 640 });
  for (const left of [29, 28]) {
    await player.press("Delete");
    await times(player, left);
    assert.ok(await player.sees(player.button("Restore the last one removed")));
  }
  await (await player.visit()).unfold();
  for (const [count, newest] of [
    [29, "1028"],
    [30, "1029"],
  ]) {
    await player.press("Restore the last one removed");
    assert.equal((await times(player, count))[0], newest);
  }
  await player
    .button("Restore the last one removed")
    .waitFor({ state: "hidden" });
});

test("results of another size are named, and can be looked at", async (t) => {
  const player = await holding(t, [1000]);
  await player.upload(
    "Import results",
    "results.json",
    readFileSync("tests/data/v1/results.json"),
  );
  await player.says("1 for 3×2 with 2 holes");
  await player.field("Show results of").selectOption("3×2 with 2 holes");
  assert.deepEqual(await times(player, 1), ["DNF"]);
  await player.press("Review");
  await player.page.locator("#review[data-shortest] td").nth(5).waitFor();
});

test("an export is typed as JSON, and the browser is asked to keep results", async (t) => {
  const player = await openSpeed(t);
  await player.page.evaluate(() => {
    navigator.storage.persist = async () =>
      Object.assign(window, { asked: true });
    const make = URL.createObjectURL;
    URL.createObjectURL = (blob) =>
      Object.assign(window, { type: blob.type }) && make(blob);
  });
  await player.press("Scramble");
  await player.finish();
  await player.until(() => window.asked);
  await player.press("Export results");
  await player.says("Exported 1 result.");
  assert.equal(
    await player.page.evaluate(() => window.type),
    "application/json",
  );
});
