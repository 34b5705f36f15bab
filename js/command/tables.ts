// Keeps the 15-puzzle's large tables in the user's cache folder.

import {
  access,
  constants,
  mkdir,
  readFile,
  rename,
  writeFile,
} from "node:fs/promises";
import { join } from "node:path";
import envPaths from "env-paths";
import type { Metric } from "../library/rearrange.d.ts";
import { type Lent, type Tables, tableName } from "../solver/protocol.ts";
import { note } from "./output.ts";

const FOLDER = envPaths("rearrange", { suffix: "" }).cache;

const built: Partial<Record<Metric, Promise<Tables>>> = {};

/** Gives the kept tables. If they are missing or damaged, it builds them once. */
export async function loadTables(
  metric: Metric,
  build: () => Promise<Tables>,
  isDamaged: boolean,
  onDelay: () => void,
): Promise<Lent> {
  const kept =
    isDamaged || built[metric] ? undefined : await list(metric).catch(() => {});
  if (kept?.length) return kept;
  onDelay();
  built[metric] ??= renew(metric, build);
  return built[metric];
}

/** Lists the kept tables, which the workers read and check for themselves. */
async function list(metric: Metric): Promise<Lent> {
  const index: [number, number][] = JSON.parse(
    await readFile(path(metric, "json"), "utf8"),
  );
  return index.map(([length, checksum], at) => [
    { path: path(metric, at), length },
    checksum,
  ]);
}

/** Builds the tables and stores them, unless there is nowhere to. */
async function renew(
  metric: Metric,
  build: () => Promise<Tables>,
): Promise<Tables> {
  const warn = (error: Error) =>
    note(
      `cannot keep the solver's tables, so runs start slowly: ${error.message}`,
    );
  try {
    await mkdir(FOLDER, { recursive: true });
    await access(FOLDER, constants.W_OK);
  } catch (error) {
    warn(error as Error);
    return [];
  }
  if (process.stderr.isTTY) note(`preparing 4x4 tables, once, in ${FOLDER}`);
  const tables = await build();
  store(metric, tables).catch(warn);
  return tables;
}

/** Writes the tables, and last of all an index of their lengths and checksums. */
async function store(metric: Metric, tables: Tables): Promise<void> {
  const index = [];
  for (const [bytes, checksum] of tables.filter(
    (table) => table !== undefined,
  )) {
    await write(path(metric, index.length), bytes);
    index.push([bytes.length, checksum]);
  }
  await write(path(metric, "json"), JSON.stringify(index));
}

/** Writes a file under another name first, so that no run sees it half done. */
async function write(
  file: string,
  contents: Uint8Array | string,
): Promise<void> {
  await writeFile(`${file}.${process.pid}`, contents);
  await rename(`${file}.${process.pid}`, file);
}

/** Names a table's file, or that of their index. */
function path(metric: Metric, part: number | "json"): string {
  return join(FOLDER, tableName(metric, part));
}
