// `rearrange check`.

import {
  AnswerSheet,
  type Marked,
  type Options,
} from "../classroom/answers.ts";
import { Marker } from "../classroom/marker.ts";
import { readStart } from "../classroom/text.ts";
import { noteAssumedGoal } from "./goal.ts";
import { nameOf, reading, textOf } from "./input.ts";
import { complain, print, withProgress } from "./output.ts";
import { keepMemoryFlat, type WorkerOptions, Workers } from "./workers.ts";

/** Writes a sheet back with each answer's marks, as it reads it. */
export function check(
  file: string,
  options: Options & WorkerOptions,
): Promise<void> {
  keepMemoryFlat();
  const workers = new Workers(options);
  const marker = new Marker(workers.client, (board) => workers.limitMs(board));
  return reading(file, async () => {
    // The cells are written back, so no byte may be guessed.
    const start = await readStart(textOf(file, { fatal: true }));
    const sheet = new AnswerSheet(start, options);
    await withProgress("rows", (show) => {
      let done = 0;
      const take = (marked: Marked) => {
        const { row, marks, isBad, isGoalAssumed } = marked;
        if (isGoalAssumed) noteAssumedGoal();
        if (isBad) complain(`${nameOf(file)}:${row.line}: ${marks?.problem}`);
        show(++done, 0);
        return print((done === 1 ? sheet.preamble : "") + sheet.write(marked));
      };
      return workers.inOrder(
        sheet.entries(),
        (entry) => sheet.mark(marker, entry),
        take,
      );
    });
  });
}
