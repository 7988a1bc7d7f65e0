"""A clumsy person uses every view in two tabs, on a bad network. Nothing is lost or invented.

Each document has a model: a list of what it should have held after each action, and a place in that
list, which Undo and Redo move. After each action, the store and the screen must agree with it.
"""

import itertools
import random
import time
from collections import Counter
from dataclasses import dataclass

import pytest

from tests.clients.directing import add, sheet
from tests.clients.pages import GUARD_MS, join, middle, moves, position, stop_clock, stored, tap
from tests.support import WILD, ZOO

ROUNDS = 2  # in each, every action of every view is taken, in a random order
BAD_NETWORK = """
    window.pending = 0;
    const counted = (owner, name) => {
        const original = owner[name];
        owner[name] = function (...rest) {
            pending++;
            return original.apply(this, rest).finally(() => pending--);
        };
    };
    const fetchTruly = fetch;
    window.fetch = (...request) => {
        if (!sessionStorage.isFailing) return fetchTruly(...request);
        delete sessionStorage.isFailing;
        console.info("failed request");
        return Promise.reject(new TypeError("Failed to fetch"));
    };
    counted(window, "fetch");
    counted(Response.prototype, "blob");
    counted(Blob.prototype, "text");
"""
RETRY = ".retry"
WAITING = f"[aria-busy=true], [data-checking], .skip, {RETRY}"


class Person:
    def __init__(self, page, seed):
        self.rng = random.Random(seed)
        self.tabs = [page, page.context.new_page()]
        self.tab = page
        for tab in self.tabs:  # A tap may come while a piece is on its way.
            tab.emulate_media(reduced_motion="no-preference")
        self.mishaps = Counter()
        self.tabs[1].on("pageerror", lambda error: page.errors.append(str(error)))
        page.context.add_init_script(BAD_NETWORK)
        page.context.on("console", lambda message: self.mishaps.update([message.text]))

    def risk_failure(self):
        """The tab's next request may fail, even if that is only after a reload."""
        if self.rng.random() < 0.25:
            self.tab.evaluate("sessionStorage.isFailing = true")

    def stumble(self):
        mishap = self.rng.choice(["reload", "other tab", "other tab", "language", None, None])
        self.mishaps[mishap] += 1
        if mishap == "reload":
            self.tab.reload()
        elif mishap == "other tab":
            self.tab = self.tabs[self.tab is self.tabs[0]]
        elif mishap == "language":
            code = self.rng.choice(["en", "de", "pl"])
            self.tab.select_option("#language", code)
            self.until(lambda: self.tab.get_attribute("html", "lang") == code)

    def until(self, condition):
        """Waits as a person does, who tries again after a failure and skips the bots."""
        deadline = time.monotonic() + 30
        while True:
            self.tab.clock.fast_forward(GUARD_MS)
            if self.tab.locator(WAITING).count():
                self.tab.evaluate("css => document.querySelector(css)?.click()", f"{RETRY}, .skip")
            elif self.tab.evaluate("!pending && !!document.querySelector('main')") and condition():
                return self.tab.clock.fast_forward(GUARD_MS)
            assert time.monotonic() < deadline, self.tab.inner_text("body")

    def button(self, word):
        """By the page's own key for its words, in whatever language this tab has."""
        name = self.tab.evaluate(
            "id => import('./page/shell/words.js').then(words => words.say(id))", word
        )
        return self.tab.get_by_role("button", name=name, exact=True)

    def press(self, control, *, may_repeat=True):
        """Often twice: at once, or just as the answer has changed the screen."""
        self.risk_failure()
        point = middle(control)
        tap(self.tab, point)
        again = self.rng.choice([None, "at once", "late"]) if may_repeat else None
        self.mishaps[again] += 1
        if again == "late":
            self.tab.wait_for_function("() => !pending")
            self.tab.clock.run_for(GUARD_MS - 20)
        if again:
            tap(self.tab, point)


@dataclass
class Document:
    history: list
    at: int = 0


class Model:
    name = shelf = ""

    def __init__(self, person, *history):
        self.person = person
        first = Document(list(history), len(history) - 1)
        self.documents = {self.open_id(tab): first for tab in person.tabs}

    def open_id(self, tab):
        return tab.evaluate("name => sessionStorage[`referee.v2.${name} open`]", self.name)

    @property
    def document(self):
        return self.documents[self.open_id(self.person.tab)]

    @property
    def now(self):
        return self.document.history[self.document.at]

    def becomes(self, value):
        document = self.document
        document.history[document.at + 1 :] = [value]
        document.at += 1

    def turned_to_new(self, old_id, blank):
        person = self.person
        person.until(lambda: self.open_id(person.tab) != old_id)
        self.documents[self.open_id(person.tab)] = Document([blank])

    def open_oldest(self):
        person = self.person
        person.press(person.button(self.shelf))
        person.until(person.tab.locator("dialog").count)
        oldest = person.tab.locator(".shelf button:first-child").last
        person.press(oldest if oldest.count() else person.button("close"))
        person.until(lambda: not person.tab.locator("dialog").count())
        person.mishaps["old document"] += len(self.documents) > 1

    def agree(self):
        self.person.until(lambda: self.is_shown(self.person.tab))
        assert self.kept(self.person.tab) == self.now

    def undo(self):
        document = self.document
        self.person.mishaps["past the start"] += document.at == 0
        self.person.press(self.person.button("undo"))
        document.at = max(document.at - 1, 0)

    def redo(self):
        document = self.document
        self.person.press(self.person.button("redo"))
        document.at = min(document.at + 1, len(document.history) - 1)

    def undo_past_the_start(self):
        for _ in range(self.document.at + 1):
            self.undo()
            self.agree()
        self.redo()

    def undo_and_redo(self):
        self.undo()
        self.agree()
        self.person.tab.reload()
        self.agree()
        self.redo()


class Game(Model):
    def kept(self, tab):
        return moves(tab, self.name)

    def is_shown(self, tab):
        return tab.locator(".game .moves").count() and tab.locator(".story li").count() == len(
            self.now
        )

    def choose(self):
        legal = position(self.person.tab, self.name).legal_moves
        at = self.person.rng.randrange(len(legal))
        self.person.press(self.person.tab.locator(".moves button").nth(at))
        return dict(legal[at])


class Play(Game):
    name, shelf = "play", "your_games"

    def actions(self):
        return [self.move, self.move, self.undo_past_the_start, self.new_game, self.move_in_oldest]

    def new_game(self):
        person, old_id = self.person, self.open_id(self.person.tab)
        person.press(person.button("new_game"))
        person.until(person.tab.locator(".setup").count)
        person.tab.select_option("[name=game]", WILD)
        person.press(person.button("start"))
        self.turned_to_new(old_id, [])

    def move_in_oldest(self):
        self.open_oldest()
        self.agree()
        self.move()

    def move(self):
        chosen, before, tab = self.choose(), self.now, self.person.tab
        self.person.until(lambda: self.kept(tab) != before)
        after = self.kept(tab)
        own, *answers = after[len(before) :]
        assert after[: len(before)] == before
        assert chosen.items() <= own.items()
        assert {move["player"] for move in answers} <= {"Ben"}
        self.becomes(after)


class Table(Game):
    name = "table"

    def actions(self):
        return [self.move, self.move, self.move, self.remove_last_entry, self.undo_and_redo]

    def move(self):
        person, move = self.person, self.choose()
        if move["type"] == "draw":
            person.until(person.tab.locator(".outcome").count)
            left = position(person.tab, self.name).summary["face_down"]
            move["tile"] = person.rng.choice([tile for tile, count in left.items() if count])
            person.press(person.tab.locator(f".outcome [value={move['tile']}]"))
        self.becomes([*self.now, move])

    def remove_last_entry(self):
        person = self.person
        person.press(person.tab.locator(".entry").first)
        person.until(person.tab.locator("dialog").count)
        person.press(person.button("remove_entry"))
        self.becomes(self.now[:-1])


class Pad(Model):
    """The tiles in each of two first enclosures. Boards need not be possible to be kept."""

    name = "pad"

    def actions(self):
        return [self.place, self.place, self.place, self.take_away, self.clear, self.undo]

    def kept(self, tab):
        boards = (stored(tab, "pad") or {"boards": {}})["boards"].get(ZOO, [])
        return [board.get("enclosures", [[]])[0] for board in [*boards, {}, {}][:2]]

    def is_shown(self, tab):
        pictures = """pads => pads.map(
            (pad) => [...pad.querySelectorAll(".spot use")].map((use) => use.href.baseVal)
        )"""
        wanted = [[f"#{ZOO}-{tile}" for tile in tiles] for tiles in self.now]
        return tab.locator(".pad").evaluate_all(pictures) == wanted

    def place(self):
        person, boards = self.person, [list(tiles) for tiles in self.now]
        seat, tile = person.rng.randrange(2), person.rng.choice(["wolf", "wolf", "pond"])
        # A second tap on the same picture is a second tile: that is how five wolves are entered.
        person.press(person.tab.locator(f"[value={tile}]").nth(seat), may_repeat=False)
        boards[seat].append(tile)
        self.becomes(boards)

    def take_away(self):
        boards = [list(tiles) for tiles in self.now]
        if any(boards):
            self.person.press(self.person.tab.locator(".spot .palette button").first)
            (boards[0] or boards[1]).pop(0)
            self.becomes(boards)

    def clear(self):
        self.person.press(self.person.button("clear"))
        if any(self.now):
            self.becomes([[], []])


class Logs(Model):
    """Each file has one game, whose number is its round and its winner's score."""

    name, shelf = "logs", "your_events"
    numbers = itertools.count(1)

    def actions(self):
        changes = [self.add, self.add, self.remove, self.new_event, self.add_to_oldest]
        return [*changes, self.undo_past_the_start]

    def kept(self, tab):
        return {file["name"] for file in (stored(tab, "logs") or {"files": []})["files"]}

    def agree(self):
        self.person.until(lambda: self.is_shown(self.person.tab))
        assert self.kept(self.person.tab) == self.now.keys()

    def is_shown(self, tab):
        cards = tab.locator(".verdict").all_text_contents()
        is_listed = set(tab.locator(".files span").all_text_contents()) == self.now.keys()
        return (
            is_listed
            and len(cards) == len(self.now)
            and all(
                any(name in card and f"Ana {number}," in card for card in cards)
                for name, number in self.now.items()
            )
        )

    def add(self):
        person, number = self.person, next(self.numbers)
        name = person.rng.choice(["a.csv", "b.csv"])
        person.risk_failure()
        add(person.tab, {name: sheet(f"{number},1,Ana,{number}", f"{number},1,Ben,0")})
        if name in self.now:
            person.until(person.tab.locator("dialog").count)
            *_, keep, cancel = person.tab.locator(".answers button").all()
            answer = person.rng.choice([keep, keep, cancel])
            person.press(answer)
            if answer is cancel:
                return
            copies = (name.replace(".", f" ({copy}).") for copy in itertools.count(2))
            name = next(copy for copy in copies if copy not in self.now)
        self.becomes(self.now | {name: number})

    def remove(self):
        if self.now:
            row = self.person.tab.locator(".files li").first
            gone = row.locator("span").text_content()
            self.person.press(row.locator("button").last)
            self.becomes({name: value for name, value in self.now.items() if name != gone})

    def new_event(self):
        old_id, is_used = self.open_id(self.person.tab), len(self.document.history) > 1
        self.person.press(self.person.button("new_event"))
        if is_used:
            self.turned_to_new(old_id, {})

    def add_to_oldest(self):
        self.open_oldest()
        self.agree()
        self.add()


def use_at_random(page, seed, rounds):
    person = Person(page, seed)
    play = join(
        page, WILD, 2, lambda position: position.state["move_number"] == 1, levels=["", "greedy"]
    )
    table = join(page, ZOO, 3, lambda position: position.state["move_number"] == 8, "table")
    person.tabs[1].goto("/")
    person.tabs[1].wait_for_selector("main")
    stop_clock(page)
    models = [
        Play(person, *(play[:count] for count in range(len(play) + 1))),
        Table(person, *(table[:count] for count in range(len(table) + 1))),
        Pad(person, [[], []]),
        Logs(person, {}),
    ]

    def show(model):
        person.tab.evaluate("name => { location.hash = name }", model.name)
        person.until(person.tab.locator(f"[href='#{model.name}'][aria-current]").count)
        model.agree()

    for model in person.rng.sample(models * rounds, len(models) * rounds):
        actions = model.actions()
        for action in person.rng.sample(actions, len(actions)):
            person.stumble()
            show(model)
            action()
            model.agree()

    for tab in person.tabs:
        person.tab = tab
        for model in models:
            show(model)
    # The browser logs each impossible board that the referee refuses to score.
    page.errors[:] = [error for error in page.errors if "409" not in error]
    return person.mishaps


@pytest.mark.slow
def test_no_entry_board_or_file_is_lost_or_invented(page):
    mishaps = use_at_random(page, "clumsy", ROUNDS)
    for mishap in ("at once", "late", "reload", "other tab", "language", "failed request"):
        assert mishaps[mishap] >= 3, mishaps
    assert min(mishaps["past the start"], mishaps["old document"]) >= 2, mishaps
