// A round's files. Each keystroke is kept in the browser until the room has confirmed a save.
import { button, el, fill } from "./dom.js";
import { recall, remember } from "./memory.js";

/** `name` tells this learner's round from all others. */
export function editor(name, first, onEdit) {
  const picker = el("select", { id: "file", "aria-label": "File", onchange: () => open(picker.value) });
  const numbers = el("div.numbered", { "aria-hidden": true });
  const area = el("textarea", {
    id: "text",
    spellcheck: false,
    autocapitalize: "off",
    "aria-label": "The file's text",
  });
  const remove = button("remove", "Remove", () => confirm(`Remove ${path}?`) && change(path, null));
  const add = button("add", "New file", () => {
    const typed = prompt("The new file's path", path.replace(/[^/]*$/, ""))?.trim();
    if (typed) {
      change(typed, textOf(typed) ?? "");
    }
  });
  const drop = button("drop", "Drop my edit", () => {
    if (confirm("Go back to the files that the room has?")) {
      unsent.clear();
      keep();
      open(path);
    }
  });
  let saved = new Map();
  /** By path: the text that is not sent yet, or null for a file to remove. */
  let unsent = new Map(recall(name) ?? []);
  let path = recall(`${name} open`) ?? first;

  const textOf = (file) => (unsent.has(file) ? unsent.get(file) : saved.get(file)?.text);
  const mayEdit = (file) => saved.get(file)?.editable ?? true;
  const paths = () => [...new Set([...saved.keys(), ...unsent.keys()])].filter((file) => textOf(file) !== null).sort();

  function keep() {
    unsent = new Map([...unsent].filter(([file, text]) => text !== (saved.get(file)?.text ?? null)));
    remember(name, [...unsent]);
    drop.disabled = unsent.size === 0;
    onEdit(unsent.size > 0);
  }

  function change(file, text) {
    unsent.set(file, text);
    keep();
    open(file);
  }

  /** An unseen copy of the text lies under it, wraps as it does, and carries the lines' numbers. */
  function number() {
    fill(
      numbers,
      area.value.split("\n").map((line) => el("div", line)),
    );
  }

  function open(file, line) {
    path = paths().includes(file) ? file : (paths().find(mayEdit) ?? paths()[0]);
    remember(`${name} open`, path);
    const group = (label, editable) =>
      el(
        "optgroup",
        { label },
        paths()
          .filter((each) => mayEdit(each) === editable)
          .map((each) => el("option", { value: each }, each)),
      );
    fill(picker, group("Yours to edit", true), group("To read", false));
    picker.value = path;
    area.readOnly = !mayEdit(path);
    remove.disabled = area.readOnly;
    if (area.value !== textOf(path)) {
      area.value = textOf(path);
    }
    number();
    if (line) {
      const lines = area.value.split("\n");
      const end = lines.slice(0, line).join("\n").length;
      area.focus({ preventScroll: true });
      numbers.children[line - 1]?.scrollIntoView({ block: "nearest" });
      area.setSelectionRange(end - (lines[line - 1] ?? "").length, end);
    }
  }

  // Another tab on this round may have written over what this one kept.
  addEventListener("pagehide", () => area.isConnected && unsent.size > 0 && keep());
  area.oninput = () => {
    unsent.set(path, area.value);
    keep();
    number();
  };

  return {
    node: el("div.editor", el("div.row", picker, add, remove, drop), el("div.lines", el("div", numbers, area))),
    open,
    has: (file) => paths().includes(file),
    files: () =>
      Object.fromEntries(
        paths()
          .filter(mayEdit)
          .map((file) => [file, textOf(file)]),
      ),
    /** Takes what the room has. What differs from `sent` was typed since, and stays. */
    received(files, sent) {
      for (const [file, text] of Object.entries(sent ?? {})) {
        unsent.set(file, textOf(file) ?? null);
        if (unsent.get(file) === text) {
          unsent.delete(file);
        }
      }
      saved = new Map(files.map((file) => [file.path, file]));
      keep();
      open(path);
    },
    forget: () => unsent.clear(),
  };
}
