// Asks the admiral about the order in hand. Its answer goes when that order does.
import { request } from "./request.js";
import { showTab, stage } from "./stage.js";

const DRAFTED = '[data-kind="power"], [data-kind="move"], [data-kind="fire"], [data-kind="actions"] .primary';
const box = document.getElementById("hint");
const [line, use] = box.children;
const decision = () => stage.querySelector("[data-decision]")?.dataset.decision;
let hint = null;

export function dropStaleHint() {
  if (hint?.decision !== decision()) hint = null;
  box.hidden = !hint;
}

async function ask() {
  const asked = (hint = hint ? null : { decision: decision() });
  dropStaleHint();
  if (!asked) return;
  showTab("orders");
  line.textContent = "The admiral is thinking…";
  use.hidden = true;
  const answer = await request(`hint?decision=${encodeURIComponent(asked.decision)}`, undefined, "GET").catch((error) => ({ reason: error.message }));
  if (hint !== asked) return;
  hint.parts = answer.parts ?? {};
  line.textContent = answer.reason;
  use.hidden = !Object.keys(hint.parts).length;
}

export function attachHints(send) {
  document.getElementById("ask").addEventListener("click", ask);
  use.addEventListener("click", () => {
    const { decision, parts } = hint;
    // Where one tap gives the order, so does this.
    const then = stage.querySelector(DRAFTED) ? "save" : "ready";
    hint = null;
    dropStaleHint();
    send({ do: "order", decision, parts, then });
  });
}
