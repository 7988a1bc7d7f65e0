"""Makes events whose true standings are known, and writes them down under titles in no language."""

import csv
import io
import random
from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import groupby

ZOO, PARK = "zooloretto-junior", "wildtastic-five"
GAME_NAMES = {ZOO: "Zooloretto Junior", PARK: "Wildtastic Five"}
NAMES = ["Greta", "Oskar", "Wanda", "Igor", "Theo", "Ruth", "Hugh", "Frieda"]
NAMES += ["Pavel", "Selma", "Yusuf", "Camille", "Bjorn", "Noriko", "Dmitri", "Lucia"]
LATECOMERS = ["Edmund", "Jolanta", "Mehmet", "Sigrid"]
ALPHABETS = [("kvzxq", "uyøů"), ("бгджф", "уыэю"), ("かぬむ", "ゑゆほ")]


@dataclass
class Seat:
    player: str
    score: int
    forfeits: bool = False
    wins_tie: bool = False
    cells: dict = field(default_factory=dict)  # what the sheet says of the seat, by title

    @property
    def merit(self):
        return (not self.forfeits, self.score, self.wins_tie)


@dataclass
class Table:
    round: int
    number: int
    seats: list
    game: str = ZOO
    heading: str = ""
    cells: dict = field(default_factory=dict)


class Event:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.row_for_each_table = self.random.random() < 0.4
        self.size = self.random.randint(2, 4)
        self.players = self.random.sample(NAMES, self.size * self.random.randint(2, 4))
        self.words = set()
        self.tables = []
        for _ in range(self.random.randint(1, 4)):
            self.play_round()

    @property
    def seats(self):
        return [seat for table in self.tables for seat in table.seats]

    @property
    def rounds(self):
        return self.tables[-1].round if self.tables else 0

    def play_round(self):
        number = self.rounds + 1
        players = self.random.sample(self.players, len(self.players))
        for table, start in enumerate(range(0, len(players), self.size), 1):
            seated = players[start : start + self.size]
            seats = [Seat(player, self.random.randint(5, 22)) for player in seated]
            if self.random.random() < 0.15:
                seats[0].score = seats[1].score
            self.tables.append(Table(number, table, seats))

    def insert_table(self):
        """Latecomers, who fare as the first table did, go above all the others."""
        first = self.tables[0]
        seats = [
            replace(seat, player=name) for seat, name in zip(first.seats, LATECOMERS, strict=False)
        ]
        self.tables.insert(0, replace(first, number=9, seats=seats))

    def word(self):
        """One that the event has not used."""
        while True:
            consonants, vowels = self.random.choice(ALPHABETS)
            word = "".join(self.random.choice(letters) for letters in (consonants, vowels) * 3)
            if word not in self.words:
                self.words.add(word)
                return word

    def true_standings(self):
        """As the default scheme has it: a point for each player beaten, and half for a tie."""
        totals = defaultdict(lambda: defaultdict(lambda: [0, 0]))
        for table in self.tables:
            for seat in table.seats:
                others = [other.merit for other in table.seats if other is not seat]
                beaten = [merit for merit in others if merit < seat.merit]
                total = totals[table.game][seat.player]
                total[0] += 1
                total[1] += len(beaten) + others.count(seat.merit) / 2
        return totals

    def sheet(self):
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        titles = list(dict.fromkeys(title for row in self._rows(self.tables) for title in row))
        for heading, tables in groupby(self.tables, lambda table: table.heading):
            if heading:
                writer.writerows([[], [heading]] if text.tell() else [[heading]])
            writer.writerow(titles)
            writer.writerows([row.get(title, "") for title in titles] for row in self._rows(tables))
        return text.getvalue()

    def _rows(self, tables):
        for table in tables:
            keys = {"round": table.round, "table": table.number}
            seats = [
                {"player": first_name(seat.player), "score": seat.score} | seat.cells
                for seat in table.seats
            ]
            if self.row_for_each_table:
                across = {
                    f"{title} {number}": cell
                    for number, seat in enumerate(seats, 1)
                    for title, cell in seat.items()
                }
                yield keys | across | table.cells
            else:
                yield from (keys | seat | table.cells for seat in seats)


def first_name(player):
    """All that the sheet's `player` column has of a name."""
    return player.split()[0]


# What cannot change the standings. Each takes the event and a title.


def clubs(event, title):
    names = [event.word() for _ in range(3)]
    club = {first_name(player): event.random.choice(names) for player in event.players}
    for seat in event.seats:
        seat.cells[title] = club[first_name(seat.player)]


def emails(event, title):
    for seat in event.seats:
        seat.cells[title] = f"{seat.player.lower().replace(' ', '.')}@example.org"


def timestamps(event, title):
    rows = event.tables if event.row_for_each_table else event.seats
    for minute, row in enumerate(rows):
        second = event.random.randrange(60)
        row.cells[title] = f"2026-03-14 {10 + minute // 60}:{minute % 60:02}:{second:02}"


def referees(event, title):
    names = [event.word().title() for _ in range(3)]
    for table in event.tables:
        table.cells[title] = event.random.choice(names)


def constant(event, title):
    text = event.word()
    for table in event.tables:
        table.cells[title] = text


# What changes the standings. Each leaves the evidence that a reader of the sheet would go by.


def weeks(event, title):
    """The rounds start again each week."""
    while event.rounds < 2:
        event.play_round()
    each_week = (event.rounds + 1) // 2
    labels = _labels(event)
    parts = []
    for table in event.tables:
        week, earlier = divmod(table.round - 1, each_week)
        table.round = earlier + 1
        parts.append(labels[week])
    _mark_tables(event, title, parts)


def rooms(event, title):
    """Each room has a table 1."""
    labels = _labels(event)
    parts = []
    for table in event.tables:
        earlier, room = divmod(table.number - 1, 2)
        table.number = earlier + 1
        parts.append(labels[room])
    _mark_tables(event, title, parts)


def two_games(event, title):
    """The last round is of the other game."""
    event.play_round()
    for table in event.tables:
        if table.round == event.rounds:
            table.game = PARK
            scores = [15] + [event.random.randint(3, 14) for _ in table.seats[1:]]
            event.random.shuffle(scores)
            for seat, score in zip(table.seats, scores, strict=True):
                seat.score = score
    _mark_tables(event, title, [GAME_NAMES[table.game] for table in event.tables])


def namesakes(event, title):
    surname = {player: event.word().title() for player in event.players}
    twins = event.random.sample(event.players, 2)
    for seat in event.seats:
        seat.cells[title] = surname[seat.player]
        if seat.player in twins:
            seat.player = f"Lena {surname[seat.player]}"
    event.players = sorted({seat.player for seat in event.seats})


def status(event, title):
    """The player with the best score gave up."""
    seats = event.random.choice(event.tables).seats
    for seat in event.seats:
        seat.cells[title] = ""
    best = max(seats, key=lambda seat: seat.score)
    best.forfeits = True
    best.cells[title] = event.random.choice(["DNF", event.word()])


def tie_break(event, title):
    """A mark, or on a table's row a name, says who won a tie for first place."""
    table = event.random.choice(event.tables)
    winner, loser = event.random.sample(table.seats, 2)
    winner.score = loser.score = 23
    winner.wins_tie = True
    if event.row_for_each_table:
        table.cells[title] = winner.player
    else:
        winner.cells[title] = event.random.choice(["x", "1", "*", event.word()])


def running_total(event, title):
    """The known title is on the total so far."""
    event.play_round()
    totals = defaultdict(int)
    for seat in event.seats:
        totals[seat.player] += seat.score
        seat.cells |= {title: seat.score, "score": totals[seat.player]}


def _labels(event):
    word = event.word()
    return event.random.choice([["1", "2"], ["A", "B"], [word, event.word()]])


def _mark_tables(event, title, labels):
    """In a column, or in headings above the tables that share a label."""
    in_headings = event.random.random() < 0.35
    for table, label in zip(event.tables, labels, strict=True):
        if in_headings:
            table.heading = label if label in GAME_NAMES.values() else f"{title} {label}"
        else:
            table.cells[title] = label
    event.tables.sort(key=lambda table: table.heading)


HARMLESS = [clubs, emails, timestamps, referees, constant]
HARMFUL = [weeks, rooms, two_games, namesakes, status, tie_break, running_total]
