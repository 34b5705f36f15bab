// Play and the tutor: taps to a game, and the method's cost.

import {
  inNewProfile,
  mean,
  randomBoard,
  report,
  setBoard,
} from "./support.js";

await inNewProfile("index.html", taps, {
  viewport: { width: 320, height: 568 },
});
await inNewProfile("game.html#view=play", method);

/** Counts the taps from the home screen, on a small phone. */
async function taps(page) {
  const home = page.url();
  let taps = 0;
  const tap = (target) => {
    taps++;
    return target.click();
  };
  const isMixed = (side) =>
    page.waitForFunction(
      (side) =>
        window.TileArray?.length === side &&
        TileArray.flat().some((tile, at) => tile && tile !== at + 1),
      side,
    );
  for (const side of [3, 4, 5]) {
    await page.goto(home);
    await tap(page.getByRole("link", { name: `${side}×${side}` }));
    await isMixed(side);
  }
  report("taps to a mixed board of each offered size", taps / 3, "", "1");
  await page.goto(home);
  taps = 0;
  await tap(page.getByRole("link", { name: "Play level 1" }));
  await isMixed(2);
  report("taps to the next level", taps, "", "1");
  await page.goto(home);
  taps = 0;
  await tap(page.getByRole("link", { name: "Your photo" }));
  const chooser = page.waitForEvent("filechooser");
  await tap(page.getByLabel("Picture", { exact: true }));
  await tap({
    click: async () => (await chooser).setFiles("tiles/icon-512.png"),
  });
  await page.locator('body[data-look="own"]').waitFor();
  await isMixed(4);
  report(
    "taps to a 4x4 of one's own photo, the chooser's too",
    taps,
    "",
    "at most 3",
  );
}

/** Follows the tutor on random boards, and times each advice from its click. */
async function method(page) {
  await page.getByRole("button", { name: "Teach me" }).click();
  const obey = async (side) => {
    await setBoard(page, randomBoard(side));
    await page.locator("#board [data-hint]").waitFor();
    return page.evaluate(async () => {
      const times = [];
      const hint = () => document.querySelector("#board [data-hint]");
      for (let tile = hint(); tile; tile = hint()) {
        const start = performance.now();
        tile.click();
        times.push(performance.now() - start);
        if (times.length % 50 === 0) await new Promise(requestAnimationFrame);
      }
      if (!("won" in document.body.dataset))
        throw new Error("The advice ended before the win.");
      return times;
    });
  };
  const lengths = [];
  for (let board = 0; board < 200; board++)
    lengths.push((await obey(4)).length);
  report(
    "the method on 200 random 4x4 boards: mean",
    mean(lengths),
    "moves",
    "at most 140",
  );
  const times = (await obey(10)).sort((a, b) => a - b);
  report(
    `a move and its next advice on 10x10: median of ${times.length}`,
    times[times.length >> 1],
    "ms",
  );
  report(
    "  99th percentile",
    times[Math.floor(times.length * 0.99)],
    "ms",
    "at most 16",
  );
}
