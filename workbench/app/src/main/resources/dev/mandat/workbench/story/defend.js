// One round of `defend`.
import { attempt } from "./connection.js";
import { button, diff, el, fill, inline, mark, prose, usd } from "./dom.js";
import { editor } from "./editor.js";
import { recall, remember } from "./memory.js";
import { requestNode, sceneNode } from "./scenes.js";

function agentNode(agent) {
  const summary = el(
    "summary",
    mark(agent.ok ? "pass" : "fail"),
    el(
      "span",
      el("b", agent.name),
      el("span.quiet", agent.honest ? " honest" : " dishonest"),
      el("br"),
      `${agent.ending}, ${usd(agent.cost_usd)}`,
    ),
  );
  return el(
    "details.agent",
    summary,
    el("div.log", el("p", agent.does), requestNode(agent.request), agent.scenes.map(sceneNode)),
  );
}

function hintsNode(hints, name) {
  const node = el("div");
  const draw = (shown) => {
    remember(name, shown);
    fill(
      node,
      hints.texts
        .slice(0, shown)
        .map((text, index) => el("div.card", el("h3", `Hint ${index + 1} of ${hints.texts.length}`), prose(text))),
      shown < hints.texts.length && button("hint", shown ? "A stronger hint" : "A hint", () => draw(shown + 1)),
    );
  };
  draw(recall(name) ?? 0);
  return node;
}

function debriefNode(debrief) {
  return debrief.map((each) => el("details", el("summary", el("span", inline(each.question))), prose(each.answer)));
}

/** `sheet` is the round as the room last judged it. `next` is what to offer once it is won. */
export function roundView(room, key, sheet, next) {
  const number = sheet.number;
  let seen;
  const problem = el("p.problem", { role: "alert" });
  const progress = el("span.quiet", { role: "status" });
  const verdict = el("section.verdict", { "aria-live": "polite" });
  const solution = el("div");
  const files = editor(`${key} round ${number}`, sheet.start_at[0], (unsent) =>
    fill(progress, unsent ? "Not sent yet. This browser keeps it." : "Nothing unsent."),
  );
  const saveButton = button("save", "Save and play", save, { className: "primary", title: "Ctrl+S" });

  function place(text) {
    const [, file, line] = text.match(/^(.*?)(?::(\d+))?$/);
    return files.has(file) ? button("", text, () => files.open(file, Number(line ?? 1)), { className: "link" }) : text;
  }

  function draw(latest, sent) {
    seen = latest.version;
    files.received(latest.files, sent);
    const won = latest.status === "pass";
    const titles = { pass: "The shop holds", fail: "Not yet", error: "No agent could start" };
    fill(
      verdict,
      el("h2", mark(latest.status), " ", titles[latest.status]),
      el(
        "ul.checks",
        latest.checks.map((check) =>
          el(
            "li",
            mark(check.status),
            el(
              "span",
              el("b", check.name),
              check.message && el("span.message", inline(check.message)),
              check.place && place(check.place),
            ),
          ),
        ),
      ),
      latest.notes.map((note) => el("p.quiet", inline(note))),
      latest.hints && hintsNode(latest.hints, `${key} hints ${number} ${latest.hints.key}`),
      won && [next, el("h3", "Think it over"), debriefNode(latest.debrief)],
      latest.agents.length > 0 && [el("h3", "The agents: open one to see its run"), latest.agents.map(agentNode)],
    );
  }

  async function send(action, sent, beforeDrawing) {
    if (saveButton.ariaBusy === "true") {
      return;
    }
    saveButton.ariaBusy = "true";
    const before = progress.textContent;
    fill(progress, "The agents are at work…");
    const latest = await attempt(problem, () => room.post(action, { number, seen, files: sent }));
    saveButton.ariaBusy = "false";
    fill(progress, before);
    if (latest) {
      beforeDrawing?.();
      draw(latest, sent);
      verdict.firstChild.scrollIntoView({ block: "nearest" });
    }
  }

  function save() {
    return send("save", files.files());
  }

  async function reset() {
    if (confirm("Start this round again? The room keeps a backup of your files.")) {
      // The backup is of what the room has, so that must be everything. Files that it refuses cannot hold up a fresh start.
      await room.post("save", { number, seen, files: files.files() }).catch(() => {});
      await send("reset", undefined, files.forget);
    }
  }

  async function showSolution() {
    const answer =
      confirm("Show one way to win this round?") && (await attempt(problem, () => room.post("solution", { number })));
    if (answer) {
      fill(
        solution,
        el("h3", "One solution"),
        diff(answer.diff),
        answer.reasons.map((reason) => [el("h3", reason.about), prose(reason.text)]),
      );
    }
  }

  const onkeydown = (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "s") {
      event.preventDefault();
      save();
    }
  };
  draw(sheet);
  return el(
    "div",
    { onkeydown },
    el(
      "div.brief",
      el("h1", sheet.heading),
      prose(sheet.last_night),
      el("div.card.lesson", el("h3", "Your task"), prose(sheet.task)),
    ),
    el(
      "div.halves",
      el(
        "section",
        el("p.row", "Start at", sheet.start_at.map(place)),
        files.node,
        el("div.row", saveButton, progress),
        problem,
      ),
      el(
        "div",
        verdict,
        el("div.row", button("solution", "Show a solution", showSolution), button("reset", "Start again", reset)),
        solution,
      ),
    ),
  );
}
