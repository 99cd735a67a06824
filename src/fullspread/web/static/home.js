import { go } from "./request.js";

// The key now lives in a cookie, and should not be in a screenshot or a copied address.
history.replaceState(null, "", "/");

const form = document.getElementById("new-game");
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const changed = [...form.querySelectorAll("[data-setting]")].filter((input) => input.value);
  const settings = Object.fromEntries(changed.map((input) => [input.dataset.setting, input.value]));
  go("/games", { ...Object.fromEntries(new FormData(form)), ...event.submitter.dataset, settings });
});
// Enter in a field would otherwise start whichever battle is listed first.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
});

for (const button of document.querySelectorAll("[data-delete]")) {
  button.addEventListener("click", () => {
    if (confirm(`${button.ariaLabel}? This cannot be undone.`)) go(button.dataset.delete, {}, "DELETE");
  });
}
