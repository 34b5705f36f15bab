// Runs the command in a folder of its own.

import { spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

/** Makes a folder with some files, and a shell that has the command in it. */
export function shell(t, files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "rearrange-"));
  t.after(() => rmSync(cwd, { recursive: true, force: true }));
  symlinkSync(resolve("bin/rearrange.js"), join(cwd, "rearrange"));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), contents);
  }
  const env = {
    ...process.env,
    PATH: `${cwd}:${process.env.PATH}`,
    HOME: cwd,
    XDG_CACHE_HOME: join(cwd, "Library/Caches"),
  };
  const run = (script, input) => {
    const options = {
      cwd,
      env,
      input,
      encoding: "utf8",
      timeout: 600_000,
      maxBuffer: 1e8,
    };
    const { status, stdout, stderr } = spawnSync("sh", ["-c", script], options);
    return { status, stdout, stderr };
  };
  const cache = join(env.XDG_CACHE_HOME, "rearrange");
  return Object.assign(run, { cwd, env, cache });
}

/** Parses lines of JSON. */
export const objects = (text) => text.trim().split("\n").map(JSON.parse);
