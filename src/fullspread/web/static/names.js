// Sets the map's names where they cover no ship and no other name. Those with no room are hidden.
import { setIfNew } from "./morph.js";

const SIDES = [[0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, 1], [1, -1], [-1, -1]];
const CLAIMS = [".active, .exit", ".targeted, .inspected", ".piece:not(.out)", ".gap", "*"]; // strongest first
const TOOLS = [48, 128]; // the corner that the camera's buttons take, in pixels
const ruler = document.createElement("canvas").getContext("2d");
ruler.font = "100px system-ui, sans-serif";
const widths = new Map();

const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const overlap = (a, b) => Math.abs(a.x - b.x) < a.rx + b.rx && Math.abs(a.y - b.y) < a.ry + b.ry;

// In ems. Asking the page for it would cost a layout for each name.
function widthOf(text) {
  if (!widths.has(text)) widths.set(text, ruler.measureText(text).width / 100);
  return widths.get(text);
}

// All that follows is in pixels from the middle of the view. A box has a centre and two radii.
export function setNames(camera, { width, height }) {
  const { svg, zoom, boost, lettering } = camera;
  const numbered = !svg.matches(".far, .crowded") && !svg.querySelector(".reach");
  const things = [...svg.querySelectorAll("text.name")].map((name) => {
    const owner = name.parentElement;
    const { x, y, radius } = owner.dataset;
    const token = numbered && owner.querySelector(".strength") ? 17.5 * boost * zoom + 6 * lettering : (owner.matches(".targeted") ? 15 : 12) * boost * zoom;
    const r = radius === undefined ? token : radius * zoom;
    const size = { rx: (widthOf(name.textContent) * 11.5 * lettering) / 2 + 2, ry: 6.5 * lettering };
    const claim = CLAIMS.findIndex((selector) => owner.matches(selector));
    return { name, owner, size, claim, x: (x - camera.x) * zoom, y: (y - camera.y) * zoom, r };
  });
  const ships = things.filter(({ owner }) => owner.matches(".piece"));
  const hulls = ships.map(({ x, y, r }) => ({ x, y, rx: 0.7 * r, ry: 0.7 * r }));
  const middle = ships.reduce((sum, { y }) => sum + y, 0) / ships.length;
  const taken = [{ x: width / 2, y: -height / 2, rx: TOOLS[0], ry: TOOLS[1] }];
  const inView = ({ x, y, rx, ry }) => Math.abs(x) + rx <= width / 2 && Math.abs(y) + ry <= height / 2;
  const clearOf = (boxes) => (box) => inView(box) && !boxes.some((other) => overlap(box, other));

  function beside({ owner, size, x, y, r }) {
    const outward = y < middle && owner.matches(".piece") ? -1 : 1;
    return (owner.matches(".gap") ? SIDES.slice(2, 4) : SIDES).map(([across, down]) => {
      const reach = across && down ? 0.75 * r : r;
      return { ...size, x: x + across * (reach + size.rx), y: y + outward * down * (reach + size.ry) };
    });
  }

  // An exit's name stays at the edge of the view, to show the way to it.
  function pinned({ owner, size, x, y }) {
    const [right, bottom] = [width / 2 - size.rx - 2, height / 2 - size.ry - 2];
    const level = owner.matches(".N, .S");
    return [0, -0.5, 0.5, -1, 1].map((slide) => ({
      ...size,
      x: level ? slide * right : clamp(x, -right, right),
      y: level ? clamp(y, -bottom, bottom) : slide * bottom,
    }));
  }

  for (const thing of things.sort((a, b) => a.claim - b.claim)) {
    const free = (thing.owner.matches(".exit") ? pinned : beside)(thing).filter(clearOf(taken));
    const spot = free.find(clearOf(hulls)) ?? (thing.claim < 2 ? free[0] : null);
    thing.name.style.display = spot ? "" : "none";
    if (!spot) continue;
    taken.push(spot);
    setIfNew(thing.name, "x", ((spot.x - thing.x) / zoom).toFixed(1));
    setIfNew(thing.name, "y", ((spot.y - thing.y) / zoom).toFixed(1));
  }
}
