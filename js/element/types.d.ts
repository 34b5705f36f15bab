/** What `move` and `solved` events tell. */
export interface PuzzleDetail {
  /** The moves so far. */
  moves: number;
  /** The time since the first move. */
  ms: number;
}

export interface RearrangePuzzleEventMap
  extends Omit<HTMLElementEventMap, "error"> {
  move: CustomEvent<PuzzleDetail>;
  solved: CustomEvent<PuzzleDetail>;
  error: CustomEvent<{ message: string }>;
}

/** `<rearrange-puzzle>`: a sliding puzzle of any picture. */
export interface RearrangePuzzleElement
  extends Omit<HTMLElement, "addEventListener"> {
  /** The board as text, such as "1 2/0 3". Setting another starts a game. */
  get board(): string;
  set board(text: string | null | undefined);
  /** Starts afresh on a random board. */
  scramble(): void;
  /** Slides a tile if it can go just one way, and says whether it did. */
  move(tile: number): boolean;
  addEventListener: (<Name extends keyof RearrangePuzzleEventMap>(
    name: Name,
    listener: (event: RearrangePuzzleEventMap[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];
}

declare global {
  interface HTMLElementTagNameMap {
    "rearrange-puzzle": RearrangePuzzleElement;
  }
}
