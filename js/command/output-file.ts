// The file of `--output`. It replaces an old one only once it is complete, so a
// command may write to the file that it reads, and a failure loses nothing.

import { once } from "node:events";
import {
  createWriteStream,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  type WriteStream,
} from "node:fs";
import { finished } from "node:stream/promises";
import { causeOf } from "./input.ts";

export class OutputFile {
  readonly stream: WriteStream;
  readonly #path: string;
  /** Where the text goes meanwhile. A device or a pipe is written directly. */
  readonly #draft: string;

  /** Opens the draft, or throws why not. */
  static async open(path: string): Promise<OutputFile> {
    try {
      const file = new OutputFile(path);
      await once(file.stream, "ready");
      return file;
    } catch (error) {
      throw new RangeError(`cannot write ${path}: ${causeOf(error)}.`);
    }
  }

  /** Starts the draft beside the file, with the file's permissions. */
  private constructor(path: string) {
    const old = statSync(path, { throwIfNoEntry: false });
    this.#path = old?.isFile() ? realpathSync(path) : path;
    this.#draft =
      old && !old.isFile() ? path : `${this.#path}.${process.pid}.part`;
    this.stream = createWriteStream(this.#draft, { mode: old?.mode ?? 0o666 });
    if (this.#draft !== this.#path)
      process.on("exit", () => rmSync(this.#draft, { force: true }));
  }

  /** Puts the draft in the file's place. */
  async keep(): Promise<void> {
    await finished(this.stream.end());
    try {
      if (this.#draft !== this.#path) renameSync(this.#draft, this.#path);
    } catch (error) {
      throw new RangeError(`cannot write ${this.#path}: ${causeOf(error)}.`);
    }
  }
}
