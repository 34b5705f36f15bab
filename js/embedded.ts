// What `scripts/bundle.js` writes into the bundles.

declare global {
  /** The modules' WebAssembly, a character for each byte. */
  const CARDS_WASM: string;
  const WORDS_WASM: string;
  const PUZZLE_WASM: string;
  const TEXTBOOK_WASM: string;
  const SOLVER_WASM: string;
  const SCANNER_WASM: string;
  const ELEMENT_WASM: string;
  /** The element's style sheet. */
  const ELEMENT_CSS: string;
  /** One group of `locales/en.ftl`: the element's, or for the pages the one on failures. */
  const CATALOGUE: string;
  /** The bundle of `solver/worker.ts`. */
  const WORKER_SOURCE: string;
  /** The bundle of `scan/worker.ts`. */
  const SCANNER_SOURCE: string;
  /** For each network, such as "5x5", an import of its weights in base64. */
  const WEIGHTS_MODULES: Record<string, () => Promise<{ default: string }>>;
}

/** Decodes base64. */
export function decode(base64: string): Uint8Array<ArrayBuffer> {
  return unescapeBytes(atob(base64));
}

/** Takes each character for a byte. Gzip packs such text better than base64. */
export function unescapeBytes(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Runs a script that leaves text on its own element, and gives that. */
export function runDataScript(src: string): Promise<string> {
  const script = document.createElement("script");
  return new Promise<string>((resolve, onerror) => {
    const onload = () => resolve(script.dataset.text ?? "");
    document.head.append(Object.assign(script, { src, onload, onerror }));
  }).finally(() => script.remove());
}
