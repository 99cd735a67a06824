// A seat's page: sends each touch to the server, and shows what comes back.
import { askForHint, dropStaleHint, takeHint } from "./hint.js";
import { Link } from "./link.js";
import { go } from "./request.js";
import { scene, show, showTab, stage } from "./stage.js";

const wide = matchMedia("(min-width: 1080px) and (min-height: 520px)");
const title = document.title;
const look = { do: "look", inspected: "", whole_log: false };
const looking = () => ({ ...look, tab: stage.dataset.tab, wide: wide.matches });
const link = new Link(looking, takeNews, markBusy);
const one = (selector) => stage.querySelector(selector);
let backlog = null; // news that has yet to be shown
let showing = false;
let yours = null;

function takeNews({ panels, log = "", whole_log, effects = [] }) {
  const old = whole_log === undefined ? backlog : null;
  backlog = {
    panels: { ...backlog?.panels, ...panels },
    log: (old?.log ?? "") + log,
    whole_log: whole_log ?? old?.whole_log,
    effects: [...(old?.effects ?? []), ...effects],
  };
  if (!showing) catchUp();
}

async function catchUp() {
  showing = true;
  // While touches are still on their way, what has come back is already out of date.
  while (backlog && !link.queue.length) {
    const news = backlog;
    backlog = null;
    await show(news);
  }
  showing = false;
  dropStaleHint();
  callToStation();
  markBusy();
}

function callToStation() {
  const before = yours;
  yours = one("[data-yours]")?.id;
  document.title = yours ? `Your move · ${title}` : title;
  stage.classList.toggle("yours", Boolean(yours));
  if (yours && before === undefined && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  const seated = !before && stage.dataset.tab === "crew" && !one("#crew :focus");
  if (yours && yours !== before && (seated || one('[data-kind="rolls"]'))) showTab("orders");
}

function markBusy() {
  const busy = link.queue.length > 0 || showing;
  stage.ariaBusy = busy;
  if (!busy) stage.classList.remove("pending");
}

function touch(edit, then = "save", label) {
  const decision = one("[data-decision]")?.dataset.decision;
  if (!decision || stage.matches(".pending")) return;
  stage.classList.toggle("pending", then !== "save");
  link.send({ do: "touch", decision, edit, then }, label);
}

function inspect(ship) {
  look.inspected = ship;
  link.send(looking());
}

const toggle = (ship) => inspect(ship === look.inspected ? "" : ship);

function valueOf(control) {
  if (control.type === "checkbox") return control.checked;
  if (control.type === "number" || control.type === "range") return Number(control.value);
  return control.matches("select") ? JSON.parse(control.value) : control.value;
}

// A control's name is the path to its place in the message. A last step of "*" spreads its value.
async function post(sender, controls) {
  const { send, confirm: question, announce, clear } = sender.dataset;
  if (stage.matches(".pending") && sender.closest("#orders")) return;
  if (!controls.every((control) => control.reportValidity()) || (question && !confirm(question))) return;
  const message = JSON.parse(send);
  for (const control of controls) {
    const path = control.name.split(".");
    const last = path.pop();
    const holder = path.reduce((outer, key) => (outer[key] ??= {}), message);
    Object.assign(holder, last === "*" ? valueOf(control) : { [last]: valueOf(control) });
  }
  if (announce !== undefined) message.act.announce = one("#announce").checked;
  stage.classList.toggle("pending", message.do === "roll" || (message.do === "order" && message.then !== "save"));
  if ((await link.send(message)) && clear !== undefined) sender.reset();
}

const fieldsOf = (form) => [...form.querySelectorAll("[name]")];

stage.addEventListener("click", ({ target }) => {
  if (target.matches("input[readonly]")) target.select();
  const button = target.closest("button");
  if (!button) return;
  const { act, commit, send, nudge, tab, again, wholeLog, inspect: ship } = button.dataset;
  if (act) touch(JSON.parse(act), commit === undefined ? "save" : button.closest("[data-then]").dataset.then);
  if (send) post(button, []);
  if (ship) toggle(ship);
  if (button.id === "ask") askForHint();
  if (button.parentElement.id === "hint") link.send(takeHint());
  if (wholeLog !== undefined) look.whole_log = true;
  if (tab || wholeLog !== undefined) link.send(looking());
  if (again !== undefined) go(`/games/${location.pathname.split(/[/.]/)[2]}/again`, {});
  if (nudge) {
    const slider = button.parentElement.querySelector("input");
    slider.stepUp(Number(nudge));
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }
});

stage.addEventListener("input", ({ target }) => {
  const { act } = target.dataset;
  // While a slider is dragged, only its latest value is worth sending.
  if (act) touch({ ...JSON.parse(act), value: valueOf(target) }, "save", target.type === "range" && act);
});

stage.addEventListener("change", ({ target }) => {
  if (target.dataset.send) post(target, [target]);
  else if (target.matches("select[data-inspect]")) inspect(target.value);
  else if (target.form?.matches("[data-live]")) post(target.form, fieldsOf(target.form));
});

stage.addEventListener("submit", (event) => {
  event.preventDefault();
  post(event.target, fieldsOf(event.target));
});

scene.attach({ inspect: toggle, touch, send: (message) => link.send(message), showTab });
wide.addEventListener("change", () => link.greet());
