// A ship's damage and characters, in the crew and scenario editors.
import { pathOf } from "./editor.js";
import { request, warn } from "./request.js";

const damage = document.getElementById("damage");
const kept = new Map([...document.querySelectorAll("[data-design]")].map((fields) => [fields.dataset.design, fields.innerHTML]));

export function workCrew(editor) {
  const ship = () => editor.get(pathOf(damage).slice(0, -1));
  const engines = () => damage.querySelectorAll("[data-field^=engines]").length;
  let shown;

  // Which engines and systems there are depends on the class.
  async function showClass() {
    const design = ship()?.class;
    if (design === shown) return;
    shown = design;
    try {
      if (!kept.has(design)) kept.set(design, (await request(`/damage-fields?${new URLSearchParams({ design })}`, undefined, "GET")).html);
    } catch (error) {
      warn(error.message);
    }
    if (design !== shown) return;
    damage.innerHTML = kept.get(design) ?? "";
    editor.draw(damage);
  }

  async function fitDamageToClass(to) {
    await showClass();
    if (!to.damage || to !== ship()) return;
    const systems = [...damage.querySelectorAll("[data-field=out]")].map((input) => input.value);
    if (to.damage.engines?.length !== engines()) delete to.damage.engines;
    to.damage.out &&= to.damage.out.filter((id) => systems.includes(id));
    for (const id in to.damage.marks) if (!systems.includes(id)) delete to.damage.marks[id];
    editor.changed();
  }

  editor.form.addEventListener("input", ({ target }) => {
    const { field = "" } = target.dataset;
    if (field.startsWith("engines")) {
      const lost = Array.from({ length: engines() }, (_, engine) => ship().damage?.engines?.[engine] ?? 0);
      editor.set([...pathOf(damage), "engines"], lost.some(Boolean) ? lost : undefined, target);
    } else if (field.startsWith("marks") && target.value === "0") {
      editor.set(pathOf(target), undefined);
    } else if (field === "class") {
      fitDamageToClass(ship());
    }
  });

  editor.form.addEventListener("click", ({ target }) => {
    if (target.id === "repair") {
      delete ship().damage;
    } else if (target.id === "heal") {
      for (const who of ship().characters ?? []) for (const harm of ["wounds", "shaken"]) delete who[harm];
    } else if (target.matches("[data-list=characters] > [data-add]")) {
      const { characters } = ship();
      const stations = [...target.parentElement.querySelector("[data-field=station]").options].map((option) => option.value);
      characters.at(-1).station = stations.find((station) => station && !characters.some((who) => who.station === station));
    } else {
      return;
    }
    editor.changed();
  });

  editor.addEventListener("change", showClass);
  showClass();
  return showClass;
}
