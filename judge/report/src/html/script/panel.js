// The panel in which one result is open.

import { detailOf } from "./detail.js";
import { button, element, fill } from "./dom.js";
import { say } from "./words.js";

export class Panel {
  #content = element("div");
  #steps;

  /**
   * The buttons stay while results change under them, so that they keep the focus.
   * @param {(direction: 1 | -1) => void} step
   * @param {() => void} close
   */
  constructor(step, close) {
    this.#steps = [button(say("previous-failure"), () => step(-1)), button(say("next"), () => step(1), { "aria-label": say("next-failure") })];
    const controls = element("nav", { "aria-label": say("failures") }, this.#steps, button(say("close"), close, { class: "control close" }));
    this.node = element("aside", { id: "detail", "aria-label": say("detail"), hidden: true }, controls, this.#content);
  }

  /**
   * @param {Row} row
   * @param {import("./model.js").Problem} problem
   * @param {boolean} canStep
   */
  show(row, problem, canStep) {
    for (const step of this.#steps) step.hidden = !canStep;
    fill(this.#content, detailOf(row, problem));
    this.node.hidden = false;
    this.node.scrollTop = 0;
  }

  hide() {
    this.node.hidden = true;
    fill(this.#content);
  }

  focus() {
    if (!this.#steps.some((step) => step === document.activeElement)) this.node.querySelector("h2")?.focus({ preventScroll: true });
  }
}
