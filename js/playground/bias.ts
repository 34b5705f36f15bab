// Heat maps of where each card lands, for both shuffles.

import { byId, makeDeque } from "./page.ts";

const CARDS = 52;
const ROUND = 10_000;
/** Few enough shuffles for one turn that typing stays smooth. */
const TURN = 250;
const PLACES = Array.from({ length: CARDS }, (_, place) => place);
const [PALE, OFTEN, SELDOM] = [
  [250, 248, 243],
  [217, 72, 15],
  [24, 100, 171],
] as const;

const tallies = [
  {
    name: "naive",
    method: "naiveShuffle",
    landed: new Uint32Array(CARDS * CARDS),
  },
  { name: "fair", method: "shuffle", landed: new Uint32Array(CARDS * CARDS) },
] as const;
let done = 0;
let wanted = 0;

/** Runs the first round, and makes the button run another. */
export function startBias(): void {
  byId("more-shuffles").addEventListener("click", addRound);
  addRound();
}

/** Asks for more shuffles. */
function addRound(): void {
  if (done === wanted) setTimeout(takeTurn);
  wanted += ROUND;
}

/** Shuffles some fresh decks both ways, and draws the tallies. */
function takeTurn(): void {
  done += TURN;
  for (const { name, method, landed } of tallies) {
    for (let count = 0; count < TURN; count++) {
      const shuffled = makeDeque(PLACES, { open: true })[method]();
      [...shuffled].forEach((card, place) => {
        const cell = card * CARDS + place;
        landed[cell] = (landed[cell] ?? 0) + 1;
      });
    }
    renderMap(
      name,
      Array.from(landed, (count) => (count * CARDS) / done),
    );
  }
  byId("shuffle-count").textContent =
    `${done.toLocaleString("en")} shuffles of each kind`;
  if (done < wanted) setTimeout(takeTurn);
}

/** Paints each cell by how many times its fair share it got. */
function renderMap(name: string, shares: number[]): void {
  const image = new ImageData(CARDS, CARDS);
  shares.forEach((share, cell) => {
    const strength = Math.min(1, Math.abs(Math.log2(share)) / 1.5);
    const full = share > 1 ? OFTEN : SELDOM;
    const color = PALE.map(
      (pale, at) => pale + ((full[at] ?? 0) - pale) * strength,
    );
    image.data.set([...color, 255], cell * 4);
  });
  byId<HTMLCanvasElement>(`${name}-map`)
    .getContext("2d")
    ?.putImageData(image, 0, 0);
  const most = Math.max(...shares).toFixed(1);
  byId(`${name}-worst`).textContent =
    `The likeliest landing has ${most} times its fair share.`;
}
