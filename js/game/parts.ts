// Loads the pages' modules on first use, from a server or from disk.

import { decode } from "../embedded.ts";
import type { SolverClient } from "../solver/client.ts";

/** The modules that take messages, beside the game's own. */
const LAZY = ["challenge", "coach", "pictures", "reader", "tutor"] as const;
/** Those that bring a style sheet. */
const STYLED = ["coach", "tutor"];
type LazyName = (typeof LAZY)[number];
export type PartName = LazyName | "game";

/** A running module. Each crate's `Part` is checked against this. */
export interface Part {
  receive(message: Uint8Array, file: unknown): void;
}

/** The game's own module, which tells the player how the loading goes. */
interface Game extends Part {
  note_load(hasLoaded: boolean): void;
}

type Start<T> = (module: WebAssembly.Module) => T | Promise<T>;

declare global {
  /** Where the page's scripts meet. It is no part of the console's API. */
  var rearrangeLoader: Loader;
}

const folder = new URL(".", (document.currentScript as HTMLScriptElement).src);
export const isServed = location.protocol !== "file:";

export class Loader {
  /** What each lazy script leaves here: how to start its module. */
  readonly starts = {} as Record<LazyName, Start<Part>> & {
    solver: Start<SolverClient>;
  };
  /** Each module in base64, for a page that cannot fetch. */
  readonly embedded: Record<string, string> = {};
  readonly #loads = new Map<string, Promise<unknown>>();
  game: Game | undefined;

  /** Runs a task on a module after the present one, or tells the game why not. */
  withPart(name: PartName, task: (part: Part) => void): void {
    if (name === "game") {
      queueMicrotask(() => this.game && task(this.game));
    } else {
      this.#load<Part>(name).then(task, () => this.game?.note_load(false));
    }
  }

  /** Gives the solver's client. */
  solver(): Promise<SolverClient> {
    return this.#load("solver");
  }

  /** Loads every lazy module, after which the page needs no more files. */
  everything(): Promise<unknown> {
    return Promise.all([this.solver(), ...LAZY.map((n) => this.#load(n))]);
  }

  /** Compiles a module, whatever type its host declares for it. */
  async compile(name: string): Promise<WebAssembly.Module> {
    if (isServed) {
      const response = await fetch(address(`${name}.wasm`));
      return WebAssembly.compile(await response.arrayBuffer());
    }
    await attach("script", { src: address(`${name}.wasm.js`) });
    return WebAssembly.compile(decode(this.embedded[name] ?? ""));
  }

  /** Loads and starts a module once, or again if that has failed. */
  #load<T>(name: LazyName | "solver"): Promise<T> {
    const start = async () => {
      const [module] = await Promise.all([
        this.compile(name),
        attach("script", { src: address(`${name}.js`) }),
        STYLED.includes(name) &&
          attach("link", { rel: "stylesheet", href: address(`${name}.css`) }),
      ]);
      const started = await this.starts[name](module);
      this.game?.note_load(true);
      return started;
    };
    const load =
      this.#loads.get(name) ??
      start().catch((error) => {
        this.#loads.delete(name);
        throw error;
      });
    this.#loads.set(name, load);
    return load as Promise<T>;
  }
}

/** Gives the address of a file that lies beside the loader. */
function address(file: string): string {
  return new URL(file, folder).href;
}

/** Adds a script or a style sheet to the page, and waits until it has loaded. */
function attach(tag: "script" | "link", properties: object): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const element = document.createElement(tag);
    document.head.append(
      Object.assign(element, properties, { onload, onerror }),
    );
  });
}
