// Runs a forecast, and shows its figures in templates/forecast/answer.html as they grow.
import { morph } from "./morph.js";
import { request, warn } from "./request.js";

export const answer = document.getElementById("answer");
const [status, progress, cancel] = answer.querySelector(".progress").children;
export const report = document.getElementById("report");
const STATES = { running: "Running…", finished: "Finished.", cancelled: "Cancelled. These are the figures so far.", failed: "Stopped." };
const pause = (time) => new Promise((resume) => setTimeout(resume, time));

let running = ""; // its address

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

export async function stop() {
  const url = running;
  running = "";
  if (url) show(await request(`${url}?form=html`, undefined, "DELETE"));
}

// It stops any other first, and returns once this one has begun.
export async function begin(question) {
  await stop();
  const { url } = await request("/forecasts", question);
  running = url;
  show({ state: "running", done: 0, html: "" });
  follow(url)
    .catch((error) => running === url && show({ state: "failed", done: 0, error: error.message }))
    .then(() => running === url && (running = ""));
}

cancel.addEventListener("click", () => stop().catch((error) => warn(error.message)));
addEventListener("pagehide", () => running && fetch(running, { method: "DELETE", keepalive: true }));
