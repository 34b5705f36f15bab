// Challenge links, and the daily puzzle.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { EASY, face, openAt, stars } from "./play.js";
import { open, site } from "./support.js";

const SAMPLE = readFileSync("tests/data/v2/challenge.txt", "utf8").trim();
const CHRISTMAS = "10 12 5 2/11 9 1 13/4 8 14 7/15 6 0 3";

/** Makes a noisy photo, which JPEG can hardly shrink. */
async function noisyPhoto({ page }) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), {
      width: 900,
      height: 600,
    });
    const noise = new ImageData(900, 600);
    noise.data.forEach((_, at) => {
      noise.data[at] =
        at % 4 === 3 ? 255 : (Math.imul(at, at * 2654435761) >>> 13) & 255;
    });
    canvas.getContext("2d").putImageData(noise, 0, 0);
    return canvas.toDataURL();
  });
  return Buffer.from(address.split(",")[1], "base64");
}

/** Waits until the link has changed from another, and gives it. */
async function linkOf(player, old = "") {
  await player.until(
    (old) => document.getElementById("share-link").value !== old,
    old,
  );
  return player.field("Link to share").inputValue();
}

test("a friend sees what to beat, then both scores, and gets no result from it", async (t) => {
  const sender = await openAt(t, EASY, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await (await sender.unfold()).press("Fox");
  await sender.keys("a", "d");
  await sender.finish();
  await sender.press("Share");
  assert.equal(await sender.field("Include my photo").isVisible(), false);
  await sender.press("Copy link");
  await sender.page.getByText("is copied").waitFor();
  const url = await sender.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(url, await linkOf(sender));

  const friend = await open(t, { url });
  await friend.keys("w");
  await friend.visit();
  await friend.page.locator('#challenge[data-moves="6"][data-ms]').waitFor();
  assert.match(await face(friend), /fox/);
  await friend.finish();
  await friend.page
    .getByText(/Your friend: 6 moves.*(fewer moves|both)/)
    .waitFor();
  await friend.press("Watch your friend's game");
  await friend.page.getByText("After move 6 of 6").waitFor();
  await friend.page.getByText(/^Your friend took 6 moves/).waitFor();
  await friend.press("Close", "New game");
  assert.equal(await friend.page.isVisible("#challenge"), false);
  assert.doesNotMatch(await face(friend), /fox/);
  assert.deepEqual(await friend.objectStore("results"), []);
});

test("a photo travels only when asked, and a cut link still opens, with numbers", async (t) => {
  const before = () => {
    navigator.share = async (data) => Object.assign(window, { sent: data });
  };
  const sender = await (await openAt(t, EASY, { before })).unfold();
  await sender.upload("Picture", "noise.png", await noisyPhoto(sender));
  await sender.button("Yours").waitFor();
  await sender.finish();
  await sender.press("Share");
  const plain = await linkOf(sender);
  await sender.field("Include my photo").check();
  const url = await linkOf(sender, plain);
  assert.ok(plain.length < 200 && url.length > 5000 && url.length < 16_384);
  await sender.page
    .getByText(/works only here.*Telegram and Discord/)
    .waitFor();
  await sender.press("Send link");
  assert.equal(await sender.page.evaluate(() => sent.url), url);

  const friend = await (await open(t)).unfold();
  await friend.upload("Picture", "a.png", readFileSync("tiles/icon-192.png"));
  await friend.button("Yours").waitFor();
  const own = await friend.objectStore("pictures");
  for (const address of [url, undefined]) {
    await friend.visit(address);
    await friend.until(
      () => challenge.dataset.moves && document.body.dataset.look === "own",
    );
    await (await friend.unfold()).button("Yours").waitFor();
    assert.equal(
      await friend.button("Yours").getAttribute("aria-pressed"),
      "false",
    );
  }
  assert.deepEqual(await friend.objectStore("pictures"), own);
  for (const [address, cause] of [
    [url.slice(0, 2000), "cut short"],
    [url.replace("photo=_9j_", "photo=AAAA"), "photo is damaged"],
  ]) {
    await friend.visit(address);
    await friend.alerts(cause);
    assert.deepEqual(
      [await face(friend), await friend.board()],
      ["rows", "0 2 3/1 5 6/4 7 8"],
    );
  }
});

test("a version 1 link opens", async (t) => {
  const player = await openAt(t, SAMPLE);
  await player.page
    .locator('#challenge[data-moves="5"][data-ms="1000"]')
    .waitFor();
  await player.finish(Infinity, "spiral");
  assert.equal(await stars(player), 3);
});

test("the daily puzzle follows the local date, keeps its first score, and has a streak", async (t) => {
  const player = await open(t, {
    url: "about:blank",
    timezoneId: "Pacific/Auckland",
  });
  const playAt = async (time) => {
    await player.page.clock.setFixedTime(time);
    await player.visit(`${site}index.html`);
    await player.follow("Daily puzzle");
    const board = await player.board();
    await player.finish();
    await stars(player);
    return [board, await player.page.textContent("#streak")];
  };
  // It is a day later in Auckland.
  assert.deepEqual(await playAt("2026-12-24T12:00Z"), [CHRISTMAS, "1"]);
  assert.match(await face(player), /space/);
  await player.press("Try again");
  await player.finish();
  await player.page.getByText("The day's score is your first").waitFor();
  assert.equal((await playAt("2026-12-25T12:00Z"))[1], "2");
  assert.deepEqual(await player.objectStore("results"), []);
  await player.follow("Earlier days");
  await player.page.locator("#streak", { hasText: "2" }).waitFor();
  assert.equal(
    await player.page.getByRole("link", { name: /December, done/ }).count(),
    2,
  );
  assert.equal(
    await player.page.getByRole("link", { name: "27 December" }).count(),
    0,
  );
  await player.press("Earlier month");
  await player.follow("30 November");
  await player.page.getByText("The puzzle of 30 November").waitFor();
  await player.visit(`${site}game.html#daily=2027-01-01`);
  await player.alerts("has not come yet");
});
