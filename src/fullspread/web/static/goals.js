// The scenario editor's goals, each of which shows only what its kind can use.
import { editor, ships, sideOf, terms } from "./draft.js";
import { pathOf } from "./editor.js";

const MEANINGS = {
  destroy: "Put these enemies out of the fight, or so many of them.",
  disable: "Disable or take these enemies, or so many of them, without blowing them up.",
  survive: "Keep these ships, or so many of them, in the fight until then.",
  escape: "Get these ships away, or so many of them, but not before then.",
  protect: "Keep these ships, or so many of them, from being put out of the fight.",
  scan: "Stay in range of a place, or of one enemy, for so many phases.",
  reach: "Have one of these ships at a place for so many phases.",
  points: "Put enemies worth so many points out of the fight, or with no figure the most.",
};

function candidates(side, goal) {
  return ships().filter((ship) => (sideOf(ship) !== side) === terms.kinds[goal.kind].hostile);
}

function showShips(group, offered) {
  const key = JSON.stringify(offered.map(({ id, name }) => [id, name]));
  if (group.dataset.offered === key) return;
  group.dataset.offered = key;
  const ticks = offered.map(({ id, name }) => {
    const tick = Object.assign(document.createElement("label"), { className: "tick" });
    const box = Object.assign(document.createElement("input"), { type: "checkbox", value: id });
    box.dataset.field = "ships";
    tick.append(box, name ?? id);
    return tick;
  });
  group.replaceChildren(group.firstElementChild, ...ticks);
  editor.draw(group);
}

// It also drops what a goal can no longer use, such as a ship that has been removed.
export function showGoals() {
  for (const row of editor.form.querySelectorAll("[data-list=goals] > .rows > *")) {
    const goal = editor.get(pathOf(row));
    const { fields } = terms.kinds[goal.kind];
    const offered = candidates(editor.get(pathOf(row).slice(0, 2)), goal);
    goal.ships &&= goal.ships.filter((id) => offered.some((ship) => ship.id === id));
    if (!goal.ships?.length) delete goal.ships;
    for (const field of ["ships", "count", "turn", "at", "within"]) {
      const part = row.querySelector(`[data-needs=${field}]`) ?? row.querySelector(`[data-field=${field}]`)?.parentElement;
      if (part) part.hidden = !fields.includes(field);
      if (!fields.includes(field)) delete goal[field];
    }
    row.querySelector(".meaning").textContent = MEANINGS[goal.kind];
    showShips(row.querySelector("[data-needs=ships]"), offered);
  }
}
