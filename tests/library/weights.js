// A board on which the learned weights make a difference that a test can see.

export const BOARD =
  "12 3 9 22 1/18 24 4 14 19/21 5 15 0 10/8 13 6 2 17/7 23 16 20 11";

/**
 * Searches until it has a solution of 97 moves, which the network finds at once.
 * The time limit only ends a failing test, whose search has no network.
 */
export async function reachGuidedLength(solve, board) {
  const stop = new AbortController();
  const onProgress = ({ length }) => length <= 97 && stop.abort("reached");
  const options = { timeLimitMs: 100_000, signal: stop.signal, onProgress };
  const end = await solve(board, options).catch((reason) => reason);
  if (end !== "reached")
    throw new Error(`It got no further than ${end.length ?? end}.`);
}
