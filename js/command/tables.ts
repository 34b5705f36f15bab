// Keeps the 15-puzzle's large pattern databases in the user's cache folder.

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
import type { Lent, Tables } from "../solver/protocol.ts";
import { note } from "./output.ts";

const FOLDER = envPaths("rearrange", { suffix: "" }).cache;
/** Has each table's length and checksum, and is written last. */
const INDEX = join(FOLDER, "fifteen.json");

let built: Promise<Tables> | undefined;

/** Gives the kept tables. If they are missing or damaged, it builds them once. */
export async function loadTables(
  build: () => Promise<Tables>,
  isDamaged: boolean,
  onDelay: () => void,
): Promise<Lent> {
  const kept = isDamaged || built ? undefined : await list().catch(() => {});
  if (kept?.length) return kept;
  onDelay();
  built ??= renew(build);
  return built;
}

/** Lists the kept tables, which the workers read and check for themselves. */
async function list(): Promise<Lent> {
  const index: [number, number][] = JSON.parse(await readFile(INDEX, "utf8"));
  return index.map(([length, checksum], at) => [
    { path: path(at), length },
    checksum,
  ]);
}

/** Builds the tables and stores them, unless there is nowhere to. */
async function renew(build: () => Promise<Tables>): Promise<Tables> {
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
  store(tables).catch(warn);
  return tables;
}

/** Writes the tables, and then their index. */
async function store(tables: Tables): Promise<void> {
  const index = [];
  for (const [bytes, checksum] of tables.filter(
    (table) => table !== undefined,
  )) {
    await write(path(index.length), bytes);
    index.push([bytes.length, checksum]);
  }
  await write(INDEX, JSON.stringify(index));
}

/** Writes a file under another name first, so that no run sees it half done. */
async function write(
  file: string,
  contents: Uint8Array | string,
): Promise<void> {
  await writeFile(`${file}.${process.pid}`, contents);
  await rename(`${file}.${process.pid}`, file);
}

/** Names a table's file. */
function path(index: number): string {
  return join(FOLDER, `fifteen.${index}`);
}
