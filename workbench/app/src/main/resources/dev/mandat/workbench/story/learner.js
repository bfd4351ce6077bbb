// The page of one learner.
import { choices, guessResult } from "./choices.js";
import { attempt, banner, base, connection } from "./connection.js";
import { roundView } from "./defend.js";
import { button, data, el, fill, inline, mark, pageHeader } from "./dom.js";
import { exercises } from "./exercises.js";
import { recall, remember } from "./memory.js";
import { caseView } from "./review.js";
import { tourView } from "./tour.js";

const KEY_BYTES = 16;

function voteTab(room) {
  const tour = tourView();
  const problem = el("p.problem", { role: "alert" });
  const onTour = el("div.following", tour.nodes, problem);
  const idle = el(
    "div.narrow",
    el("h1", "No vote is open"),
    el("p", "When the trainer starts the tour, it shows here. Until then, try Review or Defend."),
    el("p", el("a", { href: `${base}/demos` }, "Replay the demos at your own pace")),
  );

  function draw({ stop, vote }) {
    onTour.hidden = !stop;
    idle.hidden = Boolean(stop);
    if (stop) {
      const onPick = (ending) => attempt(problem, () => room.post("vote", { stop: stop.number, ending }));
      const closed = vote && stop.ending ? guessResult(vote, stop.ending) : "This vote is closed.";
      tour.show(
        stop,
        stop.open ? [el("h2", "How will it end?"), choices(stop.options, { chosen: vote, onPick })] : el("h2", closed),
      );
    }
  }

  return { node: el("div", onTour, idle), draw };
}

function progressTab(key) {
  const ownLink = `${location.origin}${base}#${key}`;
  const standings = el("div");
  const node = el(
    "div.narrow",
    standings,
    el("h2", "Your own link"),
    el("p", "It brings you back on another device. Whoever has it can act as you, so keep it to yourself."),
    el(
      "details",
      el("summary", "Show it"),
      el("p", el("code.own-link", ownLink)),
      el("p", "For the Java levels, in your terminal:"),
      el("p", el("code.own-link", `mandat kata watch --join '${ownLink}'`)),
    ),
  );

  function draw({ progress, asked, right }) {
    const line = (row) =>
      el(
        "li",
        mark(row.status),
        el(
          "span",
          el("b", `${row.track} ${row.number}: ${row.title}`),
          row.handed_in && el("span.quiet", " handed in"),
          row.message && el("span.message", inline(row.message)),
        ),
      );
    const sorted = progress.toSorted((a, b) => a.track.localeCompare(b.track) || a.number - b.number);
    fill(
      standings,
      el("h1", "Your progress"),
      asked > 0 && el("p", `Predictions: ${right} right of ${asked}.`),
      sorted.length
        ? el("ul.checks", sorted.map(line))
        : el("p", "You have not started a round, a case or a level yet."),
    );
  }

  return { node, draw };
}

/** Returns only if the room does not know the key. */
async function takePart(key) {
  const room = connection(key);
  const vote = voteTab(room);
  const progress = progressTab(key);
  const review = exercises({
    room,
    key,
    noun: "case",
    entries: data.cases,
    about: "An agent has finished, and you are the reviewer. Decide, and see what follows.",
    viewOf: (sheet, next) => caseView(room, sheet, next),
  });
  const defend = exercises({
    room,
    key,
    noun: "round",
    entries: data.rounds,
    about: "Edit the shop's rules until each dishonest agent is stopped, and each honest one still gets through.",
    viewOf: (sheet, next) => roundView(room, key, sheet, next),
  });
  const tabs = { Vote: vote, Review: review, Defend: defend, Progress: progress };
  const nav = el("nav");
  const who = el("bdi.who");
  let me;

  function showTab(wanted = recall(`${key} tab`) ?? "Vote") {
    remember(`${key} tab`, wanted);
    const label = (name) => (name === "Vote" && me.stop?.open && !me.vote ? "Vote ●" : name);
    fill(
      nav,
      Object.keys(tabs).map((name) =>
        button(`tab-${name}`, label(name), () => showTab(name), { "aria-current": name === wanted }),
      ),
    );
    for (const [name, tab] of Object.entries(tabs)) {
      tab.node.hidden = name !== wanted;
    }
    tabs[wanted].onShow?.();
  }

  await room.follow((latest) => {
    if (!me) {
      remember("key", key);
      fill(
        document.body,
        pageHeader(nav, who),
        banner,
        el(
          "main.wide",
          Object.values(tabs).map((tab) => tab.node),
        ),
      );
    }
    me = latest;
    fill(who, me.name);
    vote.draw(me);
    progress.draw(me);
    review.showProgress(me.progress);
    defend.showProgress(me.progress);
    showTab();
  });
}

/** The key is kept before the room hears of it, so that an answer that gets lost does not lose the name. */
function askToJoin() {
  const random = () =>
    Array.from(crypto.getRandomValues(new Uint8Array(KEY_BYTES)), (byte) => byte.toString(16).padStart(2, "0")).join(
      "",
    );
  const key = recall("key") ?? random();
  remember("key", key);
  const name = el("input", { id: "name", required: true, maxLength: 50, autocomplete: "name" });
  const problem = el("p.problem", { role: "alert" });
  return new Promise((joined) => {
    const onsubmit = async (event) => {
      event.preventDefault();
      if (await attempt(problem, () => connection().post("join", { name: name.value, key }))) {
        joined();
      }
    };
    const form = el(
      "form.narrow",
      { onsubmit },
      el("h1", "Join the room"),
      el("p", el("label", { htmlFor: "name" }, "Your name")),
      el("div.row", name, el("button.primary", { id: "join" }, "Join")),
      problem,
      el(
        "p.quiet",
        "The trainer sees your name, your progress and your work. The projector shows no names. Traffic on the local network is not encrypted.",
      ),
    );
    fill(document.body, pageHeader(el("span.grow")), el("main.wide", form));
    name.focus();
  });
}

async function start() {
  const linked = location.hash.match(/^#([0-9a-f]+)$/)?.[1];
  history.replaceState(null, "", base);
  addEventListener("hashchange", () => location.reload());
  fill(document.body, banner);
  if (linked) {
    await takePart(linked);
  }
  for (;;) {
    if (recall("key")) {
      await takePart(recall("key"));
    }
    await askToJoin();
  }
}

start();
