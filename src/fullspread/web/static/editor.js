// Binds a form to nested data, which keeps whatever the form does not show.
// The markup comes from templates/editor/fields.html, which also describes it.
import { request, warn } from "./request.js";

const steps = (text) => (text ? text.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) : step)) : []);
const isEmpty = (value) => value === undefined || (typeof value === "object" && !Object.keys(value).length);

export function pathOf(element) {
  const path = steps(element.dataset.field);
  for (let at = element; at; at = at.parentElement) path.unshift(...steps(at.dataset.at ?? at.dataset.list));
  return path;
}

function store(table, [key, ...rest], value) {
  if (rest.length) {
    value = store(table[key] ?? (typeof rest[0] === "number" ? [] : {}), rest, value);
    const blank = Array.isArray(value) ? value.every((item) => item === null) : isEmpty(value);
    if (blank && !Array.isArray(table)) value = undefined;
  }
  if (value !== undefined) table[key] = value;
  else if (Array.isArray(table)) table[key] = null;
  else delete table[key];
  return table;
}

// A fault names its field as "sides #1 ships #2 name".
export function faultyPaths(message) {
  const found = message.matchAll(/(?<=[:;] )[\w-]+(?: (?:#\d+|[\w-]+))*?(?=: | is missing| is not a known)/g);
  return [...found].map(([words]) => words.split(" ").map((word) => (word[0] === "#" ? word.slice(1) - 1 : word)));
}

// It sends the events "change" after each edit, "fault" with the `detail` paths that an error
// names, and "saved" with the server's reply as `detail`.
export class Editor extends EventTarget {
  constructor(form) {
    super();
    this.form = form;
    form.hidden = false; // anything typed before now would have been lost
    this.data = JSON.parse(form.dataset.value);
    this.origin = JSON.parse(form.dataset.origin);
    this.saved = JSON.stringify(this.data);
    form.addEventListener("input", ({ target }) => target.matches("[data-field]") && this.read(target));
    form.addEventListener("click", ({ target }) => this.press(target));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.save();
    });
    addEventListener("beforeunload", (event) => this.unsaved() && event.preventDefault());
    this.draw();
  }

  unsaved() {
    return JSON.stringify(this.data) !== this.saved;
  }

  get(path) {
    return path.reduce((table, key) => table?.[key], this.data) ?? undefined;
  }

  // An undefined value removes the field, and any table that this leaves empty.
  set(path, value, cause) {
    store(this.data, path, value);
    this.changed(cause);
  }

  // Call after changing `data` directly. A field that is the `cause` is left as it was typed.
  changed(cause) {
    this.typing = cause;
    this.draw();
    this.dispatchEvent(new CustomEvent("change", { detail: cause }));
    this.typing = null;
    this.say(this.unsaved() ? "Not saved yet" : "");
  }

  say(text) {
    this.form.querySelector(".savebar [role=status]").textContent = text;
  }

  read(input) {
    const path = pathOf(input);
    let value = input.value === "" ? undefined : input.value;
    if (input.type === "checkbox" && input.hasAttribute("value")) {
      const others = (this.get(path) ?? []).filter((member) => member !== input.value);
      value = input.checked ? [...others, input.value] : others.length ? others : undefined;
    } else if (input.type === "checkbox") {
      value = input.checked === input.defaultChecked ? undefined : input.checked;
    } else if (value !== undefined && (input.type === "number" || "json" in input.dataset)) {
      value = input.type === "number" ? Number(value) : JSON.parse(value);
    }
    input.removeAttribute("aria-invalid");
    this.set(path, value, input);
  }

  press(target) {
    const list = target.closest("[data-list]");
    if (target.matches("[data-add]")) {
      this.set(pathOf(list), [...(this.get(pathOf(list)) ?? []), JSON.parse(target.dataset.add)]);
      list.querySelector(":scope > .rows").lastElementChild.querySelector("[data-field]")?.focus();
    } else if (target.matches("[data-remove]")) {
      const row = target.closest(".rows > *");
      const kept = this.get(pathOf(list)).filter((_, index) => index !== Number(row.dataset.at));
      row.remove();
      this.set(pathOf(list), kept.length ? kept : undefined);
      list.querySelector(":scope > button")?.focus();
    } else if (target.matches("[data-copy]")) {
      this.save(false, { file: "", stamp: "" });
    }
  }

  draw(within = this.form) {
    for (const element of within.children) {
      if (element.dataset.list !== undefined) this.drawRows(element);
      if (element.dataset.field === undefined) this.draw(element);
      else if (element !== this.typing) this.show(element, this.get(pathOf(element)));
    }
  }

  drawRows(list) {
    const rows = list.querySelector(":scope > .rows");
    const { length } = this.get(pathOf(list)) ?? [];
    while (rows.children.length > length) rows.lastElementChild.remove();
    while (rows.children.length < length) rows.append(list.querySelector(":scope > template").content.firstElementChild.cloneNode(true));
    [...rows.children].forEach((row, index) => (row.dataset.at = index));
  }

  show(input, value) {
    if (input.type === "checkbox") {
      input.checked = input.hasAttribute("value") ? Array.isArray(value) && value.includes(input.value) : (value ?? input.defaultChecked);
      return;
    }
    const text = value === undefined ? "" : "json" in input.dataset ? JSON.stringify(value) : String(value);
    if (input.matches("select") && text && ![...input.options].some((option) => option.value === text)) input.add(new Option(value, text));
    if (input.value !== text) input.value = text;
  }

  // Marks the fields that a message names, and returns the first.
  mark(message) {
    const paths = faultyPaths(message).map((path) => `${path.join(".")}.`);
    const marked = [...this.form.querySelectorAll("[data-field], [data-list], [data-at]")].filter((element) => {
      const own = `${pathOf(element).join(".")}.`;
      const holds = (path) => path.startsWith(own) || path === own.replace(/\d+\.$/, "");
      const named = paths.some((path) => path === own || ("field" in element.dataset && holds(path)));
      if (named) element.setAttribute("aria-invalid", "true");
      else element.removeAttribute("aria-invalid");
      return named;
    });
    return marked[0];
  }

  complain(message) {
    warn(message);
    this.dispatchEvent(new CustomEvent("fault", { detail: faultyPaths(message) }));
    const first = this.mark(message);
    for (let at = first; at; at = at.parentElement) if (at.matches("details")) at.open = true;
    (first?.querySelector("[data-field]") ?? first)?.focus();
  }

  // The server answers 409 to ask before overwriting. Its reply may give a new `origin`, and a
  // `url` that the page takes as its own address, or with `leave` goes to. Returns any reply.
  async save(overwrite = false, instead = {}) {
    if (this.saving) return;
    const sent = JSON.stringify(this.data);
    let reply;
    try {
      this.saving = true;
      reply = await request(this.form.dataset.save, { ...this.origin, ...instead, data: this.data, overwrite }).finally(() => (this.saving = false));
    } catch (error) {
      if (error.status !== 409) this.complain(error.message);
      else if (confirm(error.message)) return this.save(true);
      return;
    }
    warn("");
    this.mark("");
    this.saved = sent;
    this.origin = reply.origin ?? this.origin;
    this.say(`Saved as ${reply.file}`);
    this.dispatchEvent(new CustomEvent("saved", { detail: reply }));
    if (reply.leave) location.assign(reply.url);
    else if (reply.url) history.replaceState(null, "", reply.url);
    return reply;
  }
}
