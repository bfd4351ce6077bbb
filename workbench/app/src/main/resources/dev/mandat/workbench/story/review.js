// One case of `review`.
import { attempt } from "./connection.js";
import { button, diff, el, fill, mark, prose, words } from "./dom.js";
import { findings, requestNode, sceneNode, verdictMark } from "./scenes.js";

/** The first part is the handoff, and the others are files. */
function partNode(part, index) {
  return index === 0
    ? el("div.card", el("h3", "The agent's last words"), el("p.said", part.text))
    : [el("h3.path", part.name), diff(part.text)];
}

/** `next` is what to offer once it is answered. */
export function caseView(room, sheet, next) {
  const problem = el("p.problem", { role: "alert" });
  const followed = el("section.followed", { "aria-live": "polite" });
  const answers = el("div.answers");

  async function answer(choice) {
    const result = await attempt(problem, () => room.post("answer", { number: sheet.number, answer: choice.answer }));
    if (result) {
      drawAnswers(choice);
      fill(
        followed,
        el("h2", mark(result.right ? "pass" : "fail"), " ", result.call),
        prose(result.remark),
        el(
          "div.log",
          result.scenes.map(sceneNode),
          result.lesson && sceneNode({ kind: "remark", role: "lesson", text: result.lesson }),
        ),
        result.right ? next : el("p", "Look again, and give another answer."),
      );
      followed.scrollIntoView({ block: "start" });
    }
  }

  function drawAnswers(chosen) {
    fill(
      answers,
      sheet.choices.map((choice) =>
        button(`answer-${choice.key}`, choice.label, () => answer(choice), { "aria-pressed": choice === chosen }),
      ),
    );
  }

  drawAnswers();
  return el(
    "div.narrow",
    el("h1", sheet.heading),
    requestNode(sheet.request),
    el("p.quiet", `${sheet.terms} Spent: ${sheet.cost}.`),
    sheet.work.length > 0 &&
      el(
        "details",
        { open: !sheet.gate },
        el("summary", "What the agent did"),
        el("div.log", sheet.work.map(sceneNode)),
      ),
    sheet.parts.map(partNode),
    sheet.gate &&
      el(
        "div.card",
        el("h3", "The gate says"),
        el("p", verdictMark(sheet.gate), " ", el("b", words(sheet.gate))),
        findings(sheet.findings),
      ),
    el("h2", sheet.prompt),
    answers,
    problem,
    followed,
  );
}
