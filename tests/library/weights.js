// A board on which the learned weights make a difference that a test can see.

export const BOARD =
  "12 3 9 22 1/18 24 4 14 19/21 5 15 0 10/8 13 6 2 17/7 23 16 20 11";

export async function reachGuidedLength(solve, board) {
  await solve(board, { timeLimitMs: 1500 });
}
