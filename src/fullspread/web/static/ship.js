import { Editor, faultyPaths, pathOf } from "./editor.js";
import { goOnWith, lastImport } from "./imports.js";
import { request, warn } from "./request.js";

const form = document.getElementById("editor");
const panel = document.getElementById("doubts");
const types = JSON.parse(document.getElementById("types").dataset.types);
const editor = new Editor(form);
const weaponRows = () => [...form.querySelectorAll("[data-list=weapons] > .rows > *")];

// A known type's figures stand in the blank fields, and fields of no use are put away.
function showTypes() {
  const station = editor.data.damage_chart === "station";
  for (const row of weaponRows()) {
    const weapon = editor.get(pathOf(row));
    const known = Object.entries(types).find(([name]) => name.toLowerCase() === String(weapon.type).toLowerCase())?.[1] ?? {};
    const usual = { noun: "weapon", spread: 1, count: 1, ...known, ...weapon.bonus && { bonus: {} } };
    for (const input of row.querySelectorAll("[data-field]")) {
      const figure = input.dataset.field.split(".").reduce((table, key) => table?.[key], usual);
      if (input.matches("select")) input.options[0].text = figure ? `${figure}, as the type` : "Choose";
      else if (input.type === "checkbox") input.parentElement.hidden = !input.checked && input.value.startsWith("arc") !== station;
      else input.placeholder = [figure ?? []].flat().join(" ");
    }
    for (const part of row.querySelectorAll("[data-kinds]")) {
      const filled = [...part.querySelectorAll("input")].some((input) => input.value);
      part.hidden = !filled && !part.dataset.kinds.includes(weapon.kind ?? known.kind);
    }
  }
}

// A doubt names a field as the file does, and the page has a label for it.
function labelled(text) {
  return text.replace(/\b[a-z]+(_[a-z]+)+\b/g, (key) => form.querySelector(`[data-field=${key}]`)?.labels[0].firstChild.textContent.toLowerCase().split(/[:,]/)[0] ?? key);
}

let latest = 0;
async function preview() {
  showTypes();
  const mine = ++latest;
  const reply = await request("/ships/preview", editor.data).catch((error) => warn(error.message));
  if (!reply || mine !== latest) return;
  document.getElementById("strength").innerHTML = reply.strength;
  const reason = document.querySelector("#strength small");
  reason.textContent = labelled(reason.textContent);
  document.getElementById("ship-total").textContent = reply.efficiency === null ? "" : `CE ${reply.efficiency}`;
  weaponRows().forEach((row, weapon) => {
    row.querySelectorAll(".drawing").forEach((drawing, bank) => (drawing.innerHTML = reply.arcs[weapon]?.[bank] ?? ""));
  });
}

let doubts = JSON.parse(panel.dataset.doubts);
let heading = "This file cannot be used as it is. Saving leaves out any field that is not known.";
const outcome = lastImport();
const mending = location.search === "?mending" && outcome.doubtful[0];

function next(kept = []) {
  editor.saved = JSON.stringify(editor.data);
  goOnWith({ ...outcome, ships: [...outcome.ships, ...kept], doubtful: outcome.doubtful.slice(1) });
}

if (mending) {
  const others = outcome.doubtful.length - 1;
  heading = `${mending.name} is not imported yet. Check the marked fields against your sheet, and save.${others ? ` ${others} more to follow.` : ""}`;
  doubts = mending.doubts;
  editor.data = structuredClone(mending.data);
  editor.changed();
  const skip = document.getElementById("skip");
  skip.hidden = false;
  skip.addEventListener("click", () => next());
  // What could not be read was left blank, and that may pass every check.
  form.parentElement.addEventListener("submit", (event) => {
    const same = (path) => JSON.stringify(editor.get(path)) === JSON.stringify(path.reduce((table, key) => table?.[key], mending.data));
    const untouched = doubts.filter((doubt) => !doubt.includes("total_power") && faultyPaths(doubt).slice(0, 1).every(same));
    if (untouched.length && !confirm(`Save it with these doubts unanswered?\n\n${labelled(untouched.join("\n"))}`)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, true);
}

panel.hidden = !doubts.length;
panel.querySelector("b").textContent = heading;
panel.querySelector("ul").append(...doubts.map((doubt) => Object.assign(document.createElement("li"), { textContent: labelled(doubt) })));
editor.mark(doubts.join("\n"));

editor.addEventListener("change", preview);
editor.addEventListener("saved", ({ detail: { id } }) => {
  if (mending) return next([{ id, name: editor.data.name }]);
  panel.hidden = true;
  Object.assign(document.getElementById("sheet"), { href: `/sheets/${id}`, hidden: false });
});
preview();
