"""The forecast routes."""

import multiprocessing
import pickle
import time

import pytest

from fullspread.forecast.pool import Pool
from fullspread.forecast.reports import outlook
from fullspread.forecast.running import Trial
from fullspread.library.setups import prepare
from fullspread.web import bureau, questions
from tests.test_cli import value
from tests.web.kit import as_host, serving, start

QUICK = {"scenario": "quick-skirmish"}
ENDLESS = {"battle": {"scenario": "melee.toml"}, "battles": 100_000}


@pytest.fixture(autouse=True)
def one_worker(monkeypatch):
    monkeypatch.setattr(bureau, "MOST_JOBS", 1)


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """One server for these tests, so that they share its workers."""
    with serving(tmp_path_factory.mktemp("home")) as client:
        client.headers.update(as_host(client))
        yield client


def ask(host, **question):
    response = host.post("/forecasts", json={"seed": 1} | question)
    assert response.status_code == 200, response.text
    return response.json()["url"]


def wait(host, url, until=lambda news: news["state"] != "running"):
    while not until(news := host.get(url).json()):
        assert news["state"] == "running", news
        time.sleep(0.02)
    return news


def figures(host, **question):
    news = wait(host, ask(host, **question))
    assert (news["state"], news["done"]) == ("finished", 1)
    return news["figures"]


@pytest.mark.parametrize(
    ("line", "question"),
    [
        (
            "forecast d-7a d-7m --battles 8 --rules base --change red.crew_efficiency=9",
            {
                "battle": {
                    "blue": "d-7a",
                    "red": "d-7m",
                    "rules": "base",
                    "changes": {"red.crew_efficiency": 9},
                }
            },
        ),
        (
            "compare quick-skirmish --battles 8 --vs-captains officer,cadet",
            {"tool": "compare", "battle": QUICK, "versus": QUICK | {"captains": {"red": "cadet"}}},
        ),
        (
            "balance quick-skirmish --battles 8 --wins 50",
            {"tool": "balance", "battle": QUICK, "target": {"wins": 50}},
        ),
        (
            "ladder d-7a d-7m l-9f --rounds 1",
            {"tool": "ladder", "ladder": {"ships": ["d-7a", "d-7m", "l-9f"], "rounds": 1}},
        ),
    ],
)
def test_the_page_has_the_command_lines_figures(host, line, question):
    told = value(f"{line} --seed 1 --jobs 1")
    del told["seconds"]
    assert figures(host, battles=8, **question) == told


def test_a_suggestion_is_saved_without_overwriting_and_can_be_played(host):
    battle = {"fight": {"enemy_name": "<b>Foe"}, "settings": {"round_limit": 1}}
    url = ask(host, tool="balance", battle=battle, battles=2)
    wait(host, url)
    html = host.get(f"{url}?form=html").json()["html"]
    html += host.post("/forecast/terms", json=battle).json()["html"]
    assert "&lt;b&gt;Foe" in html and "<b>Foe" not in html
    first, second = (host.post(f"{url}/suggestions/0").json()["file"] for _ in range(2))
    assert first != second
    assert start(host, scenario=second).state()["title"].startswith("Meridian against <b>Foe: ")
    for route in ("suggestions/3", "suggestions/-1"):
        assert host.post(f"{url}/{route}").status_code == 404
    assert host.get(f"{url}/ladder.csv").status_code == 404


def test_from_here_follows_the_live_battle_and_leaves_no_trace(host, monkeypatch):
    gm = start(host, scenario="first-contact", mode="table", seed="the live seed")
    player = gm.join("Bo", meridian=["helm"])
    gm.send("hold", on=False)
    ship = {"name": "Titan", "side": "red", "class": "excelsior-ii", "facing": "S"}
    gm.send("amend", change={"ship": ship | {"column": 18, "row": 20}})
    weaken = {"kind": "set", "ship": "meridian", "dial": "Ship/superstructure", "value": 1}
    gm.send("act", act=weaken | {"announce": False})
    trials, outlook = [], questions.outlook
    monkeypatch.setattr(questions, "outlook", lambda t, *r: trials.append(t) or outlook(t, *r))
    before = player.state()
    found = figures(host, battle={"game": gm.game}, battles=6)
    assert player.state() == before
    assert (found["wins"]["blue"], found["from_here"]) == (0, True)
    assert "Titan" in found["ships"]
    assert found["captains"] == {"blue": "officer", "red": "cadet"}
    assert trials[0].start["ships"]["meridian"]["superstructure"] == 1
    assert b"the live seed" not in pickle.dumps(trials[0])
    for question in ({"tool": "balance"}, {"battle": {"game": gm.game, "rules": "base"}}):
        refusal = host.post("/forecasts", json={"battle": {"game": gm.game}} | question)
        assert "under way" in refusal.json()["error"]
    gm.send("act", act={"kind": "end", "winner": "", "reason": "Supper"})
    assert "is over" in host.post("/forecasts", json={"battle": {"game": gm.game}}).text


def test_miniatures_are_refused(host):
    gm = start(host, scenario="first-contact", mode="miniatures")
    assert "miniatures" in host.post("/forecasts", json={"battle": {"game": gm.game}}).text


FILE = "tests/fixtures/frail.toml"


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"battle": {"scenario": FILE}}, "from the lists"),
        (
            {"battle": {"blue": "d-7m", "red": "src/fullspread/library/data/ships/d-7a.toml"}},
            "lists",
        ),
        ({"battle": {"scenario": "bridge-crew", "changes": {"red.class": FILE}}}, "no class"),
        ({"tool": "ladder", "ladder": {"ships": ["d-7m", FILE]}}, "from the list"),
        ({"tool": "ladder", "ladder": {"rounds": 400}}, "1,000,000"),
        ({"tool": "ladder", "ladder": {"captain": "ace"}}, "'ace'"),
        ({"battle": QUICK, "battles": 100_001}, "100000"),
        ({"battle": QUICK | {"captains": {"green": "cadet"}}}, "blue, red"),
        ({"battle": QUICK | {"setings": {}}}, "not a known field"),
        ({"tool": "compare", "battle": QUICK}, "from the lists"),
    ],
)
def test_bad_questions_are_refused(host, question, cause):
    response = host.post("/forecasts", json=question)
    assert response.status_code == 422
    assert cause in response.json()["error"]


def test_a_third_forecast_waits_and_a_cancel_or_a_dead_worker_makes_room(host):
    first, second = ask(host, **ENDLESS), ask(host, **ENDLESS)
    assert host.post("/forecasts", json=ENDLESS).status_code == 429
    wait(host, first, lambda news: news["figures"])
    cancelled = host.delete(first).json()
    assert cancelled["state"] == "cancelled"
    assert 0 < cancelled["figures"]["battles"] < 100_000
    [worker] = host.app.state.bureau.runs[second.split("/")[-1]].pool._executor._processes.values()
    worker.kill()
    assert "worker process died" in wait(host, second)["error"]
    assert figures(host, battle=QUICK, battles=3)["battles"] == 3
    assert host.get(first).json() == cancelled


def test_an_unwatched_forecast_is_stopped_and_so_is_any_at_shutdown(tmp_path, monkeypatch):
    monkeypatch.setattr(bureau, "ROUNDS", 0.01)
    others = set(multiprocessing.active_children())
    with serving(tmp_path) as client:
        client.headers.update(as_host(client))
        with monkeypatch.context() as hurried:
            hurried.setattr(bureau, "UNWATCHED", 0)
            assert wait(client, ask(client, **ENDLESS))["state"] == "cancelled"
        ask(client, **ENDLESS)
        assert set(multiprocessing.active_children()) - others
    assert not set(multiprocessing.active_children()) - others


def test_the_page_says_why_it_has_no_figures_yet_and_then_how_long_is_left(host):
    run = host.app.state.bureau.runs["slow"] = bureau.Run(Pool())

    def shown():
        return host.get("/forecasts/slow?form=html").json()["html"]

    assert "Playing the first battle" in shown()
    run.report = next(outlook(Trial(prepare(["quick-skirmish"])), battles=101))
    assert "to go" not in shown()
    run.began -= 6  # for one battle of the 101
    assert "About 10 minutes to go" in shown()
    run.state = "cancelled"
    assert "to go" not in shown()
