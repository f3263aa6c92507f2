// One problem's verdicts, as a table with one tab stop that the arrow keys move through.

import { button, element, fill, table } from "./dom.js";
import { meaningOf } from "./marks.js";
import { say } from "./words.js";

/** A table is shown a page at a time, which keeps a large report quick. */
const CELLS_AT_ONCE = 600;
const FEWEST_LINES_AT_ONCE = 10;

export class Matrix {
  /** @type {Map<Row, HTMLElement>} */
  #cells = new Map();
  #body = element("tbody");
  #position = element("span", { class: "quiet", role: "status" });
  #pager = element(
    "div",
    { class: "pager" },
    button("‹", () => this.#turnPage(-1), { "aria-label": say("previous-page") }),
    button("›", () => this.#turnPage(1), { "aria-label": say("next-page") }),
    this.#position,
  );
  /** The index of the first line on the page. */
  first = 0;
  /** @type {HTMLElement | undefined} */
  #tabStop;
  #grid;
  #open;

  /**
   * @param {import("./grid.js").Grid} grid
   * @param {(row: Row) => void} open
   */
  constructor(grid, open) {
    this.#grid = grid;
    this.#open = open;
    this.node = element("div", {}, this.#pager, table(grid.attributes, grid.headings(grid.columns), this.#body));
    this.#body.addEventListener("keydown", (event) => this.#move(event));
    this.#body.addEventListener("focusin", ({ target }) => this.#setTabStop(target));
    this.showPageOf(0);
  }

  /**
   * A row's cell, on whose page the table then stands.
   * @param {Row} row
   */
  cellOf(row) {
    if (!this.#cells.has(row)) {
      const name = this.#grid.isByCase ? row.case : row.solver;
      this.showPageOf(this.#grid.lines.findIndex(([line]) => line === name));
    }
    return this.#cells.get(row);
  }

  get #linesAtOnce() {
    return Math.max(FEWEST_LINES_AT_ONCE, Math.floor(CELLS_AT_ONCE / (this.#grid.columns.length + 3)));
  }

  /**
   * Shows the page that holds a line.
   * @param {number} index
   */
  showPageOf(index) {
    const [size, total] = [this.#linesAtOnce, this.#grid.lines.length];
    this.first = index - (index % size);
    this.#cells.clear();
    const lines = this.#grid.lines.slice(this.first, this.first + size);
    fill(this.#body, this.#grid.body(lines, (line) => this.#line(line)));
    this.#setTabStop(this.#body.querySelector(".cell"));
    this.#pager.hidden = total <= size;
    fill(this.#position, say("lines", { first: this.first + 1, last: this.first + lines.length, total }));
  }

  /**
   * Past either end lies the other.
   * @param {1 | -1} direction
   */
  #turnPage(direction) {
    const pages = Math.ceil(this.#grid.lines.length / this.#linesAtOnce);
    this.showPageOf(((this.first / this.#linesAtOnce + direction + pages) % pages) * this.#linesAtOnce);
  }

  /** @param {import("./grid.js").Line} line */
  #line(line) {
    const node = this.#grid.line(line, this.#grid.columns, (row, content) => this.#cell(row, content));
    const [only] = line[1].values();
    // A line of a list is one result, so all of it opens that, unless its text is being selected.
    node.addEventListener("click", ({ target }) => {
      const isOnCell = target instanceof Element && target.closest(".cell");
      if (this.#grid.isList && !isOnCell && getSelection()?.isCollapsed) this.#open(only);
    });
    return node;
  }

  /**
   * @param {Row} row
   * @param {import("./dom.js").Child[]} content
   */
  #cell(row, content) {
    const title = say("cell", { verdict: meaningOf(row), solver: row.solver, case: row.isWhole ? row.problem : row.case });
    const cell = element("button", { type: "button", class: "cell", tabindex: -1, title }, content);
    cell.addEventListener("click", () => this.#open(row));
    this.#cells.set(row, cell);
    return cell;
  }

  /** @param {EventTarget | null} cell */
  #setTabStop(cell) {
    if (!(cell instanceof HTMLButtonElement)) return;
    if (this.#tabStop) this.#tabStop.tabIndex = -1;
    cell.tabIndex = 0;
    this.#tabStop = cell;
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const place = this.#tabStop?.closest("td");
    const line = place?.closest("tr");
    if (!place || !line || event.altKey || event.ctrlKey || event.metaKey) return;
    const [column, index, across] = [place.cellIndex, line.sectionRowIndex, cellsIn(line)];
    const down = () => [...this.#body.rows].map((other) => cellsIn(other)[column]);
    const turned = (/** @type {1 | -1} */ direction) => {
      this.#turnPage(direction);
      return [down()[index], ...down(), this.#tabStop ?? null];
    };
    /** @type {Record<string, (() => (HTMLElement | null)[]) | undefined>} */
    const ways = {
      ArrowRight: () => across.slice(column + 1),
      ArrowLeft: () => across.slice(0, column).reverse(),
      ArrowDown: () => down().slice(index + 1),
      ArrowUp: () => down().slice(0, index).reverse(),
      Home: () => across,
      End: () => across.reverse(),
      ...(this.#pager.hidden ? {} : { PageDown: () => turned(1), PageUp: () => turned(-1) }),
    };
    const way = ways[event.key];
    if (!way) return;
    event.preventDefault();
    way().find(Boolean)?.focus();
  }
}

/**
 * The button in each column of a line, or null where a column has none.
 * @param {HTMLTableRowElement} line
 */
function cellsIn(line) {
  return [...line.cells].map((place) => place.querySelector("button"));
}
