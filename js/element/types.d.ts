/** What `move` and `solved` events tell. */
export interface PuzzleDetail {
  /** The moves so far. */
  moves: number;
  /** The time since the first move. */
  ms: number;
}

/** What a `move` event tells. */
export interface MoveDetail extends PuzzleDetail {
  /** The tile that slid. */
  tile: number;
}

export interface RearrangePuzzleEventMap
  extends Omit<HTMLElementEventMap, "error"> {
  move: CustomEvent<MoveDetail>;
  solved: CustomEvent<PuzzleDetail>;
  error: CustomEvent<{ message: string }>;
}

/** `<rearrange-puzzle>`: a sliding puzzle of any picture. */
export interface RearrangePuzzleElement
  extends Omit<HTMLElement, "addEventListener"> {
  /** The board as text, such as "1 2/0 3". Setting another starts a game. */
  get board(): string;
  set board(text: string | null | undefined);
  /** The address of the picture. Each of these mirrors its attribute. */
  src: string | null;
  rows: number | null;
  columns: number | null;
  holes: number | null;
  goal: string | null;
  numbers: boolean;
  /** Takes the last move back, and says whether there was one. */
  undo(): boolean;
  /** Points at a tile until the next move, or at none, and says whether the board has it. */
  highlight(tile?: number | null): boolean;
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

/** What `<rearrange-puzzle>` takes in JSX. React listens through `onmove` and its kin. */
export interface RearrangePuzzleProps {
  src?: string | undefined;
  rows?: number | string | undefined;
  columns?: number | string | undefined;
  holes?: number | string | undefined;
  board?: string | undefined;
  goal?: string | undefined;
  numbers?: boolean | undefined;
  onmove?: (event: RearrangePuzzleEventMap["move"]) => void;
  onsolved?: (event: RearrangePuzzleEventMap["solved"]) => void;
  ref?:
    | { current: RearrangePuzzleElement | null }
    | ((element: RearrangePuzzleElement | null) => void);
  key?: string | number;
  id?: string;
  class?: string;
  className?: string;
  style?: object | string;
  hidden?: boolean;
}

interface Tags {
  "rearrange-puzzle": RearrangePuzzleProps;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}

declare global {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }

  interface HTMLElementTagNameMap {
    "rearrange-puzzle": RearrangePuzzleElement;
  }
}
