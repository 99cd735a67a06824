// Engineering's points of power: drag one to another bay, or tap where it comes from and then where it goes.
const stage = document.getElementById("stage");
const bayOf = (element) => element?.closest("[data-bay]")?.dataset.bay;
const allPower = () => Object.fromEntries([...stage.querySelectorAll("[data-bay]")].map(({ dataset }) => [dataset.bay, Number(dataset.points)]));
const pointsIn = (bay) => allPower()[bay];

export function attach({ send }) {
  let drag = null;
  let moving = false;

  async function move(from, to) {
    delete stage.dataset.lifted;
    const power = allPower();
    if (moving || !to || from === to || !power[from]) return;
    power[from]--;
    power[to]++;
    const { decision } = stage.querySelector("[data-decision]").dataset;
    moving = true; // until the page shows it, a second move would be made from the old places
    await send({ do: "order", decision, parts: { engineering: { power } } });
    moving = false;
  }

  function tap(bay) {
    if (stage.dataset.lifted) move(stage.dataset.lifted, bay);
    else if (pointsIn(bay)) stage.dataset.lifted = bay;
  }

  stage.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
    drag = bayOf(target) ? { from: bayOf(target), start: [clientX, clientY] } : null;
    if (!drag) delete stage.dataset.lifted;
  });
  addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!drag || !pointsIn(drag.from)) return;
    if (!drag.ghost && Math.hypot(clientX - drag.start[0], clientY - drag.start[1]) < 10) return;
    drag.ghost ??= document.body.appendChild(Object.assign(document.createElement("i"), { className: "point ghost engineering" }));
    drag.ghost.style.translate = `${clientX}px ${clientY}px`;
    stage.dataset.lifted = drag.from;
  });
  // A browser may swallow the click that follows a quick drag, so clicks serve only the keyboard.
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, ({ clientX, clientY }) => {
      const { ghost, from } = drag ?? {};
      const to = type === "pointerup" && bayOf(document.elementFromPoint(clientX, clientY));
      drag = null;
      ghost?.remove();
      if (ghost) move(from, to);
      else if (from && to === from) tap(from);
    });
  }
  stage.addEventListener("click", ({ target, detail }) => !detail && bayOf(target) && tap(bayOf(target)));
}
