// The lazy script for the solver.

import { SolverClient } from "../solver/client.ts";
import { platform } from "../solver/page-platform.ts";

rearrangeLoader.starts.solver = (module) =>
  new SolverClient(platform, async () => module);
