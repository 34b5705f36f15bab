// Puts a step of a search into words.

import type { Algorithm } from "../library/rearrange.d.ts";
import { isInformed } from "../library/table.ts";
import type { Seen, Snapshot } from "../library/textbook-types.ts";
import { count, figure } from "./page.ts";

/** The longest shortest solution on 3x3. A longer one is only counted. */
const MOST_LISTED = 31;

/** Says what the last step did. */
export function describeStep(snapshot: Snapshot, algorithm: Algorithm): string {
  const { moves, optimal, generated, expanded } = snapshot.counts;
  if (moves?.length === 0)
    return "The board is its goal already: there is nothing to search.";
  if (moves) {
    const how =
      algorithm === "bidirectional"
        ? "The two sides meet"
        : "The goal is found";
    const promise = optimal
      ? "which is the shortest"
      : "with no promise that this is the shortest";
    const tiles =
      moves.length > MOST_LISTED
        ? ""
        : ` Slide ${Array.from(moves, (code) => code >> 2).join(", ")}.`;
    return `${how}: ${count(moves.length, "move")}, ${promise}.${tiles}`;
  }
  if (snapshot.isOver)
    return `The search gave up after generating ${figure(generated)} nodes.`;
  if (expanded === 0)
    return "The start is on the frontier. Press Step to expand it.";
  return `${choice(snapshot, algorithm)} ${children(snapshot, algorithm)}`;
}

/** Writes a node's scores: the one that orders it, and its parts. */
export function scores({ g, h }: Seen, algorithm: Algorithm): [string, string] {
  if (!isInformed(algorithm)) return [`g = ${figure(g)}`, ""];
  if (algorithm === "greedy") return [`h = ${figure(h)}`, `g = ${figure(g)}`];
  return [`f = ${figure(g + h)}`, `g = ${figure(g)}, h = ${figure(h)}`];
}

/** Writes the same in the room under a small board. */
export function shortScores({ g, h }: Seen, algorithm: Algorithm): string {
  if (!isInformed(algorithm)) return `g ${g}`;
  return `g${g} h${figure(h)} f${figure(algorithm === "greedy" ? h : g + h)}`;
}

/** Says which node was taken, and why. */
function choice(
  { family: [node], bound = 0 }: Snapshot,
  algorithm: Algorithm,
): string {
  const [g, h, f, limit] = [node.g, node.h, node.g + node.h, bound].map(figure);
  const side = node.isBackward ? "goal" : "start";
  const isRound = node.g === 0;
  return {
    bfs: `Expanded the oldest node, at depth ${g}.`,
    dfs: `Expanded the newest node, at depth ${g}.`,
    bidirectional: `Expanded the oldest node on the ${side}'s side, at depth ${g}.`,
    greedy: `Expanded the node with the lowest h: ${h}.`,
    astar: `Expanded the node with the lowest f = g + h = ${g} + ${h} = ${f}.`,
    ids: isRound
      ? `${bound > 1 ? `No node at depth ${bound - 1} is the goal. ` : ""}A new round, to depth ${limit}, expands the start.`
      : `Expanded the newest node, at depth ${g}. Nodes at depth ${limit} are only tested.`,
    idastar: isRound
      ? `A new round, for f up to ${limit}, begins at the start.`
      : `Expanded the newest node: f = ${g} + ${h} = ${f}, within the bound of ${limit}.`,
  }[algorithm];
}

/** Says what became of its children. */
function children({ family, tree }: Snapshot, algorithm: Algorithm): string {
  const all = family.length - 1;
  const has = `It has ${all} ${all === 1 ? "child" : "children"}`;
  if (!tree) return `${has}.`;
  const dropped = tree.filter(({ role }) => role === "dropped").length;
  const kept = `${all - dropped || "none"} ${all - dropped > 1 ? "join" : "joins"} the frontier`;
  const reasons: Partial<Record<Algorithm, string>> = {
    ids: "on the path already",
    idastar: "on the path or over the bound",
  };
  const why = `${dropped === 1 ? "was" : "were"} ${reasons[algorithm] ?? "reached before"}`;
  return dropped
    ? `${has}: ${kept}, and ${dropped} ${why}.`
    : `${has}, and all join the frontier.`;
}
