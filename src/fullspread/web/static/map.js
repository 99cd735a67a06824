// The hex game's scene: the camera, and touches on the map.
import { Camera } from "./camera.js";
import { placesIn } from "./effects.js";
import { setNames } from "./names.js";

export { players } from "./effects.js";

const stage = document.getElementById("stage");
const camera = new Camera(document.getElementById("map"));
const all = (selector) => [...stage.querySelectorAll(selector)];
const one = (selector) => stage.querySelector(selector);

// The kinds of line that stay under the map, gravest first.
export const headlines = [".end", ".out", ".breach", ".improvised, .hail", ".shots", ".cloak, .scan", ".answer"];

const placeOf = (element) =>
  ["x", "y"].map((axis) => Number(element.dataset[axis] ?? element.getAttribute(axis)));

function nearest(selector, [x, y]) {
  const away = (element) => Math.hypot(placeOf(element)[0] - x, placeOf(element)[1] - y);
  return all(selector).filter((element) => away(element) < Math.max(14, 26 / camera.zoom))
    .sort((a, b) => away(a) - away(b))[0];
}

function frame({ glide = true, also = null } = {}) {
  camera.mindGaps(all(".piece").map(placeOf));
  if (camera.steered) return camera.show();
  const places = all("#pieces :is(.piece, .goal)").map(placeOf);
  camera.frame([...places, ...(also ?? [])], also ? [] : all(".reach").map(placeOf), glide);
}

export const redraw = () => camera.show();
export const look = (effects) => frame(effects ? { also: placesIn(effects) } : {});

stage.addEventListener("click", ({ target }) => {
  const move = target.closest("button")?.dataset.camera;
  if (move === "fit") {
    camera.steered = false;
    frame({ also: [] });
  } else if (move) camera.zoomBy(move === "in" ? 1.4 : 1 / 1.4);
});
camera.lettering = Number(getComputedStyle(camera.svg).getPropertyValue("--lettering"));
camera.onShow = (size) => setNames(camera, size);
new ResizeObserver(() => (stage.matches(".playing") ? camera.show() : frame({ glide: false }))).observe(camera.svg);

// A replay gives only `inspect`.
export function attach({ inspect, touch, send, showTab }) {
  camera.onTap = (place) => {
    const hex = nearest(".reach", place);
    const piece = nearest(".piece", place);
    const aiming = one('[data-kind="fire"] [aria-label="Target"]');
    if (hex) {
      touch({ verb: "plot", name: hex.dataset.hex });
      showTab("orders");
    } else if (piece && aiming?.querySelector(`[data-act*='"${piece.dataset.ship}"']`) && stage.dataset.tab === "orders") {
      touch({ verb: "target", value: piece.dataset.ship });
    } else if (piece) inspect(piece.dataset.ship);
  };

  // The GM moves a ship by dragging it, with miniatures or from the GM's hand.
  camera.onGrab = (place) => {
    const piece = stage.matches(".gm") && (stage.dataset.tab === "hand" || one("#pieces .models")) && nearest(".piece", place);
    if (!piece) return null;
    const home = piece.style.translate;
    return {
      move: ([x, y]) => (piece.style.translate = `${x}px ${y}px`),
      drop([x, y]) {
        const column = Math.round(x / 15);
        const row = Math.round(y / (10 * Math.sqrt(3)) - (column & 1) / 2);
        piece.style.translate = home;
        send({ do: "act", act: { kind: "place", ship: piece.dataset.ship, column, row } });
      },
    };
  };
}
