// Plays what has happened, before the panels catch up. A tap skips it.
export const layer = document.getElementById("effects");
const running = new Set();
let skipped = false;

export const at = ([x, y]) => `${x}px ${y}px`;

export async function animate(element, frames, duration, delay = 0) {
  if (skipped) return;
  const animation = element.animate(frames, { duration, delay, easing: "ease-out" });
  running.add(animation);
  await animation.finished.catch(() => {});
  running.delete(animation);
}

// A shape that lives for one animation.
export async function flash(tag, attributes, frames, duration, delay, text = "") {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) shape.setAttribute(name, attributes[name]);
  shape.textContent = text;
  shape.style.opacity = 0;
  layer.append(shape);
  await animate(shape, frames, duration, delay);
  shape.remove();
}

export function burst(where, kind, radius, duration, delay = 0) {
  const frames = { translate: [at(where), at(where)], scale: [0.2, 1], opacity: [1, 0.9, 0] };
  return flash("circle", { class: kind, r: radius }, frames, duration, delay);
}

export async function play(effects, players, caption) {
  skipped = false;
  // However large the battle, the wait is short.
  const timer = setTimeout(skip, 6000);
  for (const effect of effects) {
    caption.textContent = effect.text;
    await players[effect.kind](effect);
  }
  clearTimeout(timer);
}

export function skip() {
  skipped = true;
  for (const animation of running) animation.finish();
}
