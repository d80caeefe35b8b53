// The data_visualization block, as SVG.

import { h, svg } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [380, 190, 40, 10, 24];
const CHARACTER_WIDTH = 6.2;
const COLOURS = 6;

const colour = (index) => `colour-${index % COLOURS}`;
const short = (value) => value.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 });

export function drawChart({ title, chart }) {
  const series = chart.series ?? [{ name: title, data: chart.segments }];
  const summary = series.map(({ name, data }) => `${name}: ${data.map(describe).join(", ")}`).join(". ");
  const isPie = chart.type === "pie";
  const names = isPie ? chart.segments.map(describe) : series.map(({ name }) => name);
  const box = isPie ? "0 0 100 100" : `0 0 ${WIDTH} ${HEIGHT}`;
  const { x_label: across, y_label: up } = chart.axis_config ?? {};
  const drawing = isPie ? pie(chart.segments) : plot(chart);
  const legend = names.map((name, index) => h("li", {}, h("i", { class: colour(index) }), name));
  return h(
    "figure",
    { class: `chart ${chart.type}` },
    h("figcaption", {}, title),
    up && h("small", {}, up),
    svg("svg", { viewBox: box, role: "img", "aria-label": summary }, drawing),
    across && h("small", { class: "across" }, across),
    h("ul", {}, legend),
  );
}

const describe = ({ label, value }) => `${label} ${value}`;
const tip = (point) => svg("title", {}, describe(point));

function pie(segments) {
  const total = segments.reduce((sum, { value }) => sum + value, 0);
  const around = 2 * Math.PI * 25;
  let start = 0;
  return segments.map((segment, index) => {
    const ring = { cx: 50, cy: 50, r: 25, transform: "rotate(-90 50 50)" };
    const length = (around * segment.value) / total;
    const arc = { "stroke-dasharray": `${length} ${around}`, "stroke-dashoffset": -start };
    start += length;
    return svg("circle", { class: `slice ${colour(index)}`, ...ring, ...arc }, tip(segment));
  });
}

// Round values for the gridlines, from zero or below to the largest value or above.
function ticks(values) {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const rough = (most - least || 4) / 4;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * [1, 2, 2.5, 5, 10].find((factor) => factor * unit >= rough);
  const first = Math.floor(least / step);
  const count = Math.max(2, Math.ceil(most / step) - first + 1);
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

function plot({ type, series, axis_config: { categories } }) {
  const levels = ticks(series.flatMap(({ data }) => data.map(({ value }) => value)));
  const band = (WIDTH - LEFT) / categories.length;
  const x = (label) => LEFT + band * (categories.indexOf(label) + 0.5);
  const y = (value) =>
    TOP + ((HEIGHT - TOP - BOTTOM) * (levels.at(-1) - value)) / (levels.at(-1) - levels[0]);
  const longest = Math.max(...categories.map((label) => label.length));
  // Each bar needs its name, even a cut one. A line's points read well with every few.
  const every = type === "bar" && band > 30 ? 1 : Math.ceil(((longest + 1) * CHARACTER_WIDTH) / band);
  const room = Math.floor((band * every) / CHARACTER_WIDTH);
  const fitted = (label) => (label.length > room ? `${label.slice(0, room - 1)}…` : label);

  const marks = series.map(({ data }, index) => {
    const points = data.toSorted((a, b) => x(a.label) - x(b.label));
    const width = Math.min(40, (band * 0.7) / series.length);
    const bar = (point) => {
      const [top, bottom] = [y(Math.max(0, point.value)), y(Math.min(0, point.value))];
      const left = x(point.label) + width * (index - series.length / 2);
      return svg("rect", { x: left, y: top, width, height: bottom - top, rx: 1.5 }, tip(point));
    };
    const path = points.map(({ label, value }) => `${x(label)},${y(value)}`).join(" ");
    const floor = `${x(points.at(-1).label)},${y(0)} ${x(points[0].label)},${y(0)}`;
    const line = () => [
      type === "area" && svg("polygon", { points: `${path} ${floor}` }),
      svg("polyline", { points: path }),
      points.map((point) => svg("circle", { cx: x(point.label), cy: y(point.value), r: 3 }, tip(point))),
    ];
    return svg("g", { class: colour(index) }, type === "bar" ? points.map(bar) : line());
  });

  return [
    levels.map((level) => [
      svg("line", { x1: LEFT, x2: WIDTH, y1: y(level), y2: y(level) }),
      svg("text", { x: LEFT - 6, y: y(level) + 4, "text-anchor": "end" }, short(level)),
    ]),
    categories
      .filter((_, index) => index % every === 0)
      .map((label) => svg("text", { x: x(label), y: HEIGHT - 6, "text-anchor": "middle" }, fitted(label))),
    marks,
  ];
}
