// The scenario editor: choosing a ship, undoing, the forecast beside it, and playing.
import { workCrew } from "./crewing.js";
import { addShip, choose, chosen, editor, livery, ships, sideOf, sides, terms, transfer, unused } from "./draft.js";
import { answer, begin, report, stop } from "./following.js";
import { showGoals } from "./goals.js";
import { go } from "./request.js";

const part = (id) => document.getElementById(id);
const PAUSE = 700; // ms without a change, before a forecast

function showSides() {
  for (const select of editor.form.querySelectorAll("#its-side, #for-side, #play-side")) {
    const place = Math.max(0, Math.min(select.selectedIndex, sides().length - 1));
    select.replaceChildren(...sides().map((side, index) => new Option(side.name ?? side.id, index, false, index === place)));
  }
  editor.form.querySelectorAll("[data-list=sides] > .rows > *").forEach((row, index) => {
    row.className = `row fields ${livery(sides()[index])}`;
    row.querySelector(":scope > [data-remove]").disabled = sides().length <= 2;
    row.querySelector(":scope > [data-remove]").textContent = "Remove this side";
  });
}

function showShip() {
  const ship = chosen();
  const groups = sides().map((side) => {
    const group = Object.assign(document.createElement("optgroup"), { label: side.name ?? side.id });
    group.append(...(side.ships ?? []).map((it) => new Option(it.name ?? it.id, it.id, false, it === ship)));
    return group;
  });
  part("which").replaceChildren(...groups);
  const side = (part("its-side").value = sides().indexOf(sideOf(ship)));
  const path = `sides.${side}.ships.${sideOf(ship).ships.indexOf(ship)}`;
  if (path !== part("ship").dataset.at) editor.mark("");
  part("ship").dataset.at = path;
  editor.draw(part("ship"));
}

function show() {
  showSides();
  showShip();
  showGoals();
}
editor.addEventListener("change", show);
show();
editor.saved = JSON.stringify(editor.data);
workCrew(editor);

editor.addEventListener("fault", ({ detail }) => {
  const ship = detail.map((path) => path[2] === "ships" && editor.get(path.slice(0, 4))).find((found) => found?.id);
  if (ship) choose(ship);
});

// Typing in one field, or one drag, is undone as a whole.
const past = [];
let present = editor.saved;
let lastCause;
editor.addEventListener("change", ({ detail: cause }) => {
  const now = JSON.stringify(editor.data);
  if (now === present) return;
  if (!cause || cause !== lastCause) past.push(present);
  [present, lastCause] = [now, cause];
  part("undo").disabled = false;
});

const ACTIONS = {
  "add-ship": () => addShip(sideOf(chosen())),
  "remove-ship": () => transfer(chosen()),
  "use-crew": () => {
    for (const field of terms.crewFields) delete chosen()[field];
    Object.assign(chosen(), structuredClone(terms.crews[part("saved-crew").value]));
    editor.changed();
  },
  undo: () => {
    [present, lastCause] = [past.pop(), null];
    editor.data = JSON.parse(present);
    editor.changed();
    part("undo").disabled = !past.length;
  },
  play: async () => {
    if (editor.unsaved() && !(await editor.save())) return;
    const scenario = editor.origin.file || editor.origin.source;
    go("/games", { ...(scenario ? { scenario } : { draft: editor.data }), mode: part("play-mode").value, side: sides()[part("play-side").value].id });
  },
};
editor.form.addEventListener("click", ({ target }) => ACTIONS[target.id]?.());
part("which").addEventListener("change", ({ target }) => choose(ships().find((ship) => ship.id === target.value)));
part("its-side").addEventListener("change", ({ target }) => transfer(chosen(), sides()[target.value]));

// A new side comes with a ship, and not as an empty row.
editor.form.querySelector("[data-list=sides] > [data-add]").addEventListener("click", (event) => {
  event.stopPropagation();
  const id = unused((number) => `side-${number + 2}`, sides().map((side) => side.id));
  sides().push({ id, name: `Side ${id.slice(5)}` });
  addShip(sides().at(-1));
  event.target.previousElementSibling.lastElementChild.querySelector("[data-field]").focus();
});

// The forecast, which also says what is wrong with a draft that cannot be played.
const status = answer.querySelector("[role=status]");
const WORDS = ["title", "summary", "briefing", "tips", "text"];
let asked, timer;
let starting = Promise.resolve();

async function forecast() {
  const battles = Number(part("battles").value);
  const captains = Object.fromEntries(sides().filter((side) => side.captain).map((side) => [side.id, side.captain]));
  try {
    if (battles) {
      await begin({ battles, battle: { draft: editor.data, scenario: editor.origin.source, captains } });
      editor.mark("");
      return;
    }
    await stop();
    status.textContent = "No forecast is running.";
  } catch (error) {
    asked = undefined;
    status.textContent = error.message;
    editor.mark(error.message);
  }
  report.replaceChildren();
}

function forecastSoon() {
  const question = JSON.stringify([part("battles").value, editor.data], (key, value) => (WORDS.includes(key) ? undefined : value));
  if (question === asked) return;
  asked = question;
  report.classList.add("stale");
  clearTimeout(timer);
  timer = setTimeout(() => {
    starting = starting.then(forecast).then(() => report.classList.toggle("stale", question !== asked));
  }, PAUSE);
}
editor.addEventListener("change", forecastSoon);
part("battles").addEventListener("change", forecastSoon);
forecastSoon();

if (part("map")) await import("./plotting.js");
