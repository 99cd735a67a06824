// The page that starts a quick fight.
import { go } from "./request.js";
import { changedSettings, form, offerForecasts } from "./starting.js";

const lengths = JSON.parse(form.dataset.lengths);
const chosen = () => Object.fromEntries(new FormData(form));

function ownFight() {
  const { enemies, rating, damage, attacks, crew, enemy_name, fights_on } = chosen();
  return { fight: { enemies: Number(enemies), rating, damage, attacks, crew, enemy_name: enemy_name.trim() || null, fights_on: Boolean(fights_on) } };
}
offerForecasts(ownFight);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { mode, captain, seed } = chosen();
  const { scenario, side } = event.submitter.dataset;
  const stations = new FormData(form).getAll("stations");
  go("/games", { ...(scenario ? { scenario, side } : ownFight()), mode, captain, seed, stations, rules: form.rules?.value, settings: changedSettings() });
});

function showLength() {
  const { damage, attacks, rating, enemies } = chosen();
  form.querySelector("output").value = `About ${lengths[[damage, attacks, rating, enemies].join("-")]} rounds`;
}
form.addEventListener("change", showLength);
addEventListener("pageshow", showLength);
showLength();
