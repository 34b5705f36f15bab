// The names that are the same on every platform.

export { arrangements } from "./arrangements.ts";
export { makeCard } from "./card.ts";
export { makeDeque } from "./deque.ts";
export { makePuzzle, readBoards } from "./puzzle.ts";
export { checkHeuristic, search } from "./search.ts";
