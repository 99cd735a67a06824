"""Scenarios of any size."""

FLEETS = {
    "blue": ["enterprise-i", "baker-ii", "kiev-i", "loknar-v", "andor-ii"],
    "red": ["d-10h", "l-9f", "v-27-1", "l-24a", "v-30-1"],
}


def fleet_action(folder, size, mirror=False):
    text = f'title = "{size} a side"\n[map]\nwidth = 80\nheight = 80\n'
    for side, row_, back, facing in (("blue", 50, 2, "N"), ("red", 30, -2, "S")):
        text += f'[[sides]]\nid = "{side}"\nname = "{side}"\n'
        for n in range(size):
            text += f'[[sides.ships]]\nid = "{side}{n}"\nname = "{side} {n}"\nfacing = "{facing}"\n'
            design = FLEETS["blue" if mirror else side][n % 5]
            at = [20 + n % 20 * 2, row_ + n // 20 * back]
            text += f'class = "{design}"\nat = {at}\n'
    path = folder / f"fleet-{size}.toml"
    path.write_text(text, encoding="utf-8")
    return str(path)
