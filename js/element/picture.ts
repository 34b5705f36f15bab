// Loads an element's picture. Only its size is read, so it needs no CORS.

export class Picture {
  /** Safe inside CSS's quotes, and absent until it has loaded. */
  url: string | undefined;
  aspect = 1;
  readonly #onEnd: (fault?: string) => void;
  #image: HTMLImageElement | undefined;

  /** Takes what to call when a picture has loaded, or has failed to. */
  constructor(onEnd: (fault?: string) => void) {
    this.#onEnd = onEnd;
  }

  /** Loads a picture in place of any other, or none. */
  load(src: string | null): void {
    if (this.#image) this.#image.onload = this.#image.onerror = null;
    this.url = this.#image = undefined;
    if (!src) return;
    const image = new Image();
    image.onload = () => {
      this.url = image.src.replace(/["\\\n\r\f]/g, encodeURIComponent);
      // A drawing may have no size of its own.
      this.aspect = image.naturalWidth / image.naturalHeight || 1;
      this.#onEnd();
    };
    image.onerror = () => this.#onEnd(`src did not load: ${src.slice(0, 200)}`);
    image.src = src;
    this.#image = image;
  }
}
