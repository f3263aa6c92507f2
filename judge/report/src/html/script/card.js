// One problem on the page: its points, its curves and its verdicts.

import { growthChart } from "./chart.js";
import { dropDown, element, fill, quiet } from "./dom.js";
import { Grid } from "./grid.js";
import { Matrix } from "./matrix.js";
import { TIME, measuresOf } from "./measures.js";
import { PAPER_CHART, failuresInFull, gridOnPaper } from "./paper.js";
import { classFigures, scoreInDetail } from "./scoreboard.js";
import { say } from "./words.js";

/** @typedef {import("./model.js").Problem} Problem */

/**
 * What all cards of one drawing of the page share.
 * @typedef {object} Setting
 * @property {import("./address.js").Address} address
 * @property {boolean} isByCase
 * @property {boolean} isPaper
 * @property {(row: Row) => void} open
 */

export class ProblemCard {
  /** @type {Matrix | undefined} There is none on paper. */
  matrix;
  #content = element("div");
  #drawnMeasure = "";
  #problem;
  #rows;
  #setting;

  /**
   * @param {Problem} problem
   * @param {Row[]} rows Those that the filters let through.
   * @param {Setting} setting
   */
  constructor(problem, rows, setting) {
    this.#problem = problem;
    this.#rows = rows;
    this.#setting = setting;
    const score = setting.isByCase && rows.every((row) => row.solver === rows[0].solver) && problem.scores.get(rows[0].solver);
    const title = element("h2", {}, problem.name, " ", quiet(problem.title));
    const head = element(
      "div",
      { class: "inset head" },
      element("div", { class: "spread" }, title, problem.chart && this.#choiceOfMeasure()),
      score ? scoreInDetail(score) : classFigures(problem),
    );
    this.node = element("section", { class: "card" }, head, this.#content);
    this.#draw();
  }

  /** Whether it shows the measure that the address names. */
  get isCurrent() {
    return this.#drawnMeasure === this.#measure.name;
  }

  get #measureKey() {
    return `measure-${this.#problem.name}`;
  }

  get #measure() {
    const chosen = this.#setting.address.get(this.#measureKey);
    return (chosen && measuresOf(this.#problem.rows).find(({ name }) => name === chosen)) || TIME;
  }

  #choiceOfMeasure() {
    const measures = measuresOf(this.#problem.rows);
    const choice = dropDown({ class: "control measure", "aria-label": say("measure") }, measures.map(({ name, label }) => [name, label]));
    choice.value = this.#measure.name;
    choice.addEventListener("change", () => {
      this.#setting.address.replace({ [this.#measureKey]: choice.value });
      this.#draw();
    });
    return choice;
  }

  #draw() {
    const [problem, rows, measure] = [this.#problem, this.#rows, this.#measure];
    const { isByCase, isPaper, open } = this.#setting;
    this.#drawnMeasure = measure.name;
    const grid = new Grid(problem, rows, isByCase, measure);
    const chart = problem.chart && growthChart(problem, problem.chart, rows, measure, isPaper ? PAPER_CHART : undefined);
    if (isPaper) return fill(this.#content, chart, gridOnPaper(grid), grid.isList && failuresInFull(rows));
    this.matrix = new Matrix(grid, open);
    fill(this.#content, chart, this.matrix.node);
  }
}
