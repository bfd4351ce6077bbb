// How the room as a whole is doing. It has no names.
import { bar, el } from "./dom.js";

function tally(title, list, rows, whole) {
  const line = ([label, learners]) =>
    el("li", el("span", label), el("span.tally", bar(learners, whole), el("b", learners)));
  return rows.length > 0 && el("section", el("h2", title), el(list, rows.map(line)));
}

export function overview(room) {
  const stuck = room.stuck.map((hurdle) => [hurdle.place, hurdle.learners]);
  const solved = room.solved.map((each) => [each.exercise, each.learners]);
  return el(
    "div.overview",
    tally("Where the room is stuck", "ul.tallies", stuck, room.learners),
    tally("Solved", "ul.tallies.short", solved, room.learners),
  );
}
