// The page that puts saved crews into a battle.
import { go } from "./request.js";
import { changedSettings, form, offerForecasts } from "./starting.js";

const crews = document.getElementById("crews");
const berths = () => [...form.querySelectorAll("[data-battle]:enabled [data-ship]")];

// Only a battle in view gets its lists of crews: there is one for each ship of each scenario.
function showBattle() {
  for (const part of form.querySelectorAll("[data-battle]")) part.hidden = part.disabled = part.dataset.battle !== form.scenario.value;
  for (const berth of berths().filter(({ options }) => options?.length === 1)) {
    berth.append(crews.content.cloneNode(true));
    berth.value = "ours" in berth.dataset ? crews.dataset.ours : "";
  }
}

function battle() {
  const { scenario, blue, red } = Object.fromEntries(new FormData(form));
  const crews = Object.fromEntries(berths().filter((berth) => berth.value).map((berth) => [berth.dataset.ship, berth.value]));
  return scenario ? { scenario, crews } : { blue, red, crews };
}

form.addEventListener("change", ({ target }) => {
  // A crew can be in only one place.
  if (target.dataset.ship) for (const other of berths()) if (other !== target && other.value === target.value && other.matches("select")) other.value = "";
  showBattle();
});
addEventListener("pageshow", showBattle);
showBattle();
offerForecasts(battle);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  go("/games", { ...Object.fromEntries(new FormData(form)), ...battle(), settings: changedSettings() });
});
