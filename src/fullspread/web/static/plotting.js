// The scenario editor's map. A place is [column, row], and odd columns sit half a hex lower.
import { Camera } from "./camera.js";
import { addShip, choose, chosen, editor, livery, sides, terms, transfer, unused } from "./draft.js";

const HEIGHT = 10 * Math.sqrt(3);
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STREWN = ["asteroid", "mine"];
const svg = document.getElementById("map");
const forSide = document.getElementById("for-side");

const map = () => ({ ...terms.map, ...editor.data.map });
const xy = ([column, row]) => [15 * column, HEIGHT * (row + (column & 1) / 2)];
const apart = (at, [x, y]) => Math.hypot(xy(at)[0] - x, xy(at)[1] - y);
const isPlace = (at) => at?.length === 2 && at.every(Number.isInteger);
const onMap = ([column, row]) => column >= 0 && row >= 0 && column < map().width && row < map().height;
const corner = () => [15 * (map().width - 1), HEIGHT * (map().height - 0.5)];
const tool = () => editor.form.elements.tool.value;

function hexAt(point) {
  const near = [Math.floor, Math.ceil].map((round) => round(point[0] / 15)).map((column) => [column, Math.round(point[1] / HEIGHT - (column & 1) / 2)]);
  return near[Number(apart(near[1], point) < apart(near[0], point))];
}

// Everything on the map, from the bottom up. Each is an `item` in the `list` of its `owner`.
function things() {
  const of = (kind, owner, list, side) => (owner?.[list] ?? []).map((item) => ({ kind, owner, list, item, side, at: Array.isArray(item) ? item : item.at }));
  const terrain = ["planet", "moon", "asteroid"].flatMap((kind) => of(kind, editor.data.map, `${kind}s`));
  const theirs = ["goal", "mine", "ship"].flatMap((kind) => sides().flatMap((side) => of(kind, side, `${kind}s`, side)));
  return [...terrain, ...theirs].filter((thing) => isPlace(thing.at));
}

const radius = ({ kind, item }) => (kind === "planet" ? (item.radius ?? 1) : 0);
const named = ({ kind, item, side }) => `${item.name ?? kind}${side ? ` (${side.name})` : ""}`;

// What lies in that very hex, or else a ship whose token has grown to cover it, or else a planet.
function thingAt(point, slack = 0) {
  const all = things().reverse();
  const here = all.filter((thing) => String(thing.at) === String(hexAt(point)));
  const near = all.filter((thing) => thing.kind === "ship" && apart(thing.at, point) < slack);
  return here.find((thing) => thing.item === chosen()) ?? here[0] ?? near[0] ?? all.find((thing) => apart(thing.at, point) < HEIGHT * (radius(thing) + 0.1));
}

// Drawing.

function node(name, attributes, ...children) {
  const element = document.createElementNS(svg.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

const label = (text, y = 0, dy = ".35em") => node("text", { class: "label", y, dy }, text);

function hexagon(range, attributes = {}) {
  const corners = [0, 1, 2, 3, 4, 5].map((turn) => [Math.sin, Math.cos].map((part) => range * HEIGHT * part((turn * Math.PI) / 3)));
  return node("polygon", { points: corners.join(" "), ...attributes });
}

function token({ item }) {
  const hull = editor.form.querySelector(`[data-field=class] [value="${CSS.escape(item.class)}"]`)?.dataset.hull;
  const href = document.getElementById(`hull-${hull}`) ? `#hull-${hull}` : "#hull-other";
  const turned = node("use", { class: "hull", href, transform: `rotate(${60 * terms.compass.indexOf(item.facing)})` });
  const name = `${item.name ?? ""}${item.arrives > 1 ? `, turn ${item.arrives}` : ""}`;
  return node("g", { class: "token" }, node("circle", { class: "halo", r: 12.5 }), turned, node("text", { y: 16, dy: ".7em" }, name));
}

const body = (thing) => ["body", hexagon(radius(thing) + 0.55, { class: "solid" }), node("circle", { r: 8 + 14 * radius(thing) }), label(named(thing), 9 + HEIGHT * radius(thing), "1.1em")];
const SHAPES = {
  planet: body,
  moon: body,
  asteroid: () => ["rocks", node("use", { href: "#rocks" })],
  mine: () => ["mine", node("circle", { r: 3 }), node("path", { d: "M-6 0H6M0-6V6" })],
  goal: ({ item, side }) => ["goal", hexagon((item.within ?? 0) + 0.6), label(`${side.name}: ${item.kind}`, 0, `${0.35 - 1.1 * sides().indexOf(side)}em`)],
  ship: (thing) => [`piece ${thing.item === chosen() ? "targeted" : ""} ${thing.item.arrives > 1 ? "cloaked" : ""}`, token(thing)],
};

function exits(side) {
  const inset = 5 * sides().indexOf(side);
  const [left, top, right, bottom] = [-10 - inset, -9 - inset, corner()[0] + 10 + inset, corner()[1] + 9 + inset];
  const edges = { N: [left, top, right, top], E: [right, top, right, bottom], S: [left, bottom, right, bottom], W: [left, top, left, bottom] };
  return (side.exits ?? []).map((edge) => {
    const [x1, y1, x2, y2] = edges[edge];
    const along = (sides().indexOf(side) + 1) / (sides().length + 1);
    const middle = `translate(${x1 + (x2 - x1) * along} ${y1 + (y2 - y1) * along}) rotate(${x1 === x2 ? 90 : 0})`;
    return node("g", { class: `exit ${livery(side)}` }, node("path", { d: `M${x1} ${y1}L${x2} ${y2}` }), node("g", { transform: middle }, label(`${side.name}'s exit`, 0, edge === "S" || edge === "W" ? "-.6em" : "1.3em")));
  });
}

function draw() {
  const [right, bottom] = corner();
  for (const area of svg.querySelectorAll(":scope > rect")) {
    area.setAttribute("width", Math.max(0, right + 20));
    area.setAttribute("height", Math.max(0, bottom + HEIGHT));
  }
  const pieces = things().map((thing) => {
    const [marks, ...parts] = SHAPES[thing.kind](thing);
    return node("g", { class: `${marks} ${thing.side ? livery(thing.side) : ""}`, transform: `translate(${xy(thing.at)})` }, node("title", {}, named(thing)), ...parts);
  });
  svg.querySelector("#pieces").replaceChildren(...sides().flatMap(exits), ...pieces);
  camera.mindGaps(things().filter(({ kind }) => kind === "ship").map(({ at }) => xy(at)));
}

// Editing.

let cursor = isPlace(chosen().at) ? [...chosen().at] : [0, 0];
let carried; // by the keyboard

function pointTo(at) {
  cursor = [...at];
  svg.querySelector("#cursor").setAttribute("transform", `translate(${xy(at)})`);
  const thing = carried ?? thingAt(xy(at));
  const what = thing ? `: ${carried ? "carrying " : ""}${named(thing)}${thing.item.facing ? `, facing ${thing.item.facing}` : ""}` : "";
  document.getElementById("spot").textContent = `Column ${at[0]}, row ${at[1]}${what}`;
}

function move(thing, at) {
  if (!onMap(at)) return;
  thing.at.splice(0, 2, ...at);
  editor.changed(thing);
}

function erase(thing, cause) {
  if (thing?.kind === "ship") return transfer(thing.item);
  if (!thing) return;
  thing.owner[thing.list] = thing.owner[thing.list].filter((item) => item !== thing.item);
  if (!thing.owner[thing.list].length) delete thing.owner[thing.list];
  editor.changed(cause);
}

const ownerOf = (kind) => (["ship", "mine", "goal"].includes(kind) ? sides()[forSide.value] : editor.data.map);
const placed = (kind, at) => things().find((thing) => thing.kind === kind && thing.owner === ownerOf(kind) && String(thing.at) === String(at));

function place(kind, at, cause) {
  if (kind === "ship") return addShip(ownerOf(kind), at);
  const same = placed(kind, at);
  if (same) return STREWN.includes(kind) ? erase(same) : undefined;
  const owner = ownerOf(kind) ?? (editor.data.map = {});
  const list = (owner[`${kind}s`] ??= []);
  const name = unused((number) => `${kind === "moon" ? "Moon" : "Planet"} ${number}`, list.map((item) => item.name));
  // A goal that still lacks its place takes this one.
  const waiting = list.find((goal) => terms.kinds[goal.kind]?.fields.includes("at") && !goal.at && !(goal.kind === "scan" && goal.ships));
  if (waiting) waiting.at = at;
  else list.push({ planet: { name, at, radius: 2 }, moon: { name, at }, goal: { kind: "reach", at, within: 1 } }[kind] ?? at);
  editor.changed(cause);
}

// A drag that strews asteroids or mines, or erases them, in each hex that it crosses.
function stroke(kind, from) {
  const cause = {}; // so that it is undone as a whole
  const touch = (at) => {
    const solid = ["planet", "moon"].includes(thingAt(xy(at))?.kind);
    if (kind !== "erase") return onMap(at) && !solid && !placed(kind, at) && place(kind, at, cause);
    for (const thing of things()) if (STREWN.includes(thing.kind) && String(thing.at) === String(at)) erase(thing, cause);
  };
  const sweep = (to) => {
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 4) || 1;
    for (let step = 0; step <= steps; step++) touch(hexAt(from.map((start, axis) => start + ((to[axis] - start) * step) / steps)));
    from = to;
  };
  return { move: sweep, drop: sweep };
}

function tap(point, slack) {
  const [at, thing] = [hexAt(point), thingAt(point, slack)];
  if (tool() === "erase") erase(thing);
  else if (tool() !== "move" && onMap(at)) place(tool(), at);
  else if (thing?.kind === "ship") choose(thing.item);
  if (onMap(at)) pointTo(thing && tool() === "move" ? thing.at : at);
}

function turn(by) {
  const ship = chosen();
  ship.facing = terms.compass.at((terms.compass.indexOf(ship.facing) + by) % 6);
  editor.changed();
  if (isPlace(ship.at)) pointTo(ship.at);
}

function steer([across, down]) {
  const at = [cursor[0] + across, cursor[1] + down];
  if (!onMap(at)) return;
  if (carried) move(carried, at);
  pointTo(at);
  const [{ x, y, width, height }, [toX, toY]] = [svg.viewBox.baseVal, xy(at)];
  if (toX < x + 10 || toY < y + 10 || toX > x + width - 10 || toY > y + height - 10) camera.steer(toX, toY, camera.zoom);
}

function enter() {
  if (!carried) tap(xy(cursor));
  carried = tool() === "move" && !carried ? thingAt(xy(cursor)) : undefined;
  pointTo(cursor);
}

function remove() {
  carried = undefined;
  erase(thingAt(xy(cursor)));
  pointTo(cursor);
}

const KEYS = { Enter: enter, " ": enter, Delete: remove, Backspace: remove, q: () => turn(-1), e: () => turn(1), Q: () => turn(-1), E: () => turn(1) };

// This comes before the camera's own listener, which would pan.
svg.addEventListener("keydown", (event) => {
  const act = event.key in ARROWS ? () => steer(ARROWS[event.key]) : KEYS[event.key];
  if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  act();
});
for (const leaving of ["blur", "pointerdown"]) svg.addEventListener(leaving, () => (carried = undefined));

const camera = new Camera(svg);
const slack = () => 20 / camera.zoom;
camera.onTap = (point) => tap(point, slack());
camera.onGrab = (point) => {
  if ([...STREWN, "erase"].includes(tool())) return stroke(tool(), point);
  const thing = thingAt(point, slack());
  if (!thing) return null;
  const drag = (to) => {
    if (thing.kind === "ship" && thing.item !== chosen()) choose(thing.item);
    if (String(hexAt(to)) !== String(thing.at)) move(thing, hexAt(to));
    pointTo(thing.at);
  };
  return { move: drag, drop: drag };
};

function fit() {
  const [{ width, height }, [right, bottom]] = [svg.getBoundingClientRect(), corner()];
  camera.steered = false;
  camera.glideTo({ x: right / 2, y: bottom / 2, zoom: Math.min((width - 40) / (Math.abs(right) + 20), (height - 56) / (Math.abs(bottom) + 20)) }, 0);
}

document.getElementById("plot").addEventListener("click", ({ target }) => {
  if (target.dataset.turn) turn(Number(target.dataset.turn));
  else if (target.dataset.zoom) camera.zoomBy(Number(target.dataset.zoom), xy(cursor));
  else if (target.dataset.zoom === "") fit();
});

const reframe = () => (camera.steered ? camera.show() : fit());
new ResizeObserver(reframe).observe(svg);
editor.addEventListener("change", () => {
  draw();
  reframe();
});
draw();
pointTo(cursor);
