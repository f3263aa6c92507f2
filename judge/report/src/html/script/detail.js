// Everything about one row: its reason, its picture, its evidence and what it used.

import { element, quiet } from "./dom.js";
import { exhibits } from "./evidence.js";
import { badge, hasRun, meaningOf, memoryGauge, timeGauge, toneOf } from "./marks.js";
import { isFailure } from "./model.js";
import { drawPicture } from "./pictures.js";
import { decimal, showTime } from "./units.js";
import { say } from "./words.js";

/** @typedef {import("./model.js").Problem} Problem */

/**
 * @param {Row} row
 * @param {Problem} problem
 */
export function detailOf(row, problem) {
  const method = problem.solvers.get(row.solver);
  return [
    element("h2", { tabindex: -1 }, badge(row), " ", meaningOf(row)),
    element("p", {}, element("b", {}, row.solver), quiet(` ${say("on")} `), row.isWhole ? row.problem : `${row.problem}/${row.case}`),
    method && element("p", { class: "quiet" }, method),
    ...explanation(row),
    usage(row, problem),
  ];
}

/**
 * The reason, the picture and the evidence.
 * @param {Row} row
 */
export function explanation(row) {
  const { message, picture, evidence = [] } = row;
  return [
    message && element("p", { class: `callout ${toneOf(row)}` }, message),
    picture && drawPicture(picture, isFailure(row)),
    exhibits(evidence),
  ];
}

/**
 * @param {Row} row
 * @param {Problem} problem
 */
function usage(row, problem) {
  const { point } = problem.timingOf(row);
  /** @type {[string, import("./dom.js").Child][]} */
  const facts = [
    [say("cpu-time"), hasRun(row) && timeGauge(row)],
    [say("memory"), hasRun(row) && memoryGauge(row)],
    [say("wall-time"), hasRun(row) && showTime(row.wall_ms)],
    [say("each-run"), point?.samples_ms.map(showTime).join(", ")],
    [say("baseline"), point?.baseline_ms !== undefined && showTime(point.baseline_ms)],
    [say("credit"), row.verdict === "PC" && `${decimal(100 * row.credit, 1)}%`],
    [say("remeasured"), row.remeasured && say("remeasured-why")],
  ];
  for (const [name, count] of Object.entries(row.counters)) facts.push([name, count.toLocaleString("en")]);
  const known = facts.filter(([, value]) => value);
  return element("dl", {}, known.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]));
}
