// A line chart in SVG. It has its own background, to suit any page.

const [WIDTH, HEIGHT] = [520, 320];
const [LEFT, RIGHT, TOP, BOTTOM] = [64, 400, 48, 284];
const COLORS = ["#0072b2", "#b34700", "#007a5a", "#9c3d7c"];
/** The least distance between two labels' baselines. */
const LEADING = 16;

/** Draws lines, each a name and a value for every step, on a scale of tenths. */
export function drawChart(title, steps, lines) {
  const all = lines.flatMap((line) => line.values);
  const low = Math.floor(Math.min(...all) * 10);
  const high = Math.floor(Math.max(...all) * 10) + 1;
  const x = (step) => LEFT + ((RIGHT - LEFT) * step) / (steps.length - 1);
  const y = (value) =>
    Math.round(BOTTOM - ((BOTTOM - TOP) * (value * 10 - low)) / (high - low));
  const stride = Math.ceil((high - low) / 8);
  const parts = [text(16, 26, title, 'font-weight="bold"')];
  for (let tenths = low; tenths <= high; tenths += stride) {
    const at = y(tenths / 10);
    parts.push(
      `<path d="M${LEFT} ${at}H${RIGHT}" stroke="#ddd"/>`,
      text(LEFT - 12, at + 4, (tenths / 10).toFixed(1), 'text-anchor="end"'),
    );
  }
  steps.forEach((step, at) => {
    parts.push(text(x(at), BOTTOM + 22, step, 'text-anchor="middle"'));
  });
  let labelY = Infinity;
  const upward = lines.toSorted((a, b) => a.values.at(-1) - b.values.at(-1));
  for (const line of upward) {
    const color = COLORS[lines.indexOf(line) % COLORS.length];
    const points = line.values.map((value, step) => [x(step), y(value)]);
    const label = `${line.name}: ${line.values.at(-1).toFixed(2)}`;
    labelY = Math.min(points.at(-1)[1] + 4, labelY - LEADING);
    parts.push(
      `<polyline points="${points.join(" ")}" fill="none" stroke="${color}" stroke-width="2"/>`,
      ...points.map(
        ([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="3.5" fill="${color}"/>`,
      ),
      text(RIGHT + 12, labelY, label, `fill="${color}"`),
    );
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13" fill="#222">
<title>${title}</title>
<rect width="${WIDTH}" height="${HEIGHT}" rx="8" fill="#fff"/>
${parts.join("\n")}
</svg>
`;
}

/** Draws a label. */
function text(x, y, words, attributes) {
  return `<text x="${x}" y="${y}" ${attributes}>${words}</text>`;
}
