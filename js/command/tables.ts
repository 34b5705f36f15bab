// Keeps the 15-puzzle's large pattern databases in the user's cache folder.

import {
  access,
  constants,
  mkdir,
  readdir,
  readFile,
  rename,
  writeFile,
} from "node:fs/promises";
import { join } from "node:path";
import envPaths from "env-paths";
import type { Tables } from "../solver/protocol.ts";
import { note } from "./output.ts";

const FOLDER = envPaths("rearrange", { suffix: "" }).cache;
/** A file is a checksum of so many bytes, then a table. */
const HEAD = 4;

let kept: Promise<Tables> | undefined;
let built: Promise<Tables> | undefined;

/** Gives the kept tables. If they are missing or damaged, it builds them once. */
export async function loadTables(
  build: () => Promise<Tables>,
  isDamaged: boolean,
): Promise<Tables> {
  kept ??= read().catch(() => []);
  const tables = await kept;
  if (tables.length > 0 && !isDamaged) return built ?? tables;
  built ??= renew(build);
  return built;
}

/** Reads all the tables, or throws. Each one's name says how many there are. */
async function read(): Promise<Tables> {
  const names = await readdir(FOLDER);
  const count = Number(
    names.map((n) => /^fifteen\.\d-of-(\d)$/.exec(n)?.[1]).find(Boolean),
  );
  const files = Array.from({ length: count }, (_, at) =>
    readFile(path(at, count)),
  );
  return (await Promise.all(files)).map((file) => [
    file.subarray(HEAD),
    file.readUInt32LE(),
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
  write(tables).catch(warn);
  return tables;
}

/** Writes each table under another name first, so that none is seen half done. */
async function write(tables: Tables): Promise<void> {
  for (const [index, table] of tables.entries()) {
    if (!table) continue;
    const [head, file] = [Buffer.alloc(HEAD), path(index, tables.length)];
    head.writeUInt32LE(table[1]);
    await writeFile(`${file}.${process.pid}`, [head, table[0]]);
    await rename(`${file}.${process.pid}`, file);
  }
}

/** Names a table's file. */
function path(index: number, count: number): string {
  return join(FOLDER, `fifteen.${index + 1}-of-${count}`);
}
