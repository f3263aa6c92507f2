// The diffs and excerpts under a verdict's reason.

import { element } from "./dom.js";
import { say } from "./words.js";

/** For each side, the label of a changed line and of one that the other side lacks. */
const SIDE_LABELS = { both: ["", ""], answer: [say("side-expected"), say("side-missing")], output: [say("side-found"), say("side-extra")] };

/** Messages wrap. Test data, drawings and a compiler's carets keep their lines, and scroll. */
const MESSAGES = ["standard_error", "feedback"];

/** @param {Evidence[]} evidence */
export function exhibits(evidence) {
  return element("div", { class: "evidence" }, evidence.map(exhibit));
}

/** @param {Evidence} evidence */
function exhibit(evidence) {
  const wraps = evidence.kind === "text" && MESSAGES.includes(evidence.subject ?? "");
  const [title, content] =
    evidence.kind === "diff"
      ? [evidence.summary ?? say("first-difference"), evidence.lines.flatMap(diffLine)]
      : [evidence.title, evidence.text || say("empty")];
  return element("section", { class: evidence.kind }, element("h3", {}, title), element("pre", { class: wraps && "wraps" }, content));
}

/** @param {DiffLine} line */
function diffLine({ side, number, text, mark, changed = [], unpaired, after_gap }) {
  // Places count characters, and a string's own index would count an emoji twice.
  const characters = [...text];
  if (mark === characters.length) characters.push(" ");
  const stretch = (/** @type {number} */ start, /** @type {number} */ end) =>
    mark === undefined || mark < start || mark >= end
      ? [characters.slice(start, end).join("")]
      : [
          characters.slice(start, mark).join(""),
          element("mark", {}, characters[mark]),
          characters.slice(mark + 1, end).join(""),
        ];
  const pieces = [];
  let done = 0;
  for (const [start, end] of changed) {
    pieces.push(...stretch(done, start), element("b", { class: "changed" }, stretch(start, end)));
    done = end;
  }
  pieces.push(...stretch(done, characters.length));
  const label = `${SIDE_LABELS[side][Number(Boolean(unpaired))]} ${number}`;
  return [...(after_gap ? [diffRow("both", "⋮", "")] : []), diffRow(side, label, pieces)];
}

/**
 * @param {string} side
 * @param {string} label
 * @param {string | (string | Node)[]} content
 */
function diffRow(side, label, content) {
  return element("span", { class: `line ${side}` }, element("span", { class: "gutter" }, label), element("span", {}, content));
}
