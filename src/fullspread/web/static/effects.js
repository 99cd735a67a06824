// What each happening looks like on the map. It knows no rule.
import { animate, at, burst, flash, layer } from "./animation.js";

const piece = (id) => document.querySelector(`.piece[data-ship="${id}"]`);
const place = (id) => [Number(piece(id).dataset.x), Number(piece(id).dataset.y)];
const pixel = () => Number(layer.ownerSVGElement.style.getPropertyValue("--px"));

async function shoot({ from, to, ship }, { weapon, hit }, index) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  // A miss goes wide and long; hits scatter a little, so that each can be seen.
  const aside = (index % 2 ? 1 : -1) * (hit ? index % 4 : 14 + (index % 4) * 3) * Math.max(1, pixel());
  const past = hit ? 1 : 1 + 40 / length;
  const end = [from[0] + dx * past - (dy / length) * aside, from[1] + dy * past + (dx / length) * aside];
  const delay = Math.min(index, 9) * 60;
  if (weapon === "beam") {
    const line = { class: "beam", x1: from[0], y1: from[1], x2: end[0], y2: end[1] };
    line.color = piece(ship) ? getComputedStyle(piece(ship)).color : "#fff";
    await flash("line", line, { opacity: [0, 1, 1, 0] }, 300, delay);
  } else {
    const shape = { class: weapon === "plasma" ? "plasma" : "missile", r: 3 * pixel() };
    await flash("circle", shape, { translate: [at(from), at(end)], opacity: [1, 1] }, 480, delay);
  }
  if (hit) await burst(end, "spark", (weapon === "beam" ? 12 : 22) * pixel(), 220);
}

export const players = {
  async move({ ship, track }) {
    const token = piece(ship);
    if (!token) return;
    const heading = token.querySelector(".heading");
    const angles = [];
    for (const [, , angle] of track) {
      const last = angles.at(-1) ?? angle;
      angles.push(last + ((((angle - last) % 360) + 540) % 360) - 180); // the short way round
    }
    [token.dataset.x, token.dataset.y] = track.at(-1);
    token.style.translate = at(track.at(-1));
    heading.style.rotate = `${angles.at(-1)}deg`;
    if (track.length < 2) return;
    const duration = Math.min(520, 140 + 70 * track.length);
    animate(heading, { rotate: angles.map((angle) => `${angle}deg`) }, duration);
    await animate(token, { translate: track.map(at) }, duration);
  },
  shots: (effect) => Promise.all(effect.shots.map((shot, index) => shoot(effect, shot, index))),
  shield: ({ ship }) => piece(ship) && burst(place(ship), "ripple", 30 * pixel(), 300),
  async damage({ ship, points }) {
    if (!piece(ship)) return;
    const [x, y] = place(ship);
    const frames = { translate: [at([x, y]), at([x + 26 * pixel(), y - 40 * pixel()])], opacity: [1, 1, 0] };
    if (points) flash("text", { class: "tally" }, frames, 900, 0, `−${points}`);
    await burst([x, y], "spark", 18 * pixel(), 300);
  },
  cloak: ({ ship, cloaked }) =>
    piece(ship) && animate(piece(ship), { opacity: cloaked ? [1, 0.1] : [0.1, 1] }, 400),
  mine: (effect) => burst(effect.at, "spark", 24, 450),
  async explosion(effect) {
    if (piece(effect.ship)) piece(effect.ship).style.opacity = 0;
    await Promise.all([30, 70, 130].map((radius, i) => burst(effect.at, "blast", radius, 800, i * 130)));
  },
};

export function placesIn(effects) {
  return effects.flatMap((effect) => effect.track ?? [effect.from, effect.to, effect.at]).filter(Boolean);
}
