// What every page with a battle shares: the tabs, and bringing news onto the page.
import { play, skip } from "./animation.js";
import { morph } from "./morph.js";
import { foldKnownTips } from "./tips.js";

export const stage = document.getElementById("stage");
export const scene = await import(`./${stage.dataset.scene}.js`);
const all = (selector) => [...stage.querySelectorAll(selector)];
const log = document.getElementById("log");
const caption = document.getElementById("caption");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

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
    scene.look?.(effects);
    await play(effects, scene.players, caption);
    stage.classList.remove("playing");
  }
  for (const name in panels) morph(document.getElementById(name), panels[name]);
  foldKnownTips();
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
  if (step() !== before || lines || whole) scene.look?.();
  else if (panels.pieces) scene.redraw?.();
}

// Where the log is out of sight, the gravest news stays under the map.
function recap(lines) {
  const news = scene.headlines
    .map((kind) => lines.filter((line) => line.matches(kind)).slice(-2))
    .find((found) => found.length);
  if (news || lines.some((line) => line.matches(".move"))) {
    caption.textContent = (news ?? []).map((line) => line.firstElementChild.firstChild.textContent).join(" ");
  }
}

function openLastRolls() {
  const rolled = all("#log .event:has(.die, .d6)");
  for (const line of rolled) line.open = rolled.slice(-3).includes(line);
}

stage.addEventListener("click", ({ target }) => {
  const tab = target.closest("button")?.dataset.tab;
  if (tab) showTab(tab);
});
for (const type of ["pointerdown", "keydown"]) addEventListener(type, skip);
foldKnownTips();
log.scrollTop = log.scrollHeight;
