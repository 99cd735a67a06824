"""Judges the page in view by axe-core's rules, and by whether it scrolls sideways."""

from axe_playwright_python.base import AXE_SCRIPT

JUDGE = """async (part) => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];

  // A battle's screen never scrolls itself: its panels do.
  const sideways = () => all("html, main, #stage > section, .scroll")
    .filter((it) => it.scrollWidth > it.clientWidth && getComputedStyle(it).overflowX !== "hidden")
    .map((it) => ["sideways", it.id || it.className || "html", `${it.scrollWidth} px wide`]);
  const found = sideways();

  // axe is slow, so of a run of siblings that are built alike, the first stands for the rest.
  const REPEATED = "details, section, li, tr, td, th, option, optgroup, label, p, h3, i, .row";
  const build = (it) => [it.tagName, it.classList, it.getAttributeNames(), !it.firstChild].join();
  const parts = (it) => [...new Set([it, ...all("*", it)].map(build))].sort();
  const spares = [];
  (function thin(parent) {
    const seen = {};
    for (const child of parent.children) {
      const key = parent.id !== "stage" && child.matches(REPEATED) && parts(child);
      if (key && (seen[key] = (seen[key] ?? 0) + 1) > 1) spares.push([child, new Comment()]);
      else thin(child);
    }
  })(document.body);
  for (const [spare, mark] of spares) spare.replaceWith(mark);

  // It passes over closed folds, and over text on a gradient: the page takes its lightest colour.
  for (const fold of all(`${part} details`)) fold.open = true;
  if (getComputedStyle(document.body).getPropertyValue("--glow")) {
    document.body.style.background = "var(--glow)";
  }
  // It takes whatever is under a sticky bar just now to be out of reach.
  for (const bar of all(".savebar, .launch, #join > .primary")) bar.style.position = "static";

  const rules = { "target-size": { enabled: true } };
  const thrift = { preload: false, selectors: false, iframes: false };
  const { violations } = await axe.run(part, { rules, resultTypes: ["violations"], ...thrift });
  found.push(...sideways());
  for (const [spare, mark] of spares) mark.replaceWith(spare);
  return found.concat(violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => [id, node.html, node.failureSummary])));
}"""


def equip(page):
    """For every page that it opens from now on."""
    page.add_init_script(AXE_SCRIPT)


def faults(page, part="html"):
    """Each as its rule, where it is, and what is wrong."""
    return page.evaluate(JUDGE, part)
