import { go } from "./request.js";

const form = document.getElementById("join");
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const stations = {};
  for (const box of form.querySelectorAll("[data-ship]:checked")) (stations[box.dataset.ship] ??= []).push(box.value);
  event.submitter.disabled = true;
  await go(location.pathname, { name: form.elements.name.value, typed: form.typed.checked, stations });
  event.submitter.disabled = false;
});
form.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-all]")) return;
  for (const box of target.parentElement.querySelectorAll("input:enabled:not([data-spare])")) box.checked = true;
});
