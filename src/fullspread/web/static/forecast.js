// The forecast page.
import { answer, begin, report } from "./following.js";
import { form, prepare, question } from "./question.js";
import { request, warn } from "./request.js";

let starting = false;

async function run() {
  if (starting) return;
  starting = true;
  warn("");
  try {
    await begin(await question());
  } catch (error) {
    return warn(error.message);
  } finally {
    starting = false;
  }
  answer.focus({ preventScroll: true });
  answer.scrollIntoView();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  run();
});

report.addEventListener("click", async ({ target }) => {
  if (!target.dataset.save) return;
  target.disabled = true;
  try {
    const { file, url } = await request(target.dataset.save, {});
    const link = Object.assign(document.createElement("a"), { href: url, textContent: `Saved as ${file}: play it` });
    target.replaceWith(link);
    link.focus();
  } catch (error) {
    target.disabled = false;
    warn(error.message);
  }
});

if (await prepare(new URLSearchParams(location.search))) run();
