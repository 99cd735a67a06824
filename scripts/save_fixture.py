"""Writes the test fixtures of a new save format: python -m scripts.save_fixture

Those of a format that has been released must never be written again.
"""

import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from fullspread.library.files import slug
from fullspread.table import club
from fullspread.table.record import FORMAT
from fullspread.table.store import Store
from tests.quick.test_table import fight, pick, type_in
from tests.table.kit import Evening
from tests.table.test_gm import HULL, RELIEF, rewind
from tests.test_docs import examples

with TemporaryDirectory() as folder:
    store = Store(Path(folder))
    evening = Evening(store)
    evening.set("iron-oath", HULL, 18)
    evening.send("Cy", "prefer", typed=True)
    evening.send("gm", "note", seat=evening.ids["Bo"], text="You smell smoke.")
    evening.until("move")
    evening.order("Bo")
    rewind(evening, "Halcyon moves")
    evening.send("gm", "hold", on=False)
    evening.until("fire")
    evening.touch("Cy", "ready")
    evening.order("Ann")
    evening.send("Cy", "roll", faces={roll["id"]: 4 for roll in evening.state("Cy")["rolls"]})
    evening.send("gm", "amend", change={"ship": RELIEF})
    evening.until("move")
    evening.order("Bo", "save", helm={"steps": ["port"]})
    evening.send("Di", "propose", ship="halcyon", station="engineering", text="Cross the feeds")

    fixtures = Path("tests/fixtures")
    (fixtures / f"format-{FORMAT}.fullspread.json").write_bytes(club.export(evening.table))
    dump = [*store.db.iterdump(), f"PRAGMA user_version = {FORMAT};"]
    (fixtures / f"format-{FORMAT}.sql").write_text("\n".join(dump) + "\n", encoding="utf-8")
    store.close()

with TemporaryDirectory() as folder:
    store = Store(Path(folder))
    evening = fight(store, opposed_attacks=True)
    evening.join("Doc", "medical")
    evening.send("Helm", "propose", ship="meridian", station="helm", text="Skim the wreck")
    evening.send("gm", "rule", seat=evening.ids["Helm"], terms={"difficulty": 9})
    evening.set("talon", "Decide its next rolls/tactical total", 19)
    evening.send("gm", "amend", change={"ship": {"name": "Shrike", "side": "red", "hull": 10}})
    evening.order("Doc")
    pick(evening, command={"action": "reroll", "option": "tactical"})
    type_in(evening, "Helm", 2, 1, 1, 3, 3, 3)
    (fixtures / f"quick-{FORMAT}.fullspread.json").write_bytes(club.export(evening.table))
    store.close()

# The manual's examples stand for the files that people write.
written = [
    text for page in ("files", "editors", "ships") for text in examples(f"{page}.md", "toml")
]
kinds = ("ships", "scenarios", "crews", "scenarios", "crews", "rules")
for kind, text in zip(kinds, written, strict=True):
    data = tomllib.loads(text)
    path = fixtures / f"files-{FORMAT}" / kind / f"{slug(data.get('title') or data['name'])}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
