// The endings that one may predict.
import { bar, el, inline, words } from "./dom.js";

/**
 * `ending` is given once it is known. With `onPick` each is a button, and with `voters` each shows its share of them.
 */
export function choices(options, { chosen, ending, onPick, voters }) {
  const nodes = options.map((option, index) => {
    const note = [option.state === chosen && "your guess", option.state === ending && "✓ it happened"].filter(Boolean);
    const parts = [
      el("b", onPick && el("kbd", index + 1), words(option.state)),
      el("span.quiet.meaning", inline(option.meaning)),
      voters !== undefined && el("span.tally", bar(option.votes, voters), el("b", option.votes)),
      note.length > 0 && el("span.state", note.join(", ")),
    ];
    const classes = `choice${option.state === ending ? ".happened" : ""}`;
    const pick = {
      id: `choice-${option.state}`,
      "aria-pressed": option.state === chosen,
      onclick: () => onPick(option.state),
    };
    return onPick ? el(`button.${classes}`, pick, parts) : el(`div.${classes}`, parts);
  });
  return el("div.choices", nodes);
}

export function guessResult(guess, ending) {
  return guess === ending
    ? `✓ You said ${words(guess)}, and so it ended.`
    : `✗ You said ${words(guess)}. It ended ${words(ending)}.`;
}

export const votesOf = (stop) => stop.options.reduce((sum, option) => sum + option.votes, 0);
