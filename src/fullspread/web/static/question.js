// The forecast page's form.
import { request, warn } from "./request.js";

export const form = document.getElementById("question");
const [first, second, target, ladder] = ["battle", "versus", "target", "ladder"].map((id) => document.getElementById(id));
const KINDS = ["setting", "change", "captain"];
let loading = Promise.resolve();

const field = (part, name) => part.querySelector(`[name=${name}]`);
const value = (part, name) => field(part, name)?.value ?? "";
const number = (part, name) => (value(part, name) ? Number(value(part, name)) : undefined);

function entered(part, kind) {
  const given = [...part.querySelectorAll(`[data-${kind}]`)].filter((input) => input.value);
  return Object.fromEntries(given.map((input) => [input.dataset[kind], input.value]));
}

function enter(part, kind, values = {}) {
  for (const input of part.querySelectorAll(`[data-${kind}]`)) {
    input.value = values[input.dataset[kind]] ?? "";
    if (input.selectedIndex < 0) input.value = "";
    if (input.value && kind !== "captain") input.closest("details").open = true;
  }
}

function battle(part) {
  const which = value(part, "which");
  if (which === "duel") return { blue: value(part, "blue"), red: value(part, "red") };
  return which ? JSON.parse(which) : battle(first);
}

function version(part, base = {}) {
  const same = !value(part, "which");
  const sides = (of) => [...of.querySelectorAll("[data-captain]")];
  // Two battles' sides are matched by their order.
  const captains = sides(part).map((side, place) => [side.dataset.captain, side.value || sides(first)[place]?.value]);
  return {
    ...battle(part),
    rules: value(part, "rules") || base.rules,
    settings: { ...base.settings, ...entered(part, "setting") },
    changes: { ...(same && base.changes), ...entered(part, "change") },
    captains: Object.fromEntries(captains.filter(([, level]) => level)),
  };
}

export async function question() {
  await loading;
  const tool = form.tool.value;
  const seed = number(form, "seed");
  if (tool === "ladder") {
    const ships = new FormData(form).getAll("ships");
    if (ships.length < 2) throw new Error("Choose two ships or more.");
    const terms = { captain: value(ladder, "captain"), rules: value(ladder, "rules"), settings: entered(ladder, "setting") };
    return { tool, seed, ladder: { ships, rounds: number(ladder, "rounds"), ...terms } };
  }
  const asked = { tool, seed, battles: number(form, "battles"), battle: version(first) };
  if (tool === "compare") asked.versus = version(second, asked.battle);
  if (tool === "balance") {
    const shares = ["wins", "within", "death"].map((name) => [name, number(target, name)]);
    asked.target = { ...Object.fromEntries(shares), side: value(first, "side"), enemy: value(first, "enemy") };
  }
  return asked;
}

function showTool() {
  for (const part of form.querySelectorAll("[data-tool]")) {
    part.hidden = !part.dataset.tool.includes(form.tool.value);
    // A hidden field must not hold up the form.
    for (const it of part.matches("fieldset") ? [part] : part.querySelectorAll("input")) it.disabled = part.hidden;
  }
  for (const all of form.querySelectorAll("[data-faction]")) {
    const group = all.closest(".entrants");
    all.checked = Boolean(group.querySelector("[name=ships]:checked"));
    all.indeterminate = all.checked && Boolean(group.querySelector("[name=ships]:not(:checked)"));
  }
}

// What was entered stays, where the new battle has the same field.
async function load(part, carried) {
  part.querySelector(".duel").hidden = value(part, "which") !== "duel";
  let html = "";
  try {
    ({ html } = await request(`/forecast/terms?second=${part === second}`, battle(part)));
  } catch (error) {
    warn(error.message);
  }
  const kept = KINDS.map((kind) => carried?.[`${kind}s`] ?? entered(part, kind));
  const rules = carried?.rules ?? value(part, "rules");
  part.querySelector(".particulars").innerHTML = html;
  KINDS.forEach((kind, place) => enter(part, kind, kept[place]));
  if (field(part, "rules")) field(part, "rules").value = rules;
  showTool();
}

function reload(carried) {
  return (loading = loading.then(() => Promise.all([load(first, carried), load(second)])));
}

form.addEventListener("change", ({ target }) => {
  if (target.matches("[name=which], .duel select")) {
    warn("");
    reload();
  }
  if (target.matches("[data-faction]")) {
    for (const ship of target.closest(".entrants").querySelectorAll("[name=ships]")) ship.checked = target.checked;
  }
  showTool();
});

// Another page may send a battle here. It says whether one did.
export async function prepare(query) {
  showTool();
  const sent = query.has("game") ? { game: query.get("game") } : JSON.parse(query.get("battle"));
  const { rules, settings, ...named } = sent ?? {};
  const { blue, red } = named;
  const which = field(first, "which");
  if (blue && !named.crews) {
    [which.value, field(first, "blue").value, field(first, "red").value] = ["duel", blue, red];
  } else if (sent) {
    const key = JSON.stringify(named);
    const listed = [...which.options].find((option) => option.value.startsWith("{") && JSON.stringify(JSON.parse(option.value)) === key);
    if (listed) listed.selected = true;
    else which.add(new Option(named.fight ? "The quick fight that you chose" : "The battle that you chose", key, true, true), 0);
  }
  await reload({ rules, settings });
  return Boolean(sent);
}
