// The lazy script for the solver.

import { SolverClient } from "../solver/client.ts";
import { countCores, spawn } from "../solver/spawn-browser.ts";

rearrangeLoader.starts.solver = (module) =>
  new SolverClient({ spawn, countCores }, async () => module);
