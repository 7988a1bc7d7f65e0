"""Small inputs that could cost far more than their size, each at any multiple of that size."""

import io
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from openpyxl import Workbook

import referee

GAME = "zooloretto-junior"
HEADER = ["game", "table", "player", "score"]
MARK = "@@"
STRINGS_LINK = (
    '<Relationship Id="strings" Target="strings.xml" Type="http://schemas.openxmlformats.org'
    '/officeDocument/2006/relationships/sharedStrings"/>'
)


class Case(NamedTuple):
    bodies: Iterable[bytes]  # sent one after another, unless `at_once`
    path: str = "/v1/audit"
    abandoned: Sequence[bytes] = ()  # sent first, by clients that then hang up
    at_once: bool = False  # each body by a client of its own


def json_log(game: str) -> bytes:
    return msgspec.json.encode({"game": game, "players": ["Ana", "Ben"], "moves": []})


def results(tables: int) -> list[list[str]]:
    return [HEADER, *([GAME, str(n), name, "1"] for n in range(tables) for name in ("Ana", "Ben"))]


def workbook(rows: list[list[str]], title: str, long: str) -> bytes:
    """With `long` for MARK, as one shared string. openpyxl would cut it, and share nothing."""
    book, plain, out = Workbook(write_only=True), io.BytesIO(), io.BytesIO()
    sheet = book.create_sheet(title)
    for row in rows:
        sheet.append(row)
    book.save(plain)
    with ZipFile(plain) as source, ZipFile(out, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            text = source.read(name).decode()
            text = text.replace(f't="inlineStr"><is><t>{MARK}</t></is>', 't="s"><v>0</v>')
            if name == "xl/_rels/workbook.xml.rels":
                text = text.replace("</Relationships>", f"{STRINGS_LINK}</Relationships>")
            target.writestr(name, text.replace(MARK, long))
        target.writestr("xl/strings.xml", f"<sst><si><t>{long}</t></si></sst>")
    return out.getvalue()


def open_quote(times: int) -> Case:
    quotes = '\\"' * 8000 * times
    return Case([f'game: {GAME}\nplayers: Ana, Ben\nnote: "{quotes}\n'.encode()])


def digits(times: int) -> Case:
    return Case([f"game,player,barn\n{GAME},Ana,{'1' * 16_000 * times}\n".encode()])


def accents(times: int) -> Case:
    return Case([json_log("a" + "\u0301" * 16_000 * times + "\u0316" * 16_000 * times)])


def shared_string(times: int) -> Case:
    long = "\N{LLAMA}" + "a" * 16_000 * times
    return Case([workbook([[MARK] * 256] * 100 + results(1), "Results", long)])


def sheet_name(times: int) -> Case:
    return Case([workbook(results(2000), MARK, "a" * 100_000 * times)])


def long_games(times: int) -> Case:
    bodies = (json_log(str(n).ljust(2_000_000 * times, "a")) for n in range(50))
    return Case(bodies, f"/v1/games/{GAME}/replay")


def hang_ups(times: int) -> Case:
    header = ",".join([*HEADER, *(f"c{n}" for n in range(252))]).encode() + b"\n"
    return Case([json_log(GAME)], abandoned=[header * 500 * times] * 8)


def crowded_form() -> bytes:
    """A row for each table, with 15 seats that are all empty."""
    titles = [f"{title} {seat}" for seat in "123456789abcdef" for title in ("player", "score")]
    return ("game," + ",".join(titles) + "\n" + "-\n" * 16_000).encode()


def long_log(moves: int = 2900) -> bytes:
    """Wildtastic Five goes on for as long as nobody takes an animal."""
    position = referee.new("wildtastic-five", ["A", "B"], seed="long")
    lines = ["game: wildtastic-five", "players: A, B", "seed: long"]
    while len(lines) < moves:
        move = min(position.legal_moves, key=lambda legal: legal["type"] in ("reveal", "buy"))
        position = position.play(move)
        if move["type"] != "pass":
            lines.append(f"{move['player']} {move['type']} {move.get('die', '')}".strip())
    return "\n".join(lines).encode()


def crowded_forms(times: int) -> Case:
    return Case([crowded_form()] * 30 * times, f"/v1/games/{GAME}/replay", at_once=True)


def long_logs(times: int) -> Case:
    path = "/v1/games/wildtastic-five/replay?steps=true"
    return Case([long_log()] * 8 * times, path, at_once=True)


CASES: dict[str, Callable[[int], Case]] = {
    "a `note:` of an open quote and 8,000 escaped ones": open_quote,
    "a `barn` of 16,000 digits": digits,
    "a `game` with 32,000 combining accents": accents,
    "25,600 cells that share a 16 KB string with an emoji": shared_string,
    "a sheet name of 100,000 characters, and 2,000 logs": sheet_name,
    "50 replays, each with another 2 MB `game`": long_games,
    "an audit after 8 clients post 500 wide headers and hang up": hang_ups,
}
FLOODS: dict[str, Callable[[int], Case]] = {
    "30 replays at once, each a 32 KiB form of 15 seats and rows of `-`": crowded_forms,
    "8 replays at once, each 2,900 legal moves with `steps=true`": long_logs,
}
