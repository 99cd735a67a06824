import { Editor } from "./editor.js";

const form = document.getElementById("editor");
const editor = new Editor(form);

function markCorrections() {
  for (const input of form.querySelectorAll("[data-usual]")) {
    const typed = input.value.trim().split(/[\s,;]+/).join(" ");
    input.parentElement.classList.toggle("corrected", typed !== "" && typed !== input.dataset.usual);
  }
  for (const part of form.querySelectorAll("details")) part.classList.toggle("corrected", Boolean(part.querySelector("label.corrected")));
}

editor.addEventListener("change", markCorrections);
editor.addEventListener("saved", ({ detail: { id, misfits } }) => {
  Object.assign(document.getElementById("reference"), { href: `/reference?rules=${id}`, hidden: false });
  const textContent = `The ranges of ${misfits.join(", ")} no longer fit their charts. Under these rules, a ship that carries one needs its own figures for it.`;
  const warning = Object.assign(document.getElementById("misfits"), { textContent, hidden: !misfits.length });
  if (misfits.length) warning.scrollIntoView();
});
markCorrections();
