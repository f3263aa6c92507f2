// The top of the page: how it all went, and what belongs to no one row.

import { element, quiet } from "./dom.js";
import { KIND_NAMES, badge, kindOf, labelOf, meaningOf, toneOf } from "./marks.js";
import { isFailure } from "./model.js";
import { totalInWords } from "./scoreboard.js";
import { themeSwitch } from "./theme.js";
import { plural, showPoints, showTime } from "./units.js";

/** @typedef {import("./model.js").Problem} Problem */

/**
 * @param {Data} data
 * @param {Row[]} rows
 * @param {Problem[]} problems
 */
export function summary({ results, student }, rows, problems) {
  const title = student?.name ?? headline(results);
  document.title = `${title} · judge`;
  const facts = student ? factsOfStudent(results, student, problems) : factsOfRun(results, rows, problems);
  const said = [student?.hides_test_data && "Secret test data, and reasons that would give them away, are left out.", ...remarks(results, problems)];
  return element(
    "header",
    {},
    element("div", { class: "spread" }, element("span", { class: "brand" }, "judge"), themeSwitch()),
    element("h1", {}, title),
    element("p", { class: student ? "points" : "quiet" }, facts.filter(Boolean).join(" · ")),
    results.bench ? keyOfVerdicts(rows) : tally(rows),
    element("ul", { class: "findings" }, findings(results)),
    element("p", { class: "quiet" }, said.filter(Boolean).join(" ")),
  );
}

/**
 * @param {Results} results
 * @param {Row[]} rows
 * @param {Problem[]} problems
 */
function factsOfRun({ graded, elapsed_ms }, rows, problems) {
  return [
    plural(new Set(rows.map((row) => row.solver)).size, graded ? "contestant" : "solver"),
    plural(problems.length, "problem"),
    plural(rows.length, "result"),
    elapsed_ms > 0 && `judged in ${showTime(elapsed_ms)}`,
  ];
}

/**
 * @param {Results} results
 * @param {Student} student
 * @param {Problem[]} problems
 */
function factsOfStudent({ title }, student, problems) {
  const fullMarks = problems.reduce((sum, { worth }) => sum + worth, 0);
  return [title, `${totalInWords(student)} of ${showPoints(fullMarks)} points`];
}

/** @param {Results} results */
function headline({ results: rows, findings = [], bench, graded, stress, title }) {
  const has = (/** @type {string} */ status) => findings.some((found) => found.status === status);
  const failures = rows.filter(isFailure).length;
  if (graded) return title ?? "Scoreboard";
  if (has("not_judged") || rows.some((row) => row.verdict === "FAIL")) return "Could not judge everything";
  if (failures > 0) return `${failures.toLocaleString("en")} of ${plural(rows.length, "run")} failed`;
  if (has("failed")) return "Failed";
  if (bench) return "Benchmark";
  if (stress) return "Passed";
  return rows.every((row) => row.verdict === "SKIP") ? "Nothing was run" : "Passed";
}

/**
 * The rows by what their badge says, in the order of `KIND_NAMES`.
 * @param {Row[]} rows
 */
function byBadge(rows) {
  /** @type {Map<string, Row[]>} */
  const kinds = new Map();
  for (const row of rows) {
    const key = labelOf(row) + toneOf(row);
    if (!kinds.get(key)?.push(row)) kinds.set(key, [row]);
  }
  const order = (/** @type {Row[]} */ [row]) => Object.keys(KIND_NAMES).indexOf(kindOf(row));
  return [...kinds.values()].sort((a, b) => order(a) - order(b));
}

/**
 * What the badges in a benchmark's table mean.
 * @param {Row[]} rows
 */
function keyOfVerdicts(rows) {
  const kinds = byBadge(rows.filter(({ verdict }) => verdict !== "AC" && verdict !== "SKIP"));
  return element("ul", { class: "tally" }, kinds.map(([row]) => element("li", {}, badge(row), quiet(meaningOf(row)))));
}

/** @param {Row[]} alike */
function countInWords(alike) {
  if (alike[0].forfeit === "absent") return plural(new Set(alike.map((row) => row.solver)).size, "contestant");
  return alike.every((row) => row.isWhole) ? plural(alike.length, "hand-in") : alike.length.toLocaleString("en");
}

/**
 * The count of each verdict, as one strip and in words.
 * @param {Row[]} rows
 */
function tally(rows) {
  const kinds = byBadge(rows);
  const strip = kinds.map((alike) => {
    const part = element("span", { class: toneOf(alike[0]) });
    part.style.flexGrow = String(alike.length);
    return part;
  });
  const counts = kinds.map((alike) =>
    element("li", {}, badge(alike[0]), element("b", {}, countInWords(alike)), quiet(meaningOf(alike[0]))),
  );
  return [
    element("div", { class: "strip", "aria-hidden": true }, strip),
    element("ul", { class: "tally" }, counts),
  ];
}

/** @param {Results} results */
function findings({ findings = [], checks = [], warnings }) {
  const callout = (/** @type {string} */ tone, /** @type {string} */ label, /** @type {string} */ message) =>
    element("li", { class: `callout ${tone}` }, element("b", {}, label), message);
  // A check that did not pass is a finding too, and is shown with the checks.
  const own = findings.filter(({ message }) => !checks.some((check) => message.startsWith(`${check.problem}: ${check.subject}: `)));
  return [
    ...own.map(({ status, message }) => (status === "passed" ? callout("excused", "Note: ", message) : callout("fault", "Fault: ", message))),
    ...warnings.map((message) => callout("excused", "Warning: ", message)),
  ];
}

/**
 * @param {Results} results
 * @param {Problem[]} problems
 */
function remarks({ results: rows, bench, shard, left_out, preparation = [] }, problems) {
  const planned = problems.reduce((sum, { cases, solvers }) => sum + cases.size * solvers.size, 0);
  return [
    bench && `Each time is CPU time, the median of ${plural(bench.repeats, "run")} after a warm-up.`,
    bench && "± is the spread, and × the ratio to the fastest.",
    bench?.baseline && `Only changes from ${bench.baseline} that are beyond the noise are marked; hollow markers are its times.`,
    shard && `This is shard ${shard.index} of ${shard.count}.`,
    !shard && planned > rows.length && `${plural(planned - rows.length, "run")} of the plan did not happen.`,
    left_out > 0 && `${plural(left_out, "heavy case")} left out; --all adds them.`,
    ...preparation.map(({ solver, wall_ms }) => `${solver} prepared for ${showTime(wall_ms)}, off the clock.`),
  ];
}
