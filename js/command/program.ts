// Runs a student's program, and ends it with all that it started.

import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** Only the end of standard error is kept. */
const MOST_ERROR_BYTES = 4000;
/** After the program's end, its last output gets so long to arrive. */
const DRAIN_MS = 250;
const MOST_TIMER_MS = 2 ** 31 - 1;
const isWindows = process.platform === "win32";

export interface Launch {
  command: string[];
  cwd?: string;
  input: string;
  limitMs: number;
  mostBytes: number;
}

export interface Ending {
  stdout: string;
  stderr: string;
  /** Why it did not end by itself, if it did not. */
  stop?: "timeout" | "flood" | undefined;
  /** Why it failed, as the end of a sentence, if it did. */
  failure?: string | undefined;
  /** Whether the system knows no such program. */
  isMissing?: boolean;
}

/** Programs that were started one after another, with any children they have left. */
export class Family {
  static readonly #living = new Set<Family>();
  /** Children inherit this variable, so those that left the process group can be found. */
  readonly #id = randomUUID();
  readonly #env = { ...process.env, REARRANGE_RUN: this.#id };
  #child: ChildProcess | undefined;

  static {
    process.on("exit", () => {
      for (const family of Family.#living) family.end();
    });
  }

  /** Starts with no process. */
  constructor() {
    Family.#living.add(this);
  }

  /** Runs a program to its end, or until it breaks a limit. No shell is used. */
  async run({
    command,
    cwd,
    input,
    limitMs,
    mostBytes,
  }: Launch): Promise<Ending> {
    const [program, ...args] = command;
    const options = {
      cwd,
      env: this.#env,
      detached: !isWindows,
      windowsHide: true,
    };
    const child = spawn(program, args, options);
    this.#child = child;
    const ending: Partial<Ending> = {};
    const stop = (why: Ending["stop"]) => {
      ending.stop ??= why;
      this.#killGroup();
    };
    const output: Buffer[] = [];
    let [bytes, errors] = [0, Buffer.alloc(0)];
    child.stdout.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes <= mostBytes) output.push(chunk);
      else stop("flood");
    });
    child.stderr.on("data", (chunk: Buffer) => {
      errors = Buffer.concat([errors, chunk]).subarray(-MOST_ERROR_BYTES);
    });
    // A program need not read its input.
    child.stdin.on("error", () => {}).end(input);
    const closed = new Promise((done) => child.on("close", () => done(true)));
    // If this process was busy, an exit that came in time is seen first.
    const expire = () =>
      setImmediate(() => isRunning(child) && stop("timeout"));
    const timer = setTimeout(expire, Math.min(limitMs, MOST_TIMER_MS));
    Object.assign(ending, await exitOf(child));
    clearTimeout(timer);
    this.#killGroup();
    if (
      !(await Promise.race([closed, sleep(DRAIN_MS, false, { ref: false })]))
    ) {
      this.#killStrays();
      await Promise.race([closed, sleep(DRAIN_MS, false, { ref: false })]);
      for (const pipe of child.stdio) pipe?.destroy();
    }
    this.#child = undefined;
    return {
      ...ending,
      stdout: `${Buffer.concat(output)}`,
      stderr: `${errors}`,
    };
  }

  /** Ends every process that is left. */
  end(): void {
    this.#killGroup();
    this.#killStrays();
    Family.#living.delete(this);
  }

  /** Kills the running program and its process group. */
  #killGroup(): void {
    const child = this.#child;
    if (!child?.pid) return;
    if (!isWindows) kill(-child.pid);
    else if (isRunning(child))
      spawnSync("taskkill", ["/pid", `${child.pid}`, "/t", "/f"]);
  }

  /** Kills the descendants that made a group of their own. Only Linux can list them. */
  #killStrays(): void {
    if (process.platform !== "linux") return;
    for (const pid of readdirSync("/proc").map(Number).filter(Boolean)) {
      try {
        if (readFileSync(`/proc/${pid}/environ`).includes(this.#id)) kill(pid);
      } catch {
        // It has ended, or is another user's.
      }
    }
  }
}

/** Waits for a program to end, and says how it failed, if it did. */
function exitOf(
  child: ChildProcess,
): Promise<Pick<Ending, "failure" | "isMissing">> {
  return new Promise((done) => {
    child.on("error", ({ code }: NodeJS.ErrnoException) => {
      const isMissing = code === "ENOENT";
      const cause = isMissing ? "there is no such program" : code;
      done({ failure: `could not be started: ${cause}`, isMissing });
    });
    child.on("exit", (status, signal) => {
      const failure = signal
        ? `was ended by ${signal}`
        : `ended with status ${status}`;
      done(status === 0 ? {} : { failure });
    });
  });
}

/** Says whether a program has not ended yet. */
function isRunning(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null;
}

/** Kills a process, or for a negative number a group, unless it has ended. */
function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended.
  }
}
