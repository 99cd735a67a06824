import "./deleting.js";
import { goOnWith, lastImport } from "./imports.js";
import { request, warn } from "./request.js";

const form = document.getElementById("importer");

async function send(sheet, replace = false) {
  const most = Number(form.dataset.most);
  if (sheet.size > most) return warn(`A file of ships may be ${most / 1e6} MB at most.`);
  try {
    const { ships, ...rest } = await request(`/ships/import?replace=${replace}`, sheet);
    goOnWith({ ships: ships.map(({ id, name }) => ({ id, name })), ...rest });
  } catch (error) {
    if (error.status !== 409) warn(error.message);
    else if (confirm(error.message)) await send(sheet, true);
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send(new Blob([form.text.value]));
});
document.getElementById("import").addEventListener("change", async ({ target }) => {
  if (target.files.length) await send(target.files[0]);
  target.value = "";
});

document.getElementById("find").addEventListener("input", ({ target }) => {
  const wanted = target.value.trim().toLowerCase();
  for (const sheet of document.querySelectorAll(".sheet")) sheet.hidden = !sheet.firstElementChild.textContent.toLowerCase().includes(wanted);
});

function say(...parts) {
  document.getElementById("imported").appendChild(document.createElement("p")).append(...parts);
}

const link = (textContent, href) => Object.assign(document.createElement("a"), { textContent, href });
const { ships, remarks, doubtful } = lastImport();
if (ships.length) {
  const links = ships.slice(0, 12).flatMap(({ id, name }, at) => [at ? ", " : "", link(name, `#${id}`)]);
  say(`Imported ${ships.length} ${ships.length === 1 ? "ship" : "ships"}: `, ...links, ships.length > 12 ? " and more." : ".");
  if (ships.length === 1) say(link("Fly it in a duel", `/?fly=${encodeURIComponent(ships[0].id)}#duel`));
  for (const remark of remarks) say(remark);
}
if (doubtful.length) say(link(`${doubtful.length} still in doubt, and not imported`, "/ships/new?mending"));
sessionStorage.setItem("import", JSON.stringify({ ships: [], remarks: [], doubtful }));
