// Asks the admiral about the order in hand. Its answer goes when that order does.
import { request } from "./request.js";
import { showTab, stage } from "./stage.js";

// These are looked over before they are given. Any other takes one tap, and so does its hint.
const DRAFTED = '[data-kind="power"], [data-kind="move"], [data-kind="fire"], [data-kind="actions"] .primary';
const box = document.getElementById("hint"); // a viewscreen has none
const decision = () => stage.querySelector("[data-decision]")?.dataset.decision;
let hint = null;

export function dropStaleHint() {
  if (hint?.decision !== decision()) hint = null;
  if (box) box.hidden = !hint;
}

export async function askForHint() {
  const asked = (hint = hint ? null : { decision: decision() });
  dropStaleHint();
  if (!asked) return;
  const [line, use] = box.children;
  showTab("orders");
  line.textContent = "The admiral is thinking…";
  use.hidden = true;
  const url = `hint?decision=${encodeURIComponent(asked.decision)}`;
  const answer = await request(url, undefined, "GET").catch((error) => ({ reason: error.message }));
  if (hint !== asked) return;
  hint.parts = answer.parts ?? {};
  line.textContent = answer.reason;
  use.hidden = !Object.keys(hint.parts).length;
}

// The message that follows it.
export function takeHint() {
  const message = { do: "order", ...hint, then: stage.querySelector(DRAFTED) ? "save" : "ready" };
  hint = null;
  dropStaleHint();
  return message;
}
