// Brings an element's children into line with new markup, keeping the nodes that it can.
// That keeps focus, scroll positions, drags and opened sections.
const CONTROLS = "input, option";

// Setting an attribute of a drawing, even to what it was, has it laid out and painted again.
export function setIfNew(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export function morph(element, markup) {
  const fresh = element.cloneNode(false);
  fresh.innerHTML = markup;
  mendChildren(element, fresh);
}

function alike(old, fresh) {
  return old.nodeName === fresh.nodeName && old.getAttribute("id") === fresh.getAttribute("id");
}

function mendChildren(parent, model) {
  let old = parent.firstElementChild;
  const texts = new Set();
  const wanted = [...model.childNodes].map((fresh) => {
    if (fresh.nodeType !== Node.ELEMENT_NODE) {
      const text = old ? old.previousSibling : parent.lastChild;
      if (!text?.isEqualNode(fresh) || texts.has(text)) return fresh;
      texts.add(text);
      return text;
    }
    // A line that has come or gone must not cost the controls after it their place.
    let match = old;
    while (match && !alike(match, fresh)) match = match.nextElementSibling;
    if (!match || (match !== old && fresh.nodeName === "P")) return fresh;
    old = match.nextElementSibling;
    mend(match, fresh);
    return match;
  });
  const kept = new Set(wanted);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function mend(old, fresh) {
  // A control's live value is no attribute, so equal markup says nothing of it.
  if (old.isEqualNode(fresh) && !old.matches(CONTROLS) && !old.querySelector(CONTROLS)) return;
  if (old.matches("text.name")) return mendChildren(old, fresh); // names.js owns its attributes
  const { checked, selected, value } = fresh;
  // What someone is filling in stays, unless the server has changed its own mind about it.
  const theirs = old.matches("form :is(input, option), [data-keep], input:focus:not([type=checkbox], [type=range])");
  const keep = theirs && ["value", "selected"].every((name) => old.getAttribute(name) === fresh.getAttribute(name));
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "open") setIfNew(old, name, value);
  }
  mendChildren(old, fresh);
  if (keep) return;
  if (old.type === "checkbox") old.checked = checked;
  else if (old.nodeName === "OPTION") old.selected = selected;
  else if (old.nodeName === "INPUT" && !old.matches("[type=range]:active")) old.value = value;
}
