// What `scripts/bundle.js` writes into the bundles.

declare global {
  /** The modules' WebAssembly, in base64. */
  const TEXTBOOK_WASM: string;
  const LIBRARY_WASM: string;
  const SOLVER_WASM: string;
  /** The text of `game/coach.html`. */
  const COACH_HTML: string;
  /** The bundle of `solver/worker.ts`. */
  const WORKER_SOURCE: string;
  /** For each network, such as "5x5", an import of its weights in base64. */
  const WEIGHTS_MODULES: Record<string, () => Promise<{ default: string }>>;
}

/** Decodes embedded base64. */
export function decode(base64: string): Uint8Array<ArrayBuffer> {
  const quickly = globalThis.Buffer?.from(base64, "base64");
  if (quickly) return quickly;
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
