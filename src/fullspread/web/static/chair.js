// The captain's chair: sends each touch to the server, and shows what comes back.
import { Camera } from "./camera.js";
import { placesIn, play, skip } from "./effects.js";
import { morph } from "./morph.js";
import { go, request, Unreachable, warn } from "./request.js";

const chair = document.getElementById("chair");
const log = document.getElementById("log");
const caption = document.getElementById("caption");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const camera = new Camera(document.getElementById("map"), tapMap);
const queue = [];
let inspected = "";

const all = (selector) => [...chair.querySelectorAll(selector)];
const decision = () => chair.querySelector("[data-decision]")?.dataset.decision ?? "";
const placeOf = (element) =>
  ["x", "y"].map((axis) => Number(element.dataset[axis] ?? element.getAttribute(axis)));

function frame({ glide = true, also = null } = {}) {
  if (camera.steered) return camera.show();
  const places = all("#pieces [data-x]").map(placeOf);
  camera.frame([...places, ...(also ?? [])], also ? [] : all(".reach").map(placeOf), glide);
}

function tapMap([x, y]) {
  const away = (element) => Math.hypot(placeOf(element)[0] - x, placeOf(element)[1] - y);
  const nearest = (selector) =>
    all(selector).filter((element) => away(element) < Math.max(14, 26 / camera.zoom))
      .sort((a, b) => away(a) - away(b))[0];
  const hex = nearest(".reach");
  const piece = nearest(".piece");
  if (hex) {
    send({ verb: "plot", name: hex.dataset.hex });
    showTab("orders");
  } else if (piece?.matches(".theirs") && chair.querySelector('[data-kind="fire"] [aria-label="Target"]')) {
    send({ verb: "target", value: piece.dataset.ship });
  } else if (piece) inspect(piece.dataset.ship);
}

function inspect(ship) {
  inspected = ship === inspected ? "" : ship;
  send({});
}

function send(edit, commit = false) {
  if (chair.matches(".pending")) return;
  // The key lets an order be sent again, after a dropped connection, and still count once.
  const key = commit ? crypto.getRandomValues(new Uint32Array(4)).join("-") : "";
  chair.classList.toggle("pending", commit);
  // While a slider is dragged, only its latest value is worth sending.
  const last = queue.length > 1 && queue.at(-1);
  if (last && edit.slid && ["verb", "name", "index"].every((part) => last[part] === edit[part])) queue.pop();
  queue.push({ ...edit, key, decision: decision() });
  if (queue.length === 1) drain();
}

async function drain() {
  chair.ariaBusy = "true";
  while (queue.length) {
    try {
      const seen = Number(chair.dataset.seen);
      const update = await request(location.pathname, { ...queue[0], seen, inspected });
      warn(update.error);
      if (queue.length === 1) await show(update);
    } catch (error) {
      warn(error.message + (error instanceof Unreachable ? " Trying again…" : ""));
      if (error instanceof Unreachable) {
        await new Promise((resume) => setTimeout(resume, 1000));
        continue;
      }
    }
    queue.shift();
  }
  chair.classList.remove("pending");
  chair.ariaBusy = "false";
}

async function show({ panels, log: lines, effects, seen }) {
  const before = decision();
  const focused = chair.querySelector("#orders :focus");
  if (effects.length && !calm.matches && !document.hidden) {
    chair.classList.add("playing");
    frame({ also: placesIn(effects) });
    await play(effects, caption);
    chair.classList.remove("playing");
  }
  for (const name in panels) morph(document.getElementById(name), panels[name]);
  chair.dataset.seen = seen;
  if (lines.trim()) {
    const known = log.childElementCount;
    log.insertAdjacentHTML("beforeend", lines);
    log.scrollTop = log.scrollHeight;
    recap([...log.children].slice(known));
  }
  if (decision() !== before) {
    if (focused) chair.querySelector("#orders h2").focus({ preventScroll: true });
    frame();
  }
}

// Where the log is out of sight, the gravest news stays under the map.
function recap(lines) {
  const news = [".end", ".out", ".breach", ".shots", ".cloak, .scan", ".answer"]
    .map((kind) => lines.filter((line) => line.matches(kind)).slice(-2))
    .find((found) => found.length);
  caption.textContent = (news ?? []).map((line) => line.firstElementChild.textContent).join(" ");
}

function showTab(name) {
  chair.dataset.tab = name;
  for (const tab of all(".tabs button")) tab.ariaPressed = tab.dataset.tab === name;
  log.scrollTop = log.scrollHeight;
}

chair.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { act, commit, nudge, tab, camera: move, again } = button.dataset;
  if (act) send(JSON.parse(act), commit !== undefined);
  if (tab) showTab(tab);
  if (button.dataset.inspect) inspect(button.dataset.inspect);
  if (again !== undefined) go(`${location.pathname}/again`, {});
  if (nudge) {
    const slider = button.parentElement.querySelector("input");
    slider.stepUp(Number(nudge));
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (move === "fit") {
    camera.steered = false;
    frame({ also: [] });
  } else if (move) camera.zoomBy(move === "in" ? 1.4 : 1 / 1.4);
});

chair.addEventListener("input", ({ target }) => {
  const value = target.type === "checkbox" ? target.checked : JSON.parse(target.value);
  send({ ...JSON.parse(target.dataset.act), value, slid: target.type === "range" });
});

for (const type of ["pointerdown", "keydown"]) addEventListener(type, skip);
// Another tab or device may have played on.
document.addEventListener("visibilitychange", () => document.hidden || send({}));
new ResizeObserver(() => (chair.matches(".playing") ? camera.show() : frame({ glide: false }))).observe(camera.svg);
log.scrollTop = log.scrollHeight;
