import type { SolverClient } from "../solver/client.ts";
import { readKnown } from "./checks.ts";
import { readBoard, readGoal, readMoves } from "./puzzle.ts";
import type * as api from "./rearrange.d.ts";
import { solveOn } from "./solve.ts";

/** Marks an answer, and has a client's workers find the shortest length. */
export async function checkOn(
  client: SolverClient,
  board: unknown,
  moves: unknown,
  options: unknown,
): Promise<api.Verdict> {
  const known = ["goal", "by", "timeLimitMs", "signal"] as const;
  const { by: given, ...rest } = readKnown(options, known);
  const tiles = readBoard(board, "board");
  const [notation, goal] = [readMoves(moves), readGoal(rest.goal)];
  const [length, by, problem] = tiles.get().check(notation, goal, given);
  const best = await solveOn(client, board, rest);
  // An answer that meets the lower bound proves it.
  const isProof = problem === null && length === best.lowerBound;
  const shortest = best.optimal || isProof ? best.lowerBound : null;
  return { solved: problem === null, length, shortest, by, problem };
}
