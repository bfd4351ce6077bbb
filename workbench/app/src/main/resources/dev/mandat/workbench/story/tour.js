// The stop that the room is at, as the projector and the learners see it.
import { el, fill, prose } from "./dom.js";
import { stage } from "./stage.js";

export function tourView() {
  const view = stage();
  const intro = el("div.intro");
  const question = el("section.question");

  /** `voting` is what to show below a demo. */
  function show(stop, voting) {
    const isDemo = stop.last_step > 0;
    intro.classList.toggle("alone", !isDemo);
    fill(intro, el("div", el("h1", stop.title), prose(stop.text)), stop.file && el("pre.file", stop.file));
    question.classList.toggle("watching", stop.step > 0);
    fill(question, stop.options.length > 0 && voting);
    view.node.hidden = !isDemo;
    view.show(stop);
  }

  return { nodes: [intro, view.node, question], show };
}
