// A learner's list of rounds or cases, and the one of them that is open.
import { attempt } from "./connection.js";
import { button, el, fill, mark } from "./dom.js";
import { recall, remember } from "./memory.js";

/** `noun` is "round" or "case". `viewOf` makes a node of what the room sends, given a button that leads on. */
export function exercises({ room, key, noun, entries, about, viewOf }) {
  const node = el("div");
  const list = el("div.answers");
  const problem = el("p.problem", { role: "alert" });
  const place = `${key} ${noun}`;

  async function open(number) {
    remember(place, number);
    const back = button("all", `← All ${noun}s`, () => open(null), { className: "link" });
    if (number === null) {
      fill(problem);
      fill(node, el("div.narrow", el("p", about), list));
      return;
    }
    fill(node, back, el("p.quiet", "Playing the agents…"));
    const sheet = await attempt(problem, () => room.post(noun, { number }));
    if (recall(place) !== number) {
      return;
    }
    const following = entries.some((entry) => entry.number === number + 1) ? number + 1 : null;
    const next = button("next", following ? `Next ${noun} →` : `All ${noun}s`, () => open(following), {
      className: "primary",
    });
    fill(node, back, sheet ? viewOf(sheet, next) : [problem, button("again", "Try again", () => open(number))]);
    scrollTo(0, 0);
  }

  function showProgress(rows) {
    const statusOf = (entry) => rows.find((row) => row.track === noun && row.number === entry.number)?.status ?? "todo";
    const label = (entry) => [
      mark(statusOf(entry)),
      ` ${entry.number}. ${entry.title}`,
      entry.java && el("span.quiet", " (shows Java)"),
    ];
    fill(
      list,
      entries.map((entry) => button(`${noun}-${entry.number}`, label(entry), () => open(entry.number))),
    );
  }

  return { node, showProgress, onShow: () => node.firstChild ?? open(recall(place)) };
}
