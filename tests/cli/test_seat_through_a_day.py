"""Seating with the upsets of a real day: arrivals, drop-outs, no-shows, and a final in stages."""

import csv
import json
import shutil
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from referee.cli import main
from tests.support import DATA, ZOO

NAMES = [first + last for first in ("Al", "Bo", "Cy", "Di", "Ed") for last in "aeiou"]
NAMES = [f"{name}n {name[::-1].title()}sson" for name in NAMES]
STAGES = 'final = ["Final", "Third place", "Semi"]'


@pytest.fixture(autouse=True)
def cup(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cup").mkdir()


def run(line, status=0):
    result = CliRunner().invoke(main, line, catch_exceptions=False)
    assert result.exit_code == status, result.stderr
    return result


def set_event(names, more="", out=()):
    text = f'game = "{ZOO}"\nplayers = {json.dumps(names)}\nout = {json.dumps(list(out))}\n{more}'
    Path("cup/event.toml").write_text(text, "utf-8")


def use_case(name):
    shutil.copytree(DATA / "seating" / name, "cup", dirs_exist_ok=True)


def rows_of(path):
    return list(csv.reader(Path(path).read_text("utf-8-sig").splitlines()))


def seats(path):
    """Each player's round and table."""
    return {player: (round_, table) for round_, table, player, *_ in rows_of(path)[1:]}


def moved(before, after):
    return [name for name in before.keys() & after.keys() if before[name] != after[name]]


def sizes(seated):
    return sorted(Counter(table for _, table in seated.values() if table != "bye").values())


def fill(path, score):
    header, *rows = rows_of(path)
    filled = [[*row[:3], *([] if row[1] == "bye" else score(row[2]))] for row in rows]
    with Path(path).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *filled])


def ranked():
    [table] = json.loads(run("check cup --strict --json").stdout)["standings"]
    return [row["name"] for row in table["rows"]]


@pytest.mark.parametrize(
    ("players", "size", "comes", "leaves_table_of", "moves", "expected"),
    [
        (23, 4, 1, [], 0, [4] * 6),
        (24, 4, 1, [], 2, [3, 3, 3, 4, 4, 4, 4]),
        (23, 4, 0, [4], 0, [3, 3, 4, 4, 4, 4]),
        (23, 4, 0, [3], 1, [3, 3, 4, 4, 4, 4]),
        (21, 4, 0, [4], 0, [3, 3, 3, 3, 4, 4]),
        (24, 4, 1, [4], 0, [4] * 6),
        (6, 4, 1, [], 0, [3, 4]),
        (5, 4, 0, [2], 1, [4]),
        (12, 3, 1, [], 1, [2, 2, 3, 3, 3]),
        (9, 2, 0, [2], 1, [2] * 4),
        (8, 2, 1, [], 0, [2] * 4),
        (8, 2, 0, [2], 1, [2] * 3),
    ],
)
def test_a_change_moves_as_few_as_it_can(players, size, comes, leaves_table_of, moves, expected):
    set_event(NAMES[:players])
    run(f"seat cup cup/1.csv --size {size}")
    before = seats("cup/1.csv")
    at = Counter(before.values())
    out = [next(name for name in before if at[before[name]] == own) for own in leaves_table_of]
    set_event(NAMES[: players + comes], out=out)
    told = run("seat cup cup/1.csv").stderr
    after = seats("cup/1.csv")
    assert after.keys() == set(NAMES[: players + comes]) - set(out)
    assert (len(moved(before, after)), sizes(after)) == (moves, expected)
    assert [name for name in NAMES if name in told] == sorted(
        {*moved(before, after), *(before.keys() ^ after.keys())}
    )


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_target_keeps_its_round_and_a_round_is_printed_again(suffix):
    set_event(NAMES[:11])
    first = run(f"seat cup cup/1.{suffix} 1.html --without '{NAMES[0]}'").stdout.split("Wrote")[0]
    run(f"seat cup cup/2.{suffix} 2.html")
    pages = {path: path.read_bytes() for path in map(Path, ("1.html", "2.html"))}
    for path, content in pages.items():
        run(f"seat cup {path}")
        assert path.read_bytes() == content
    assert NAMES[0] in run("seat cup new.html").stderr
    run("seat cup other.html --round 2")
    assert [Path(name).read_bytes() for name in ("new.html", "other.html")] == [*pages.values()]
    again = run(f"seat cup ./cup/../cup/1.{suffix} --without '{NAMES[0]}'").stdout
    assert again.partition("Pairs")[0] == first.partition("Pairs")[0]
    assert "different rounds" in run(f"seat cup cup/1.{suffix} cup/2.{suffix}", 2).stderr


def test_all_the_rounds_of_one_sheet_are_mended():
    set_event(NAMES[:15])
    run("seat cup cup/all.csv --rounds 3")
    before = {tuple(row[:3]) for row in rows_of("cup/all.csv")}
    set_event(NAMES[:16])
    run("seat cup cup/all.csv --round 2")
    after = {tuple(row[:3]) for row in rows_of("cup/all.csv")}
    assert before < after
    assert sorted((row[0], row[2]) for row in after - before) == [(n, NAMES[15]) for n in "123"]


def test_a_target_is_free_once_its_round_is_played_or_if_it_is_of_another_event():
    set_event(NAMES[:8])
    run("seat cup next.csv")
    fill(shutil.copy("next.csv", "cup/1.csv"), lambda name: [15])
    assert run("seat cup next.csv").stdout.startswith("Round 2")
    assert run("seat cup again.html --round 1").stdout.startswith("Round 1")
    Path("other").mkdir()
    Path("other/players.txt").write_text("Ana\nBen\nCleo\n")
    assert run(f"seat other next.csv --game {ZOO}").stdout.startswith("Round 1")
    assert sorted(row[3] for row in rows_of("next.csv")[1:]) == ["Ana", "Ben", "Cleo"]


def test_a_filled_copy_beside_the_blank_sheet_is_quiet():
    set_event(NAMES[:5])
    run("seat cup cup/1.csv --size 2")
    fill(shutil.copy("cup/1.csv", "cup/scores.csv"), lambda name: [12 + NAMES.index(name)])
    assert len(ranked()) == 5


def test_over_http(client):
    def post(**query):
        files = [(Path("cup/1.csv").open("rb"), "1.csv")]  # noqa: SIM115
        event = (Path("cup/event.toml").open("rb"), "event.toml")  # noqa: SIM115
        answer = client.post("/v1/seat", query_string=query, data={"event": event, "files": files})
        tables = answer.json["tables"]
        return {name: (own["round"], own["table"]) for own in tables for name in own["players"]}

    set_event(NAMES[:11])
    run("seat cup cup/1.csv")
    before = seats("cup/1.csv")
    set_event(NAMES[:12], out=[NAMES[0]])
    assert post(as_seated="true") == post(round="Round 1", as_seated="true") == before
    assert {round_ for round_, _ in post().values()} == {"2"}
    after = post(round=1)
    run("seat cup cup/1.csv")
    assert (after, moved(before, after)) == (seats("cup/1.csv"), [])


@pytest.mark.parametrize(
    ("case", "bye"), [("bye-not-lowest", "Bert"), ("bye-after-forfeit-win", "Dirk")]
)
def test_the_bye_goes_to_the_lowest_who_has_had_no_free_win(case, bye):
    use_case(case)
    assert f"bye: {bye}\n" in run("seat cup next.csv --size 2 --by-rank").stdout


def test_stages_are_seated_in_the_order_of_play():
    use_case("semi-finals")
    semis = "Semi\n  Table 1: Finn, Dirk\n  Table 2: Hugo, Greta\n"
    assert run("seat cup cup/semi.csv --final 4").stdout.startswith(semis)
    assert "results that are missing" in run("seat cup cup/final.csv --final 2", 2).stderr
    fill("cup/semi.csv", lambda name: [15 if name in ("Dirk", "Hugo") else 9])
    early = run("seat cup cup/third.csv --final 2 --round 'Third place'", 2)
    assert "Seat `Final` first" in early.stderr
    final, third = "Final\n  Table 1: Hugo, Dirk\n", "Third place\n  Table 1: Finn, Greta\n"
    for _ in range(2):  # The second time, each target keeps its stage.
        assert run("seat cup cup/final.csv --final 2").stdout.startswith(final)
        assert run("seat cup cup/third.csv --final 2").stdout.startswith(third)
    assert ranked()[:4] == ["Hugo", "Dirk", "Finn", "Greta"]
    for path in ("cup/third.csv", "cup/final.csv"):
        fill(path, lambda name: [15 if name in ("Dirk", "Greta") else 9])
        ranked()
    assert ranked()[:4] == ["Dirk", "Hugo", "Greta", "Finn"]


def test_a_seated_final_follows_a_corrected_semi_final():
    use_case("third-place")
    Path("cup/final.csv").unlink()
    run("seat cup cup/final.csv --final 2")
    Path("cup/semi.csv").write_text(Path("cup/semi.csv").read_text().replace("Finn,5", "Finn,19"))
    assert "Table 1: Finn, Hugo" in run("seat cup cup/final.csv --final 2").stdout


@pytest.mark.parametrize(
    ("final", "flags", "words"),
    [
        ('["Grand", "Top 4"]', "--final 4", "Name it as the round: `Grand` or `Top 4`"),
        ('["Final", "Semi"]', "--final 2", "needs two tables or more"),
        ('"Final"', "--final 4 --round Semi", "`Semi` is no stage"),
        ('"Final"', "--round Final", "how many play in it"),
    ],
)
def test_an_unclear_stage_is_asked_for(final, flags, words):
    use_case("semi-finals")
    Path("cup/event.toml").write_text(f'game = "{ZOO}"\nfinal = {final}')
    assert words in run(f"seat cup next.csv {flags}", 2).stderr


@pytest.mark.parametrize(
    ("final", "flags", "expected"),
    [
        ('["Grand", "Top 4"]', "--final 4 --round 'top 4'", "Top 4/1: Finn, Dirk"),
        ('["Finale", "Halbfinale", "Viertelfinale"]', "--final 8", "Viertelfinale/1: Finn, Cora"),
        ('["Final, table A", "Final, table B"]', "--final 4", "Final/A: Finn, Hugo, Greta, Dirk"),
        ('"round 3, table 1"', "--final 2", "Round 3/1: Finn, Hugo"),
    ],
)
def test_a_stage_takes_its_names_from_the_event(final, flags, expected):
    use_case("semi-finals")
    Path("cup/event.toml").write_text(f'game = "{ZOO}"\nfinal = {final}')
    assert run(f"seat cup next.csv {flags}").stdout.startswith(expected.replace("/", "\n  Table "))


@pytest.mark.parametrize("finalists", [4, 8])
def test_a_final_that_we_seated_reads_back_with_its_tie_break(finalists):
    use_case("semi-finals")
    Path("cup/event.toml").write_text(f'game = "{ZOO}"')
    heats = ranked()
    run(f"seat cup cup/final.csv --final {finalists}")
    fill("cup/final.csv", lambda name: [15, heats.index(name) % 4])
    assert ranked()[:finalists] == [*heats[3::-1], *heats[:3:-1]][:finalists]


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_event_passes_strict_after_every_round(seed):
    rng, out = Random(seed), []
    count, size = rng.randint(11, 18), rng.choice([2, 3, 4])
    more = 'order = ["points", "total_score", "buchholz"]\n' + rng.choice(["", STAGES])

    def score(name):
        return ["no show"] if name == absent else [rng.randint(5, 22), rng.randint(1, 2)]

    for number in range(1, 5):
        set_event(NAMES[:count], more, out)
        target = f"cup/{number}.csv"
        run(f"seat cup {target} --size {size} {rng.choice(['', '--by-rank'])}")
        before = seats(target)
        for _ in range(rng.randint(0, 3)):
            if rng.random() < 0.5 or len(before) < 10:
                count = min(count + 1, len(NAMES))
            else:
                out.append(rng.choice(list(before)))
            set_event(NAMES[:count], more, out)
            run(f"seat cup {target} --size {size}")
            after = seats(target)
            assert after.keys() == set(NAMES[:count]) - set(out)
            assert len(moved(before, after)) <= max(size - 2, 1)
            assert max(2, sizes(after)[-1] - 1) <= sizes(after)[0] <= sizes(after)[-1] <= size
            before = after
        absent = rng.choice(list(before))
        fill(target, score)
        standings = [name for name in ranked() if name not in out]
    for stage, players in (("a", 4), ("b", 2), ("c", 2)) if STAGES in more else (("a", 4),):
        run(f"seat cup cup/{stage}.csv --final {players}")
        fill(f"cup/{stage}.csv", lambda name: [10 + standings.index(name)])
        assert set(ranked()[:4]) == set(standings[:4])
    assert ranked()[0] == standings[3]
