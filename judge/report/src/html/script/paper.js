// The page as it is printed. Paper cannot scroll, turn a table's page or open a result.

import { explanation } from "./detail.js";
import { element, table } from "./dom.js";
import { badge } from "./marks.js";
import { isFailure } from "./model.js";
import { say } from "./words.js";

/** What fits across A4, within the margins of `print.css`. */
export const PAPER_CHART = { width: 690, height: 340 };
export const PROBLEMS_ACROSS = 6;
const CASES_ACROSS = 20;
const SOLVERS_ACROSS = 5;

/**
 * Splits columns evenly into parts that each fit across the paper.
 * @template T
 * @param {T[]} columns
 * @param {number} most
 */
export function inParts(columns, most) {
  const count = Math.max(1, Math.ceil(columns.length / most));
  const size = Math.ceil(columns.length / count);
  return Array.from({ length: count }, (_, part) => columns.slice(part * size, (part + 1) * size));
}

/** @param {import("./grid.js").Grid} grid */
export function gridOnPaper(grid) {
  return inParts(grid.columns, grid.isByCase ? SOLVERS_ACROSS : CASES_ACROSS).map((columns) => {
    const lines = grid.body(grid.lines, (line) => grid.line(line, columns, (_, content) => element("span", { class: "cell" }, content)));
    return table(grid.attributes, grid.headings(columns), element("tbody", {}, lines));
  });
}

/**
 * What each failure shows when it is opened. Cases that show the same are printed once.
 * @param {Row[]} rows
 */
export function failuresInFull(rows) {
  /** @type {Map<string, Row[]>} */
  const alike = new Map();
  for (const row of rows.filter((row) => isFailure(row) && (row.evidence || row.picture))) {
    const key = JSON.stringify([row.verdict, row.message, row.evidence, row.picture]);
    alike.set(key, [...(alike.get(key) ?? []), row]);
  }
  return [...alike.values()].map((same) => {
    const cases = same[0].isWhole ? say("every-case") : same.map((row) => row.case).join(", ");
    return element("section", { class: "failure" }, element("h3", {}, badge(same[0]), ` ${same[0].problem}: ${cases}`), explanation(same[0]));
  });
}
