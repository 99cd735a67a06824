// The crew editor, which is also where a ship is repaired between battles.
import { workCrew } from "./crewing.js";
import { Editor } from "./editor.js";

const editor = new Editor(document.getElementById("editor"));
workCrew(editor);

editor.form.addEventListener("click", async ({ target }) => {
  if (target.matches("[data-revive]")) {
    const [who] = editor.data.fallen.splice(target.closest("[data-at]").dataset.at, 1);
    if (!editor.data.fallen.length) delete editor.data.fallen;
    editor.set(["characters"], [...(editor.data.characters ?? []), who]);
  } else if (target.dataset.then) {
    const onDisk = (editor.origin.file && !editor.unsaved()) || (await editor.save());
    if (onDisk) location.assign(`/crews/${encodeURIComponent(editor.origin.file)}/${target.dataset.then}`);
  }
});
