import { go, warn } from "./request.js";

// The key now lives in a cookie, and should not be in a screenshot or a copied address.
history.replaceState(null, "", "/");

const form = document.getElementById("new-game");
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const changed = [...form.querySelectorAll("[data-setting]")].filter((input) => input.value);
  const settings = Object.fromEntries(changed.map((input) => [input.dataset.setting, input.value]));
  const { scenario, side } = event.submitter.dataset;
  go("/games", { ...Object.fromEntries(new FormData(form)), scenario, side, settings });
});

function showMode() {
  for (const part of form.querySelectorAll("[data-mode]")) {
    part.hidden = !part.dataset.mode.includes(form.mode.value);
    if (part.matches("option")) part.disabled = part.hidden;
  }
  if (form.captain.selectedOptions[0].hidden) form.captain.value = "";
}
form.addEventListener("change", showMode);
addEventListener("pageshow", showMode);
showMode();

// Enter in a field would otherwise start whichever battle is listed first.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
});

for (const button of document.querySelectorAll("[data-delete]")) {
  button.addEventListener("click", () => {
    if (confirm(`${button.ariaLabel}? This cannot be undone.`)) go(button.dataset.delete, {}, "DELETE");
  });
}

document.getElementById("import").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file.size > Number(target.dataset.most)) warn(`A save may be ${Number(target.dataset.most) / 1e6} MB at most.`);
  else await go("/games/import", file);
  target.value = "";
});
document.getElementById("renew").addEventListener("click", () => {
  if (confirm("Every other browser that has the GM's link will be shut out. Go on?")) go("/token", {});
});
