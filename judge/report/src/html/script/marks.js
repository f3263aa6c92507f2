// The small marks that every part of the page uses. Each says in letters what it says in colour.

import { element, quiet } from "./dom.js";
import { showMemory, showTime } from "./units.js";
import { say } from "./words.js";

/** @type {(Verdict | Forfeit)[]} */
export const KINDS = [
  "AC", "PC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "SKIP", "FAIL",
  "absent", "missing", "misnamed", "doubled", "too_large", "unreadable",
];

const TONE_SIGNS = { good: "✓", bad: "✗", partial: "◐", excused: "", idle: "", fault: "!" };

/**
 * @param {Row} row
 * @returns {keyof TONE_SIGNS}
 */
export function toneOf({ verdict, expected, forfeit }) {
  if (forfeit) return "idle";
  if (verdict === "AC") return expected ? "good" : "bad";
  if (verdict === "SKIP") return "idle";
  if (verdict === "FAIL") return "fault";
  if (expected) return "excused";
  return verdict === "PC" ? "partial" : "bad";
}

/**
 * A row's verdict or, for a hand-in that was not taken, the cause.
 * @param {Row} row
 */
export function kindOf(row) {
  return row.forfeit ?? row.verdict;
}

/**
 * A verdict's letters, with a star where it is a failure that was expected.
 * @param {Row} row
 */
export function labelOf(row) {
  return (row.forfeit ? say(`forfeit-${row.forfeit}`) : row.verdict) + (toneOf(row) === "excused" ? "*" : "");
}

/** @param {Row} row */
export function meaningOf(row) {
  const verdict = say(`kind-${kindOf(row)}`);
  return toneOf(row) === "excused" ? say("as-expected", { verdict }) : verdict;
}

/** @param {Row} row */
export function badge(row) {
  const tone = toneOf(row);
  const sign = TONE_SIGNS[tone] && element("span", { class: "sign" }, `${TONE_SIGNS[tone]} `);
  return element("span", { class: `badge ${tone}` }, sign, labelOf(row));
}

/**
 * Whether a program was started, so that its time and memory mean something.
 * @param {Row} row
 */
export function hasRun(row) {
  return row.wall_ms > 0 || row.cpu_ms > 0;
}

/**
 * @param {number} share How full it is, from 0 to 1.
 * @param {string} tone
 */
export function bar(share, tone) {
  const filled = element("span");
  filled.style.width = `${Math.min(share, 1) * 100}%`;
  return element("span", { class: `bar ${tone}`, "aria-hidden": true }, filled);
}

/**
 * A figure against its limit.
 * @param {number} used
 * @param {number} limit
 * @param {(value: number) => string} show
 */
function gauge(used, limit, show) {
  if (limit === 0) return element("span", { class: "gauge" }, show(used));
  const share = used / limit;
  const [tone, relation] = share > 1 ? ["bad", "over-limit"] : [share > 0.8 ? "partial" : "plain", "of-limit"];
  const figures = [show(used), quiet(` ${say(relation, { limit: show(limit) })}`)];
  return element("span", { class: "gauge" }, figures, bar(share, tone));
}

/** @param {Row} row */
export function timeGauge(row) {
  return gauge(row.cpu_ms, row.time_limit_ms, showTime);
}

/** @param {Row} row */
export function memoryGauge(row) {
  return gauge(row.memory_kib, row.memory_limit_kib, showMemory);
}
