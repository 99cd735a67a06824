import { go } from "./request.js";

document.addEventListener("click", ({ target }) => {
  const url = target.dataset.delete;
  if (url && confirm(`${target.ariaLabel}? This cannot be undone.`)) go(url, {}, "DELETE");
});
