// What the tests of results share.

/** Makes a file of 3x3 results with these times, null for a DNF. */
export function resultsFile(times) {
  const game = {
    board: "1 2 3/4 0 6/7 5 8",
    moves: "D U2 L",
    times: [0, 1, 2, 3],
  };
  const results = times.map((ms, index) => ({
    id: `r${index}`,
    date: index,
    ms,
    ...game,
  }));
  return JSON.stringify({ format: "rearrange-results", version: 1, results });
}

/** Waits for so many results, and gives their times, newest first. */
export async function times(player, count) {
  await player.until(
    (count) =>
      document.querySelectorAll("#results [data-moves]").length === count,
    count,
  );
  return player.page
    .locator("#results [data-moves]")
    .evaluateAll((all) => all.map((row) => row.dataset.ms ?? "DNF"));
}
