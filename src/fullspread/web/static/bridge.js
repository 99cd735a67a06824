// The quick game's scene: dice, fire and damage, and the touches that need a script. It knows no rule.
import { animate, at, burst, flash, layer } from "./animation.js";

export { attach } from "./power.js";

const stage = document.getElementById("stage");
const tray = document.getElementById("tray");
const pace = stage.matches(".viewscreen") ? 1.5 : 1; // a room needs time to read each line
const vessel = (id) => document.querySelector(`.vessel[data-ship="${id}"]`);
const linger = (duration) => animate(tray, {}, duration * pace);

// The kinds of line that stay under the scene, gravest first.
export const headlines = [".end", ".out, .arrival", ".damage, .attack", ".result, .improvised", ".roll"];

// The middle of a ship, or of one of its shields, and the ship's size.
function place(id, facing) {
  const [box, frame] = [vessel(id).querySelector(facing ? `.${facing}` : ".hull"), layer].map((it) => it.getBoundingClientRect());
  return [box.x + box.width / 2 - frame.x, box.y + box.height / 2 - frame.y];
}
const size = (id) => vessel(id).querySelector(".hull").getBoundingClientRect().width / 2;

async function tumble(die, face, index) {
  const spin = (index % 2 ? -1 : 1) * (360 + 90 * index);
  const spinning = setInterval(() => (die.dataset.face = 1 + Math.floor(6 * Math.random())), 70);
  const frames = { translate: [`${-140 + 25 * index}% -90%`, "15% 10%", "0 -14%", "0 0"], rotate: [`${spin}deg`, "0deg"] };
  await animate(die, frames, 420 + 50 * index);
  clearInterval(spinning);
  die.dataset.face = face;
}

const MANOEUVRES = {
  dodge: { translate: ["0 0", "0 -14px", "0 14px", "0 0"], rotate: ["0deg", "-14deg", "14deg", "0deg"] },
  "attack-run": { translate: ["0 0", "18px 0", "0 0"] },
  position: { rotate: ["0deg", "-35deg", "25deg", "0deg"] },
  "break-off": { rotate: ["0deg", "170deg", "170deg", "0deg"] },
};

export const players = {
  async roll({ ship, faces, total }) {
    // The GM's screen does not wait on the enemy's dice.
    if (!vessel(ship)?.closest(".near")) return;
    const dice = faces.map((_, i) => Object.assign(document.createElement("b"), { className: i ? "d6" : "d6 drama" }));
    tray.replaceChildren(...dice);
    await Promise.all(dice.map((die, i) => tumble(die, faces[i], i)));
    tray.append(Object.assign(document.createElement("b"), { className: "total", textContent: total }));
    await linger(330);
    tray.replaceChildren();
  },
  courage: () => linger(600),
  async result({ ship, action }) {
    const hull = vessel(ship)?.querySelector(".hull");
    if (hull && action in MANOEUVRES) await animate(hull, MANOEUVRES[action], 450 * pace);
    else if (pace > 1) await linger(450);
  },
  async attack({ ship, target, action, hit, facing }) {
    if (!vessel(ship) || !vessel(target)) return;
    const [from, mark, reach] = [place(ship), place(target, facing), size(target)];
    const to = hit ? mark : [mark[0] + (mark[0] - from[0]) / 2, mark[1] - 2 * reach];
    const color = getComputedStyle(vessel(ship)).color;
    await Promise.all([0, 1, 2].map((n) => {
      if (action === "torpedoes") return flash("circle", { class: "missile", r: reach / 9 }, { translate: [at(from), at(to)], opacity: [1, 1] }, 480, 110 * n);
      const stray = (n - 1) * reach * (action === "covering-fire" ? 0.9 : 0.15);
      const line = { class: "beam", color, x1: from[0], y1: from[1], x2: to[0], y2: to[1] + stray };
      return flash("line", line, { opacity: [0, 1, 1, 0] }, 300, 120 * n);
    }));
    await (hit ? burst(to, "spark", reach, 320 * pace) : linger(200));
  },
  async damage({ ship, facing, holed, points }) {
    if (!vessel(ship)) return;
    const [x, y] = place(ship, holed ? "" : facing);
    const frames = { translate: [at([x, y]), at([x, y - size(ship)])], opacity: [1, 1, 0] };
    if (points) flash("text", { class: "tally" }, frames, 1100, 0, `−${points}`);
    animate(vessel(ship).firstElementChild, { translate: ["-5px 2px", "4px -3px", "-2px 1px", "0 0"] }, 300);
    await burst([x, y], holed ? "spark" : "ripple", size(ship), 480 * pace);
  },
  system: ({ ship }) => vessel(ship) && burst(place(ship), "spark", size(ship) / 2, 400 * pace),
  out: ({ ship, status }) => (vessel(ship) && status === "disabled" ? burst(place(ship), "spark", 2 * size(ship), 900) : linger(500)),
};

// A typed die is one digit, so the next can follow at once.
stage.addEventListener("input", ({ target }) => {
  if (!target.matches(".wanted input") || !target.validity.valid) return;
  const fields = [...target.form.querySelectorAll("input")];
  fields[fields.indexOf(target) + 1]?.focus();
});
