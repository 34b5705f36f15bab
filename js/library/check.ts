import type { SolverClient } from "../solver/client.ts";
import { readKnown } from "./checks.ts";
import { readBoard, readGoal, readMoves } from "./puzzle.ts";
import type * as api from "./rearrange.d.ts";
import { solveOn } from "./solve.ts";

type Judged = Omit<api.Verdict, "shortest">;

/** Marks an answer, and has a client's workers find the shortest length. */
export async function checkOn(
  client: SolverClient,
  board: unknown,
  answer: unknown,
  options: unknown,
): Promise<api.Verdict> {
  const known = ["goal", "by", "timeLimitMs", "signal"] as const;
  const { by, ...rest } = readKnown(options, known);
  const verdict = judge(board, answer, rest.goal, by);
  return withShortest(verdict, await solveOn(client, board, rest));
}

/** Says whether an answer is right, which takes no search. */
export function judge(
  board: unknown,
  answer: unknown,
  goal: unknown,
  given: unknown,
): Judged {
  const tiles = readBoard(board, "board");
  const [text, target] = [readMoves(answer), readGoal(goal)];
  const [length, by, problem] = tiles.get().check(text, target, given);
  return { solved: problem === null, length, by, problem };
}

/** Adds the shortest length, if it is proved. An answer at the lower bound proves it. */
export function withShortest(
  { solved, length, by, problem }: Judged,
  best: Pick<api.Solution, "optimal" | "lowerBound"> | undefined,
): api.Verdict {
  const isProved =
    best && (best.optimal || (solved && length === best.lowerBound));
  return {
    solved,
    length,
    shortest: isProved ? best.lowerBound : null,
    by,
    problem,
  };
}
