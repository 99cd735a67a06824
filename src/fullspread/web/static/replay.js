// Steps and scrubs through a battle that is over.
import { request, warn } from "./request.js";
import { scene, show, stage } from "./stage.js";

const scrub = document.getElementById("scrub");
const run = document.getElementById("run");
const running = () => run.ariaPressed === "true";
let shown = { step: 0, inspected: "" };
let inspected = "";

function setRunning(on) {
  run.ariaPressed = on;
  run.textContent = on ? "Pause" : "Play";
}

async function catchUp() {
  if (stage.ariaBusy === "true") return;
  stage.ariaBusy = true;
  try {
    while (shown.step !== scrub.valueAsNumber || shown.inspected !== inspected) {
      const wanted = { step: scrub.valueAsNumber, inspected };
      const frame = await request(`replay/${wanted.step}?inspected=${inspected}`, undefined, "GET");
      await show({ ...frame, effects: wanted.step === shown.step + 1 ? frame.effects : [] });
      shown = wanted;
      if (running()) await new Promise((resume) => setTimeout(resume, 450));
      if (running()) scrub.stepUp();
    }
  } catch (error) {
    warn(error.message);
  }
  setRunning(false);
  stage.ariaBusy = false;
}

stage.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button === run) {
    setRunning(!running());
    if (running()) scrub.value = scrub.value === scrub.max ? 0 : scrub.valueAsNumber + 1;
  }
  if (button?.dataset.step) scrub.stepUp(Number(button.dataset.step));
  inspected = button?.dataset.inspect ?? inspected;
  catchUp();
});
scrub.addEventListener("input", catchUp);
catchUp(); // it may have been moved while this was loading
scene.attach({
  inspect(ship) {
    inspected = ship;
    catchUp();
  },
});
