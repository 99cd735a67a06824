// What every page with a map shares: the camera, the tabs, and bringing news onto the page.
import { Camera } from "./camera.js";
import { placesIn, play, skip } from "./effects.js";
import { morph } from "./morph.js";

export const stage = document.getElementById("stage");
export const camera = new Camera(document.getElementById("map"));
export const all = (selector) => [...stage.querySelectorAll(selector)];
const log = document.getElementById("log");
const caption = document.getElementById("caption");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export const placeOf = (element) =>
  ["x", "y"].map((axis) => Number(element.dataset[axis] ?? element.getAttribute(axis)));

export function nearest(selector, [x, y]) {
  const away = (element) => Math.hypot(placeOf(element)[0] - x, placeOf(element)[1] - y);
  return all(selector).filter((element) => away(element) < Math.max(14, 26 / camera.zoom))
    .sort((a, b) => away(a) - away(b))[0];
}

function frame({ glide = true, also = null } = {}) {
  if (camera.steered) return camera.show();
  const places = all("#pieces [data-x]").map(placeOf);
  camera.frame([...places, ...(also ?? [])], also ? [] : all(".reach").map(placeOf), glide);
}

export function showTab(name) {
  stage.dataset.tab = name;
  for (const tab of all(".tabs button")) tab.ariaPressed = tab.dataset.tab === name;
  log.scrollTop = log.scrollHeight;
}

export async function show({ panels = {}, log: lines, whole_log: whole, effects = [] }) {
  const step = () => stage.querySelector(".console")?.id;
  const [before, focused] = [step(), stage.querySelector("#orders :focus")];
  if (effects.length && !calm.matches && !document.hidden) {
    stage.classList.add("playing");
    frame({ also: placesIn(effects) });
    await play(effects, caption);
    stage.classList.remove("playing");
  }
  for (const name in panels) morph(document.getElementById(name), panels[name]);
  if (whole !== undefined) {
    log.innerHTML = whole;
    caption.textContent = "";
  }
  if (lines) {
    const known = log.childElementCount;
    log.insertAdjacentHTML("beforeend", lines);
    recap([...log.children].slice(known));
  }
  if (lines || whole) {
    if (stage.matches(".viewscreen")) openLastRolls();
    log.scrollTop = log.scrollHeight;
  }
  if (step() !== before && focused) {
    (stage.querySelector('[data-kind="rolls"] input') ?? stage.querySelector("#orders h2")).focus({ preventScroll: true });
  }
  if (step() !== before || lines || whole) frame();
}

// Where the log is out of sight, the gravest news stays under the map.
function recap(lines) {
  const news = [".end", ".out", ".breach", ".improvised, .hail", ".shots", ".cloak, .scan", ".answer"]
    .map((kind) => lines.filter((line) => line.matches(kind)).slice(-2))
    .find((found) => found.length);
  if (news || lines.some((line) => line.matches(".move"))) {
    caption.textContent = (news ?? []).map((line) => line.firstElementChild.firstChild.textContent).join(" ");
  }
}

function openLastRolls() {
  const rolled = all("#log .event:has(.die)");
  for (const line of rolled) line.open = rolled.slice(-3).includes(line);
}

stage.addEventListener("click", ({ target }) => {
  const { tab, camera: move } = target.closest("button")?.dataset ?? {};
  if (tab) showTab(tab);
  if (move === "fit") {
    camera.steered = false;
    frame({ also: [] });
  } else if (move) camera.zoomBy(move === "in" ? 1.4 : 1 / 1.4);
});
for (const type of ["pointerdown", "keydown"]) addEventListener(type, skip);
new ResizeObserver(() => (stage.matches(".playing") ? camera.show() : frame({ glide: false }))).observe(camera.svg);
log.scrollTop = log.scrollHeight;
