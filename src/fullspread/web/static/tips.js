// A tip or a briefing is open the first time that it comes, and folded after that.
const last = new Map();

export function foldKnownTips() {
  for (const tip of document.querySelectorAll("#orders [data-once]")) {
    if (last.has(tip.id) && last.get(tip.id) !== tip) tip.open = false;
    last.set(tip.id, tip);
  }
}
