// Pan and zoom. The camera frames the action by itself until the player moves it.
import { setIfNew } from "./morph.js";

const FINGER = 1.5; // pixels for each map unit at which a hex is easy to tap
const SMALLEST = 0.7; // pixels for each unit of a ship, however crowded
const TOKEN = 22; // map units across a ship and its shields
const CLOSEST = 6;
const FURTHEST = 0.15;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

export class Camera {
  // A page may set `onTap`, `onShow`, and `onGrab` to take over a drag by returning `move` and `drop`.
  // It may also set `lettering`, which enlarges ships and names.
  constructor(svg) {
    Object.assign(this, { svg, x: 0, y: 0, zoom: 1, steered: false, lettering: 1, spacing: Infinity, pointers: new Map() });
    svg.addEventListener("pointerdown", (event) => this.press(event));
    svg.addEventListener("pointermove", (event) => this.drag(event));
    svg.addEventListener("pointerup", (event) => this.release(event));
    svg.addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
    svg.addEventListener("keydown", (event) => {
      const [dx, dy] = ARROWS[event.key] ?? [];
      if (dx !== undefined) this.steer(this.x + (40 * dx) / this.zoom, this.y + (40 * dy) / this.zoom, this.zoom);
    });
    svg.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoomBy(Math.exp(-clamp(event.deltaY, -100, 100) / 400), this.toMap(event));
    }, { passive: false });
  }

  // Ships shrink to the gap between the closer ones. One close pair need not shrink a fleet.
  mindGaps(places) {
    const gaps = places.map(([x, y]) => Math.min(...places.map(([u, v]) => Math.hypot(x - u, y - v) || Infinity)));
    this.spacing = gaps.sort((a, b) => a - b)[gaps.length >> 2] ?? Infinity;
  }

  show() {
    const { width, height } = this.svg.getBoundingClientRect();
    const [across, down] = [width / this.zoom, height / this.zoom];
    setIfNew(this.svg, "viewBox", `${this.x - across / 2} ${this.y - down / 2} ${across} ${down}`);
    this.svg.style.setProperty("--px", 1 / this.zoom);
    const roomy = Math.max(1, (this.lettering * Math.min(FINGER, height / 190)) / this.zoom);
    this.boost = Math.min(roomy, Math.max(1, (this.lettering * SMALLEST) / this.zoom, this.spacing / TOKEN));
    this.svg.style.setProperty("--boost", this.boost);
    this.svg.classList.toggle("far", this.zoom < 0.45);
    this.svg.classList.toggle("crowded", this.boost < roomy && this.boost * this.zoom < 1.1 * this.lettering);
    this.onShow?.({ width, height });
  }

  toMap({ clientX, clientY }) {
    const box = this.svg.getBoundingClientRect();
    return [
      this.x + (clientX - box.left - box.width / 2) / this.zoom,
      this.y + (clientY - box.top - box.height / 2) / this.zoom,
    ];
  }

  // Take in all of `places`. Those in `tappable` must stay in view, and large enough to tap.
  frame(places, tappable = [], glide = true) {
    const { width, height } = this.svg.getBoundingClientRect();
    const fit = (points, margin) => {
      const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
      const box = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
      const zoom = Math.min(
        Math.max(40, width - 2 * margin - 40) / (box[1] - box[0] + 1),
        Math.max(40, height - 2 * margin) / (box[3] - box[2] + 1),
      );
      return { box, zoom, x: (box[0] + box[1]) / 2, y: (box[2] + box[3]) / 2 };
    };
    if (!places.length) return;
    const view = fit([...places, ...tappable], clamp(86, height / 6, height / 5));
    view.zoom = clamp(view.zoom, FURTHEST, clamp(height / 190, 1.2, 2.6));
    if (tappable.length) {
      const near = fit(tappable, 16);
      view.zoom = Math.max(view.zoom, Math.min(FINGER, near.zoom));
      const keep = (centre, size, low, high) => {
        const slack = Math.max((high - low) / 2, (size / 2 - 56) / view.zoom);
        return clamp(centre, high - slack, low + slack);
      };
      view.x = keep(view.x, width, ...near.box.slice(0, 2));
      view.y = keep(view.y, height, ...near.box.slice(2));
    }
    this.glideTo(view, glide && !calm.matches ? 280 : 0);
  }

  glideTo(view, duration) {
    cancelAnimationFrame(this.gliding);
    const from = { x: this.x, y: this.y, zoom: this.zoom };
    const start = performance.now();
    const step = () => {
      const part = duration ? Math.min(1, (performance.now() - start) / duration) : 1;
      for (const key in from) this[key] = from[key] + (view[key] - from[key]) * part * (2 - part);
      this.show();
      if (part < 1) this.gliding = requestAnimationFrame(step);
    };
    step();
  }

  steer(x, y, zoom) {
    this.steered = true;
    this.glideTo({ x, y, zoom }, 0);
  }

  zoomBy(factor, [x, y] = [this.x, this.y]) {
    const zoom = clamp(this.zoom * factor, FURTHEST, CLOSEST);
    const kept = this.zoom / zoom;
    this.steer(x + (this.x - x) * kept, y + (this.y - y) * kept, zoom);
  }

  press(event) {
    this.svg.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, event);
    this.dragged = this.pointers.size > 1;
    this.grabbed = !this.dragged && this.onGrab?.(this.toMap(event));
  }

  drag(event) {
    const last = this.pointers.get(event.pointerId);
    if (!last) return;
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (!this.dragged && apart(event, last) < 8) return;
    this.dragged = true;
    const other = [...this.pointers.values()].find((pointer) => pointer !== last);
    this.pointers.set(event.pointerId, event);
    if (this.grabbed) {
      this.grabbed.move(this.toMap(event));
    } else if (other) {
      this.zoomBy(apart(event, other) / Math.max(1, apart(last, other)), this.toMap(other));
    } else {
      const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
      this.steer(this.x - dx / this.zoom, this.y - dy / this.zoom, this.zoom);
    }
  }

  release(event) {
    if (!this.pointers.delete(event.pointerId)) return;
    if (!this.dragged) this.onTap?.(this.toMap(event));
    else if (this.grabbed) this.grabbed.drop(this.toMap(event));
  }
}
