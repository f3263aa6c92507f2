// Figures, written as the terminal report writes them.

/**
 * @param {number} value
 * @param {number} places
 */
export function decimal(value, places) {
  return String(Number(value.toFixed(places)));
}

/** @param {number} milliseconds */
export function showTime(milliseconds) {
  if (milliseconds < 999.5) return `${decimal(milliseconds, milliseconds < 9.95 ? 1 : 0)} ms`;
  return `${decimal(milliseconds / 1000, milliseconds < 10000 ? 2 : 1)} s`;
}

/** @param {number} kibibytes */
export function showMemory(kibibytes) {
  return scaled(kibibytes, 1024, [" KiB", " MiB", " GiB", " TiB"]);
}

/** @param {number} count */
export function showCount(count) {
  return scaled(count, 1000, ["", "k", "M", "G", "T", "P", "E"]);
}

/** @param {number} points */
export function showPoints(points) {
  return decimal(points, 2);
}

/**
 * @param {number} value
 * @param {number} step
 * @param {string[]} units
 * @returns {string}
 */
function scaled(value, step, units) {
  if (value >= step && units.length > 1) return scaled(value / step, step, units.slice(1));
  return decimal(value, value < 100 ? 1 : 0) + units[0];
}
