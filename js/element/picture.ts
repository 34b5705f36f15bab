// Loads an element's picture. Only its size is read, so it needs no CORS.

import { decode } from "../embedded.ts";

/** A CSS variable holds 2 MB, so a longer `data:` address is made a short `blob:` one. */
const LONGEST_ADDRESS = 1_000_000;

export class Picture {
  /** Safe inside CSS's quotes, and absent until it has loaded. */
  url: string | undefined;
  aspect = 1;
  readonly #onEnd: (fault?: string) => void;
  #image: HTMLImageElement | undefined;
  #blob = "";

  /** Takes what to call when a picture has loaded, or has failed to. */
  constructor(onEnd: (fault?: string) => void) {
    this.#onEnd = onEnd;
  }

  /** Loads a picture in place of any other, or none. */
  load(src: string | null): void {
    if (this.#image) this.#image.onload = this.#image.onerror = null;
    this.url = this.#image = undefined;
    URL.revokeObjectURL(this.#blob);
    if (!src) return;
    const image = new Image();
    image.onload = () => {
      this.url = image.src.replace(/["\\\n\r\f]/g, encodeURIComponent);
      // A drawing may have no size of its own.
      this.aspect = image.naturalWidth / image.naturalHeight || 1;
      this.#onEnd();
    };
    image.onerror = () => this.#onEnd(`src did not load: ${src.slice(0, 200)}`);
    this.#blob = src.length > LONGEST_ADDRESS ? shorten(src) : "";
    image.src = this.#blob || src;
    this.#image = image;
  }
}

/** Gives a `data:` address's bytes a `blob:` one. If it is damaged, that fails to load. */
function shorten(src: string): string {
  const [head = "", type = "", base64] =
    src.match(/^\s*data:([^,;]*)[^,]*?(;base64)?,/i) ?? [];
  let bytes: BlobPart = "";
  try {
    const text = src
      .slice(head.length)
      .replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
    bytes = base64 ? decode(text) : text;
  } catch {}
  return URL.createObjectURL(new Blob([bytes], { type }));
}
