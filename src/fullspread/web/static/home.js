import "./deleting.js";
import { go, warn } from "./request.js";
import { changedSettings, form, offerForecasts } from "./starting.js";

// The Ships page sends a ship here to be flown in a duel.
const flown = new URLSearchParams(location.search).get("fly");
if ([...form.blue.options].some((option) => option.value === flown)) {
  form.blue.value = flown;
  form.red.focus();
}

// The key now lives in a cookie, and should not be in a screenshot or a copied address.
history.replaceState(null, "", "/");

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { scenario, side } = event.submitter.dataset;
  go("/games", { ...Object.fromEntries(new FormData(form)), scenario, side, settings: changedSettings() });
});

offerForecasts(() => ({ blue: form.blue.value, red: form.red.value }));

document.getElementById("import").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file.size > Number(target.dataset.most)) warn(`A save may be ${Number(target.dataset.most) / 1e6} MB at most.`);
  else await go("/games/import", file);
  target.value = "";
});
document.getElementById("renew").addEventListener("click", () => {
  if (confirm("Every other browser that has the GM's link will be shut out. Go on?")) go("/token", {});
});
