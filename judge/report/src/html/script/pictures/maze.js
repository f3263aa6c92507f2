// A maze, with the way that a program printed.

import { element, shape } from "../dom.js";
import { PICTURES } from "../pictures.js";
import { say } from "../words.js";

/** @typedef {{ rows: string[], way: number[], wall: number | null, fault: string | null }} MazePicture */

PICTURES.set("maze", (/** @type {MazePicture} */ { rows, way, wall, fault }) => {
  const width = rows[0].length;
  const cells = rows.join("");
  const centre = (/** @type {number} */ cell) => ({ cx: (cell % width) + 0.5, cy: Math.floor(cell / width) + 0.5 });
  const walls = [...cells].map((mark, cell) => (mark === "#" ? `M${cell % width} ${Math.floor(cell / width)}h1v1h-1z` : ""));
  const walked = wall === null ? way : [...way, wall];
  const line = walked.map(centre).map(({ cx, cy }) => `${cx} ${cy}`);
  const colour = fault ? "#a81410" : "#17692f";
  // In a large maze a mark spans several cells, or it could not be seen.
  const r = Math.max(0.38, Math.max(width, rows.length) / 50);
  const ends = ["S", "T"].flatMap((mark) => {
    const { cx, cy } = centre(cells.indexOf(mark));
    const place = { x: cx, y: cy + r / 2, "font-size": 1.4 * r, "text-anchor": "middle" };
    return [shape("circle", { cx, cy, r, fill: "#1d4ed8" }), shape("text", { ...place, fill: "#fff" }, mark)];
  });
  const stroke = { fill: "none", stroke: colour, "stroke-width": 3, "vector-effect": "non-scaling-stroke" };
  const words = fault ? `✗ ${fault}` : way.length ? say("shortest-way", { length: way.length - 1 }) : say("no-way");
  const drawing = shape(
    "svg",
    { viewBox: `0 0 ${width} ${rows.length}`, role: "img", "aria-label": words },
    shape("rect", { width, height: rows.length, fill: "#f0e6d2" }),
    shape("path", { d: walls.join(""), fill: "#7b8494" }),
    line.length > 0 && shape("path", { d: `M${line.join("L")}`, "stroke-linejoin": "round", ...stroke }),
    ends,
    fault && walked.length > 0 && shape("circle", { ...centre(walked[walked.length - 1]), r: 1.15 * r, ...stroke }),
  );
  const caption = element("figcaption", { class: fault ? "verdict-text bad" : undefined }, words);
  return element("figure", { class: "picture" }, drawing, caption);
});
