// What a benchmark can be read by: time, memory, or one of its counters.

import { showCount, showMemory, showTime } from "./units.js";
import { say } from "./words.js";

/**
 * @typedef {object} Measure
 * @property {string} name What the address calls it.
 * @property {string} label
 * @property {(row: Row) => number | undefined} of
 * @property {(value: number) => string} show
 * @property {number} base Its axis has a line at each power of this.
 */

/** @type {Measure} Only time has repeated runs, a baseline and a fitted law. */
export const TIME = { name: "CPU time", label: say("cpu-time"), of: (row) => row.cpu_ms, show: showTime, base: 10 };

/** @type {Measure} */
export const MEMORY = { name: "Memory", label: say("memory"), of: (row) => row.memory_kib, show: showMemory, base: 2 };

/**
 * @param {Row[]} rows
 * @returns {Measure[]}
 */
export function measuresOf(rows) {
  const counters = new Set(rows.flatMap((row) => Object.keys(row.counters)));
  /** @returns {Measure} */
  const counter = (/** @type {string} */ name) => ({
    name: `Count of ${name}`,
    label: say("count-of", { name }),
    of: (row) => (Object.hasOwn(row.counters, name) ? row.counters[name] : undefined),
    show: showCount,
    base: 10,
  });
  return [TIME, MEMORY, ...[...counters].map(counter)];
}
