// What a learner's browser keeps between visits. Where it may keep nothing, the page still works until it closes.
import { base } from "./connection.js";

const thisVisit = new Map();
const fullName = (name) => `mandat ${base.toUpperCase()} ${name}`;

export function recall(name) {
  try {
    return JSON.parse(thisVisit.get(name) ?? localStorage.getItem(fullName(name)));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  thisVisit.set(name, JSON.stringify(value));
  try {
    localStorage.setItem(fullName(name), JSON.stringify(value));
  } catch {
    // Storage is full, or switched off.
  }
}
