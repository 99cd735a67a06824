// What both games' starting pages do.
export const form = document.getElementById("new-game");

export function changedSettings() {
  const changed = [...form.querySelectorAll("[data-setting]")].filter((input) => input.value);
  return Object.fromEntries(changed.map((input) => [input.dataset.setting, input.value]));
}

// `own` gives the battle that the form describes, for a button that names no scenario.
export function offerForecasts(own) {
  for (const button of form.querySelectorAll("[data-forecast]")) {
    button.addEventListener("click", () => {
      const scenario = button.dataset.forecast;
      const battle = { ...(scenario ? { scenario } : own()), rules: form.rules?.value, settings: changedSettings() };
      location.assign(`/forecast?${new URLSearchParams({ battle: JSON.stringify(battle) })}`);
    });
  }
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
