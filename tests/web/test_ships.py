"""The pages for the host's own ships and rule sets, and the printed pages."""

import html
import json
import re
import tomllib

import pytest

from fullspread.library.importing.reading import MAX_IMPORT
from fullspread.library.ships import bundled_fleet, check_ship, fleet
from fullspread.web import ships
from tests.ships.sheets import COLUMNS, MANUAL, TOML, rows, workbook
from tests.web.kit import as_host, start


@pytest.fixture
def host(client):
    client.headers.update(as_host(client))
    return client


def keep(home, name, text):
    (home / name).parent.mkdir(exist_ok=True)
    (home / name).write_text(text, encoding="utf-8")
    return home / name


def opened(host, url):
    """What the editor would send back, if nothing were changed."""
    value, origin = re.search("data-value='(.*?)' data-origin='(.*?)'", host.get(url).text).groups()
    return {"data": json.loads(html.unescape(value)), **json.loads(html.unescape(origin))}


def test_an_import_keeps_the_sound_ships_and_hands_back_the_rest(host):
    reply = host.post("/ships/import", content=COLUMNS.replace("20  ", "28  ", 1)).json()
    assert [ship["id"] for ship in reply["ships"]] == list(fleet())[59:]
    (doubtful,) = reply["doubtful"]
    assert doubtful["doubts"][0].startswith("line 6: total_power: the engines give 20")
    assert "total_power" in host.post("/ships", json={"data": doubtful["data"]}).json()["error"]
    saved = host.post("/ships", json={"data": doubtful["data"] | {"total_power": 20}}).json()
    assert (saved["id"], fleet()["harrier-mk-i"].weapons[0].mounts) == ("harrier-mk-i", "1xf")


def test_the_page_asks_before_overwriting(host, tmp_path):
    own = keep(tmp_path, "ships/harrier-mk-ii.toml", TOML)
    book = workbook(rows({"Superstructure": 18}))
    twin = opened(host, "/ships/new?copy=d-7m")["data"] | {"name": "Harrier Mk II"}
    assert host.post("/ships/import", content=book).status_code == 409
    assert host.post("/ships", json={"data": twin}).status_code == 409
    assert own.read_text(encoding="utf-8") == TOML
    host.post("/ships/import?replace=true", content=book).raise_for_status()
    assert fleet()["harrier-mk-ii"].superstructure == 18
    assert host.post("/ships/import", content=b" " * (MAX_IMPORT + 1)).status_code == 413


def test_editing_a_file_keeps_its_comments(host, tmp_path):
    own = keep(tmp_path, "ships/mine.toml", TOML)
    form = opened(host, "/ships/mine.toml")
    form["data"]["superstructure"] = 17
    del form["data"]["weapons"][0]
    host.post("/ships", json=form).raise_for_status()
    beam = '[[weapons]]\ntype = "FH-3"\nmounts = "2xf/p 2xf/s"\n\n'
    assert own.read_text(encoding="utf-8") == TOML.replace("16  #", "17  #").replace(beam, "")
    assert host.post("/ships", json=form).status_code == 409  # it has changed since it was opened


def test_every_bundled_ship_passes_through_the_editor_unchanged():
    for id, sheet in bundled_fleet().items():
        shown = json.loads(json.dumps(ships._for_editor(sheet.model_dump(exclude_none=True))))
        assert check_ship(ships._from_editor(shown), id) == sheet


def test_the_preview_works_out_efficiency_from_the_figures(host):
    data = opened(host, "/ships/new?copy=v-8-1")["data"]
    cloaked = host.post("/ships/preview", json=data).json()
    plain = host.post("/ships/preview", json=data | {"cloak_power": None}).json()
    # 1.43 x (15 + 2 x 26 / 3 + 8) x (3.2 + 11.1) / 100, and half as much again with the cloak.
    assert (plain["efficiency"], cloaked["efficiency"]) == (8.3, 12.4)
    assert [arcs.count("M0 0L") for (arcs,) in plain["arcs"]] == [12, 2]
    for junk in ({}, {"weapons": 3}, {"weapons": [{"mounts": [{"arcs": [[]]}, 1], "damage": "x"}]}):
        assert "Not worked out" in host.post("/ships/preview", json=junk).json()["strength"]


def test_own_ships_are_offered_as_text_and_broken_files_take_no_page_down(host, tmp_path):
    keep(tmp_path, "ships/mine.toml", TOML.replace("Harrier Mk II", "<i>Mine"))
    lance = 'type = "X"\nkind = "cannon"\nchart = "A"\npower_to_arm = 1\ndamage = 5'
    keep(tmp_path, "ships/unrated.toml", TOML.replace('type = "FP-1"', lance))
    keep(tmp_path, "ships/bad.toml", "name = 2024-01-01\nweapons = [3]\nd = nan\ngalley = 1")
    keep(tmp_path, "rules/bad.toml", "[")
    (tmp_path / "ships/folder.toml").mkdir()
    gm = start(host, blue="mine", red="unrated", mode="miniatures")
    for url in ("/", "/ships", "/forecast", "/sheets/mine", "/ships/mine.toml", f"{gm.url}ships"):
        page = host.get(url).raise_for_status().text
        assert "<i>Mine" not in page
        assert "i&gt;Mine" in page or "i\\u003eMine" in page, url
    assert "bad.toml: name: " in host.get("/ships").text
    assert "bad.toml" not in gm.get("ships").text + gm.get("rules").text
    assert "bad.toml: this is not valid TOML" in host.get("/rules").text
    assert "galley is not a known field" in host.get("/ships/bad.toml").text
    assert host.get("/sheets/unrated").status_code == 200
    new = {"name": "Late", "side": "red", "class": "mine", "column": 3, "row": 3, "facing": "N"}
    assert "Late" in json.dumps(gm.send("amend", change={"ship": new}))
    host.delete("/ships/mine.toml").raise_for_status()
    assert host.post(f"/games/{gm.game}/again").status_code == 200


def test_a_player_reads_only_those_of_the_hosts_ships_that_it_has_met(host, tmp_path):
    for id in ("ours", "theirs", "unmet"):
        keep(tmp_path, f"ships/{id}.toml", TOML.replace("Harrier Mk II", f"Class {id}"))
    seat = start(host, blue="ours", red="theirs", mode="alone")
    assert re.findall(r"<b>Class (\w+)</b>", seat.get("ships").text) == ["ours", "theirs"]
    assert "Class theirs" in seat.get("sheets/theirs").text
    assert host.get(f"{seat.url}sheets/unmet").status_code == 404
    assert "Class unmet" in host.get(f"/games/{seat.game}/ships").text


def test_a_page_cannot_name_a_file_outside_the_lists(host, tmp_path):
    ship, rules = str(keep(tmp_path, "a.toml", TOML)), str(keep(tmp_path, "b.toml", 'name = "B"'))
    duel = {"blue": "d-7m", "red": "d-7m"}
    for refused in (
        host.post("/games", json=duel | {"blue": ship}),
        host.post("/games", json=duel | {"rules": rules}),
        host.post("/games", json={"fight": {}, "rules": rules}),
        host.post("/forecasts", json={"tool": "ladder", "ladder": {"rules": rules}}),
        host.get("/reference", params={"rules": rules}),
        host.get("/ships/a.toml"),
    ):
        assert "the list" in refused.json()["error"]
    assert host.get("/ships/new", params={"copy": ship}).status_code == 404
    assert host.get("/ships/export", params={"ship": ship}).status_code == 404


def test_the_download_imports_again(host):
    host.post("/ships/import", content=MANUAL)
    download = host.get("/ships/export?own=true")
    assert download.headers["content-disposition"] == 'attachment; filename="ships.csv"'
    again = host.post("/ships/import", content=download.content).json()
    assert [ship["id"] for ship in again["ships"]] == ["harrier-mk-ii"]


def test_a_rule_set_saves_only_its_changes_and_is_played_and_printed(host, tmp_path):
    data = opened(host, "/rules/new")["data"] | {"name": "Our club"}
    data["tactical"] = {"split_beams": False, "mine_damage": 12}
    data["firing"]["A"] = "9 six"
    assert "firing A #2" in host.post("/rules", json={"data": data}).json()["error"]
    data["firing"]["A"] = "9, 6, 4, 2"
    data["damage"]["C"]["2"][0] = "bridge C"
    assert host.post("/rules", json={"data": data}).json()["id"] == "our-club"
    assert host.post("/rules", json={"data": data}).status_code == 409
    saved = tomllib.loads((tmp_path / "rules/our-club.toml").read_text(encoding="utf-8"))
    assert (saved["firing"], list(saved["damage"]["C"])) == ({"A": [9, 6, 4, 2]}, ["2"])
    assert sorted(saved) == ["damage", "firing", "name", "tactical"]
    assert opened(host, "/rules/our-club.toml")["data"]["tactical"] == data["tactical"]
    assert 'value="our-club"' in host.get("/forecast").text
    seat = start(host, blue="d-7m", red="d-7a", rules="our-club")
    pages = [host.get("/reference?rules=our-club").text]
    host.delete("/rules/our-club.toml").raise_for_status()
    for page in (*pages, seat.get("reference").text):
        assert "<b>12</b> (usually 10)" in page
        assert "Not in use:</b> H4" in page
        assert re.findall(r"<h3>(H[345]|Q1) ", page) == ["H3", "H5"]
        assert re.findall(r">([^<>]+) †", page) == ["A", "Bridge C"]
    assert "Bridge C<" in seat.get("sheets/d-7m").text


def test_the_quick_games_reference_hides_the_gms_changes_from_players(host):
    seat = start(host, scenario="quick-skirmish", mode="alone", settings={"salvos": 5})
    gm = f"/games/{seat.game}/"
    change = {"do": "amend", "change": {"settings": {"salvos": 7}}}
    host.post(f"{gm}messages", json=change).raise_for_status()
    assert "<b>7</b> (usually 2)" in host.get(f"{gm}reference").text
    assert "<b>5</b> (usually 2)" in seat.get("reference").text


def test_a_control_sheet_has_a_box_for_every_point(host):
    page = host.get("/sheets/constitution-ii").text
    tracks = re.findall(r'<dt>([\w ]+)</dt><dd><span class="boxes">(.*?)</span>', page)
    assert [(name, boxes.count("<i>")) for name, boxes in tracks] == [
        *(("Superstructure", 20), ("Port warp", 20), ("Starboard warp", 20), ("Impulse", 4))
    ]
    assert page.count('class="arcs"') == 5
    assert "Reinforcement" in page
    assert "Reinforcement" not in host.get("/sheets/constitution-ii?rules=base").text
