// What both games' starting pages do.
export const form = document.getElementById("new-game");

export function changedSettings() {
  const changed = [...form.querySelectorAll("[data-setting]")].filter((input) => input.value);
  return Object.fromEntries(changed.map((input) => [input.dataset.setting, input.value]));
}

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
