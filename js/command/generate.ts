// `rearrange generate`.

import { generateOn } from "../library/generate.ts";
import type { GenerateOptions } from "../library/rearrange.d.ts";
import type { Size } from "./arguments.ts";
import { print, withProgress } from "./output.ts";
import { Workers } from "./workers.ts";

type Options = GenerateOptions & { size?: Size; count: number };

/** Prints different boards, one a line. */
export async function generate({ size, ...rest }: Options): Promise<void> {
  const { client } = new Workers({});
  const boards = await withProgress("boards", (show) =>
    generateOn(
      client,
      { ...size, ...rest },
      { onMade: (made) => show(made, rest.count) },
    ),
  );
  for (const board of boards) await print(`${board}\n`);
}
