// The forecast page: runs a question, and shows its figures as they grow.
import { morph } from "./morph.js";
import { form, prepare, question } from "./question.js";
import { request, warn } from "./request.js";

const answer = document.getElementById("answer");
const [status, progress, cancel] = answer.querySelector(".progress").children;
const report = document.getElementById("report");
const STATES = { running: "Running…", finished: "Finished.", cancelled: "Cancelled. These are the figures so far.", failed: "Stopped." };
const pause = (time) => new Promise((resume) => setTimeout(resume, time));

let running = ""; // its address
let starting = false;

function show({ state, done, error, html }) {
  const text = state === "cancelled" && !html ? "Cancelled before any battle had ended." : STATES[state];
  if (status.textContent !== text) status.textContent = text;
  progress.value = done;
  if (state !== "running" && document.activeElement === cancel) answer.focus({ preventScroll: true });
  progress.hidden = cancel.hidden = state !== "running";
  if (html !== undefined) morph(report, html);
  if (error) warn(error);
}

async function follow(url) {
  for (let wait = 50; ; wait = Math.min(400, 1.5 * wait)) {
    await pause(wait);
    const news = await request(`${url}?form=html`, undefined, "GET");
    if (running !== url) return;
    show(news);
    if (news.state !== "running") return;
  }
}

async function stop() {
  const url = running;
  running = "";
  if (url) show(await request(`${url}?form=html`, undefined, "DELETE"));
}

async function run() {
  if (starting) return;
  starting = true;
  warn("");
  let url;
  try {
    const asked = await question();
    await stop();
    running = url = (await request("/forecasts", asked)).url;
  } catch (error) {
    return warn(error.message);
  } finally {
    starting = false;
  }
  show({ state: "running", done: 0, html: "" });
  answer.focus({ preventScroll: true });
  answer.scrollIntoView();
  await follow(url).catch((error) => running === url && show({ state: "failed", done: 0, error: error.message }));
  if (running === url) running = "";
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  run();
});
cancel.addEventListener("click", () => stop().catch((error) => warn(error.message)));
addEventListener("pagehide", () => running && fetch(running, { method: "DELETE", keepalive: true }));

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
