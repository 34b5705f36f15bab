// The search tree: laid out afresh at each step, and free to pan and zoom.

import { type HierarchyPointNode, stratify, tree } from "d3-hierarchy";
import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import type { TreeNode } from "../library/textbook-types.ts";
import { measure, renderBoard } from "./board.ts";
import { byId, shape } from "./page.ts";

/** The room under a board for its scores and its links. */
const BELOW = 58;
const LEAST_WIDTH = 128;
/** Smaller than this, numbers cannot be read from afar, so the view follows the step. */
const LEAST_SCALE = 1;
const MOST_SCALE = 1.7;
const PAN: Record<string, [number, number]> = {
  ArrowLeft: [80, 0],
  ArrowRight: [-80, 0],
  ArrowUp: [0, 80],
  ArrowDown: [0, -80],
};

type Placed = HierarchyPointNode<TreeNode>;

export class TreeView {
  readonly #svg = select<Element, unknown>("#tree");
  readonly #layer = shape("g");
  readonly #zoom = zoom()
    .scaleExtent([0.02, 4])
    .filter(isForTree)
    .wheelDelta(wheelDelta);
  /** The drawings of the last step, by what they show. */
  #drawn = new Map<string, SVGElement>();
  #placed: Placed[] = [];
  #cell = [0, 0];
  /** The scale that the viewer chose, which steps then keep. */
  #scale: number | undefined;
  #showsAll = false;

  /** Makes the pointer, the keys and the buttons work. */
  constructor() {
    byId("tree").append(this.#layer);
    this.#zoom.on("zoom", ({ transform, sourceEvent }) => {
      this.#layer.setAttribute("transform", `${transform}`);
      if (sourceEvent) [this.#scale, this.#showsAll] = [transform.k, false];
    });
    this.#svg.call(this.#zoom).on("keydown", (event: KeyboardEvent) => {
      if (!PAN[event.key]) return;
      event.preventDefault();
      this.#zoom.translateBy(this.#svg, ...PAN[event.key]);
    });
    byId("zoom-in").onclick = () => this.#zoomBy(1.4);
    byId("zoom-out").onclick = () => this.#zoomBy(1 / 1.4);
    byId("zoom-fit").onclick = () => {
      [this.#scale, this.#showsAll] = [undefined, true];
      this.#frame();
    };
    new ResizeObserver(() => this.#frame()).observe(byId("canvas"));
  }

  /** Forgets the viewer's zoom, for a new search. */
  reset(): void {
    [this.#scale, this.#showsAll] = [undefined, false];
  }

  /** Draws a tree, with a line of scores under each board. */
  render(treeNodes: TreeNode[], scores: (treeNode: TreeNode) => string): void {
    const [width, height] = measure(treeNodes[0]?.node.board ?? "0");
    this.#cell = [Math.max(width + 16, LEAST_WIDTH), height + BELOW];
    this.#placed = layOut(treeNodes, this.#cell);
    const links = this.#placed.flatMap(({ x, y, parent, depth, data }) => {
      if (!parent || depth < 2) return [];
      const [top, middle] = [parent.y + height + 27, y - 16];
      const d = `M${parent.x} ${top}V${middle}H${x}V${y}`;
      return [shape("path", { class: `link ${data.role}`, d })];
    });
    const [old, drawn] = [this.#drawn, new Map<string, SVGElement>()];
    const nodes = this.#placed.map(({ x, y, data, id }) => {
      const key = `${id} ${data.node.board} ${scores(data)}`;
      const label = () =>
        shape(
          "text",
          { class: "score", x: width / 2, y: height + 20 },
          scores(data),
        );
      const node =
        old.get(key) ??
        shape("g", {}, ...renderBoard(data.node.board), label());
      node.setAttribute("class", `node ${data.role}`);
      node.setAttribute("transform", `translate(${x - width / 2} ${y})`);
      drawn.set(key, node);
      return node;
    });
    this.#drawn = drawn;
    const isGreen = (link: SVGElement) => Number(link.matches(".solution"));
    this.#layer.replaceChildren(
      ...links.sort((a, b) => isGreen(a) - isGreen(b)),
      ...nodes,
    );
    this.#frame();
  }

  /** Zooms about the middle. */
  #zoomBy(factor: number): void {
    this.#zoom.scaleBy(this.#svg, factor);
    [this.#scale, this.#showsAll] = [this.#svg.property("__zoom").k, false];
  }

  /** Shows the whole tree if it is legible so, or else the last step. */
  #frame(): void {
    const { width, height } = byId("tree").getBoundingClientRect();
    if (this.#placed.length === 0 || width === 0) return;
    const room = [width, height - 24];
    const all = this.#bounds(this.#placed);
    const fit = Math.min(
      MOST_SCALE,
      ...all.map(([low, high], at) => room[at] / (high - low)),
    );
    const least = width < 600 ? LEAST_SCALE * 0.65 : LEAST_SCALE;
    const scale = this.#scale ?? (this.#showsAll ? fit : Math.max(fit, least));
    const solution = this.#placed.filter(
      ({ data }) => data.role === "solution",
    );
    const focus =
      this.#placed.find(({ data }) => data.role === "current") ??
      solution.sort((a, b) => b.depth - a.depth)[0] ??
      this.#placed[0];
    const near = this.#bounds([focus, ...(focus.children ?? [])]);
    const [x, y] = all.map(([low, high], at) => {
      const half = room[at] / scale / 2;
      const wanted = (near[at][0] + near[at][1]) / 2;
      const middle =
        high - low <= 2 * half
          ? (low + high) / 2
          : Math.min(Math.max(wanted, low + half), high - half);
      return room[at] / 2 - middle * scale;
    });
    this.#zoom.transform(
      this.#svg,
      zoomIdentity.translate(x, y + 12).scale(scale),
    );
  }

  /** Gives the least and greatest x, and then y, that some nodes cover. */
  #bounds(nodes: Placed[]): [number, number][] {
    const [xs, ys] = [nodes.map(({ x }) => x), nodes.map(({ y }) => y)];
    const [width, height] = this.#cell;
    return [
      [Math.min(...xs) - width / 2, Math.max(...xs) + width / 2],
      [Math.min(...ys), Math.max(...ys) + height - 28],
    ];
  }
}

/** Leaves the wheel and one finger to scroll the page. Ctrl with the wheel is a pinch. */
function isForTree(event: WheelEvent | TouchEvent | MouseEvent): boolean {
  if (event instanceof WheelEvent) return event.ctrlKey || event.metaKey;
  return "touches" in event ? event.touches.length > 1 : !event.button;
}

/** Zooms about as far for a mouse wheel's notch as for a short pinch. */
function wheelDelta({ deltaY }: WheelEvent): number {
  return -Math.max(-0.4, Math.min(0.4, deltaY / 50));
}

/** Places the nodes. An unseen root joins a bidirectional search's two trees. */
function layOut(treeNodes: TreeNode[], [width, height]: number[]): Placed[] {
  const last = treeNodes.length;
  const root = stratify<TreeNode>()
    .id((_, at) => `${at}`)
    .parentId(({ parent }, at) =>
      at === last ? undefined : `${parent ?? last}`,
    )([...treeNodes, { ...treeNodes[0] }]);
  const layout = tree<TreeNode>()
    .nodeSize([width, height])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.15));
  return layout(root).descendants().slice(1);
}
