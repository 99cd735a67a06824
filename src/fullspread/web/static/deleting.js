import { go } from "./request.js";

for (const button of document.querySelectorAll("[data-delete]")) {
  button.addEventListener("click", () => {
    if (confirm(`${button.ariaLabel}? This cannot be undone.`)) go(button.dataset.delete, {}, "DELETE");
  });
}
