// Engineering's points of power: drag one to another bay, or tap where it comes from and then where it goes.
const stage = document.getElementById("stage");
const bayOf = (element) => element?.closest("[data-bay]")?.dataset.bay;
const bays = () => [...stage.querySelectorAll("[data-bay]")];

export function attach({ send }) {
  let drag = null;
  let moving = false;

  async function move(from, to) {
    delete stage.dataset.lifted;
    const power = Object.fromEntries(bays().map(({ dataset }) => [dataset.bay, Number(dataset.points)]));
    if (moving || !to || from === to || !power[from]) return;
    power[from]--;
    power[to]++;
    const { decision } = stage.querySelector("[data-decision]").dataset;
    moving = true; // until the page shows it, a second move would be made from the old places
    await send({ do: "order", decision, parts: { engineering: { power } } });
    moving = false;
  }

  stage.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
    const bay = target.closest("[data-bay]");
    drag = Number(bay?.dataset.points) ? { from: bay.dataset.bay, start: [clientX, clientY] } : null;
  });
  addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!drag || (!drag.ghost && Math.hypot(clientX - drag.start[0], clientY - drag.start[1]) < 10)) return;
    drag.ghost ??= document.body.appendChild(Object.assign(document.createElement("i"), { className: "point ghost engineering" }));
    drag.ghost.style.translate = `${clientX}px ${clientY}px`;
    stage.dataset.lifted = drag.from;
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, ({ clientX, clientY }) => {
      const { ghost, from } = drag ?? {};
      drag = null;
      ghost?.remove();
      if (ghost) move(from, type === "pointerup" && bayOf(document.elementFromPoint(clientX, clientY)));
    });
  }
  stage.addEventListener("click", ({ target }) => {
    const bay = target.closest("[data-bay]");
    if (bay && stage.dataset.lifted) move(stage.dataset.lifted, bay.dataset.bay);
    else if (Number(bay?.dataset.points)) stage.dataset.lifted = bay.dataset.bay;
    else delete stage.dataset.lifted;
  });
}
