// A page's way to its room.
import { el, fill } from "./dom.js";

const MILLIS_BETWEEN_TRIES = 1000;
const LONGEST_POLL_MILLIS = 30000;
const LONGEST_ANSWER_MILLIS = 120000;

export const base = location.pathname.replace(/\/$/, "");
export const banner = el("p.banner", { role: "alert" });

const pause = () => new Promise((done) => setTimeout(done, MILLIS_BETWEEN_TRIES));

async function request(action, options, patience) {
  let response;
  let body;
  try {
    response = await fetch(`${base}/${action}`, { ...options, signal: AbortSignal.timeout(patience) });
    body = await response.json();
  } catch {
    throw new Error("The room does not answer. Nothing is lost, and this page comes back by itself.");
  }
  if (!response.ok) {
    const { message, fix } = body.error;
    throw Object.assign(new Error(`${message[0].toUpperCase()}${message.slice(1)}. ${fix}`), {
      status: response.status,
    });
  }
  return body;
}

/** `key` is a learner's secret. The other pages need none. */
export function connection(key = "") {
  const known = { Authorization: `Bearer ${key}`, Sender: Math.random() };
  let queue = Promise.resolve();
  return {
    /** One after the other, as the room asks. */
    post(action, body) {
      const options = {
        method: "POST",
        headers: { ...known, "Content-Type": "application/json" },
        body: JSON.stringify(body),
      };
      const send = () => request(action, options, LONGEST_ANSWER_MILLIS);
      if (action === "vote") {
        return send();
      }
      queue = queue.then(send, send);
      return queue;
    },

    /** Tells `onState` of each change, with the room's clock. It returns only if the room does not know the key. */
    async follow(onState) {
      let seen = "";
      for (;;) {
        let reply;
        try {
          reply = await request("state", { headers: { ...known, Seen: seen } }, LONGEST_POLL_MILLIS);
        } catch (trouble) {
          if (trouble.status === 401) {
            return;
          }
          seen = "";
          fill(banner, trouble.message);
          await pause();
          continue;
        }
        fill(banner);
        if (reply.tag !== seen) {
          seen = reply.tag;
          onState(reply.state, reply.now);
        }
      }
    },
  };
}

/** Gives what `work` gives. If that fails it shows why in `place`, and gives nothing. */
export async function attempt(place, work) {
  try {
    const result = await work();
    fill(place);
    return result;
  } catch (trouble) {
    fill(place, trouble.message);
  }
}
