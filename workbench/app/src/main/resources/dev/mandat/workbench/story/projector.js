// The page that the whole room sees.
import { choices, votesOf } from "./choices.js";
import { banner, connection } from "./connection.js";
import { count, data, el, fill, pageHeader } from "./dom.js";
import { overview } from "./overview.js";
import { tourView } from "./tour.js";

const QUIET_ZONE = 4;

function qrCode() {
  const side = data.size + 2 * QUIET_ZONE;
  const box = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" shape-rendering="crispEdges"><path d="${data.squares}"/></svg>`;
  return el("img.qr", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "The link as a QR code" });
}

const link = data.join_url.replace("http://", "");
const tour = tourView();
const summary = el("span.grow");
const lobby = el("div.lobby");
const onTour = el("div.screen", tour.nodes);
const invitation = el("div.invitation", qrCode(), el("p.link", link));

function draw(room) {
  const stop = room.stop;
  lobby.hidden = Boolean(stop);
  onTour.hidden = !stop;
  fill(
    summary,
    stop && el("span", "Join at ", el("b", link)),
    el("span.quiet", stop && `stop ${stop.number + 1} of ${stop.of} · `, `${count(room.learners, "learner")} here`),
  );
  if (stop) {
    const voters = votesOf(stop);
    tour.show(stop, [
      el(
        "h2",
        stop.open ? "How will it end? Vote on your page. " : "What the room said. ",
        el("span.quiet", `${voters} of ${room.learners} voted`),
      ),
      choices(stop.options, { ending: stop.ending, voters }),
    ]);
  } else {
    const begun = room.stuck.length + room.solved.length > 0;
    const welcome = el(
      "div",
      el("h1", "Join the room"),
      el("p", "Scan the code, or type the link. There is nothing to install."),
    );
    lobby.classList.toggle("begun", begun);
    fill(lobby, invitation, begun ? overview(room) : welcome);
  }
}

document.documentElement.className = "large";
onTour.hidden = true;
fill(document.body, pageHeader(summary), banner, el("main.screen", lobby, onTour));
connection().follow(draw);
