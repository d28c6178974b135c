"""These bots trade, and play every kind of mission in turn, through the API."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import Any, NamedTuple

from msgspec import convert

from benchmarks.faults import contests, dailies, graves, society, trades
from benchmarks.faults.journal import Acknowledged, Batched
from benchmarks.faults.line import Line
from swingy_web.game.bots.simulation import BOTS
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.dice import Dice
from swingy_web.game.kind import Bot
from swingy_web.game.kinds import STORED, parse
from swingy_web.missions.batches import MOST_STEPS

SORTS = ("escape", "quest", "arena", "siege", "coop", "daily", "challenge", "contest")
_LONGEST = 150  # A mission is then abandoned, so that a run meets many.
_TALK = 0.04  # A turn is followed by a message this often.
_NO_RIVALS = ("abandon", "nudge", "auto", "cash out")


class Account(NamedTuple):
    token: str
    hero: int


def _view(mission: Any) -> Any:
    """A bot reads the rules' view, of which the API's reply is a fuller form."""
    kind = STORED[mission["kind"]]
    plain: dict[str, Any] = {"hazards": [each["id"] for each in mission["hazards"]]}
    if mission["part"]:
        plain[kind.part] = mission["part"]
    # The API adds an encounter with no odds for what is fought by orders, which no bot reads.
    if mission["quest"] or (mission["encounter"] and mission["encounter"]["win_chance"] is None):
        plain["encounter"] = None
    return convert(mission | plain, kind.view_type)


class Player:
    """A player has two accounts, so as to have a co-op partner and an opponent."""

    def __init__(self, line: Line, number: int) -> None:
        self.line, self.journal, self.chance, self.number = line, line.journal, line.chance, number
        self.accounts = [self._sign_up(f"Bot {number}{letter}") for letter in "ab"]
        self.enough, self.ended = line.signals.enough, set[str]()
        self._use(self.accounts[0])
        dailies.try_and_give_up(line, times=number % 3)
        if number < society.GUILDS:
            society.found(line, self.account.hero)

    def play(self) -> None:
        enough = self.enough
        for lap, sort in enumerate(islice(cycle(SORTS), self.number, None)):
            for place, account in enumerate(self.accounts):
                self._use(account)
                # A request that was cut off can be carried out long after its copy.
                while left := self.line.ask("GET", f"/heroes/{account.hero}")["mission"]:
                    self._play(self._look(left), [account], longest=0)
                    if enough.is_set():
                        return
                self.line.ask("GET", "/town")  # It pays any spoils that are due.
                if lap >= place * self.number:  # So some join late in the run.
                    society.join(self.line, account.hero, self.ended)
                society.talk(self.line, account.hero)
                self._trade(account.hero)
            self._use(self.accounts[0])
            if mission := self._set_out(sort):
                self._play(mission, self.accounts[: 2 if sort == "coop" else 1])
            if enough.is_set():
                return

    def _sign_up(self, name: str) -> Account:
        line, line.token = self.line, ""
        line.token = line.ask("POST", "/players", {"name": name, "password": "open sesame"})[
            "token"
        ]
        hero = {"name": name, "class": self.chance.choice(list(CLASSES))}
        hero_id = line.ask("POST", "/heroes", hero)["id"]
        line.ask("PUT", "/challenges/party", {"hero": hero_id})
        return Account(line.token, hero_id)

    def _use(self, account: Account) -> None:
        self.account, self.line.token = account, account.token

    def _trade(self, hero_id: int) -> None:
        for _ in range(4):
            shop = self.line.ask("GET", f"/heroes/{hero_id}/shop")
            hero, deals = shop["hero"], trades.open_to(shop)
            if not deals or hero["mission"]:
                return
            # The sort comes first, or the many wares would crowd out the rest.
            command = self.chance.choice(deals[self.chance.choice(sorted(deals))])
            deal = {"revision": hero["revision"], "command": command}
            self._expect(self.line.send("POST", f"/heroes/{hero_id}/trades", deal), 200, 409)
            # Nobody else trades for them, so 409 means that an earlier copy got through.
            trades.note(self.journal, shop, command, self.line.ask("GET", f"/heroes/{hero_id}"))

    def _set_out(self, sort: str) -> Any:
        line, (leader, partner) = self.line, self.accounts
        if sort == "daily":
            return self._seen(dailies.begin(line, leader.hero))
        if sort == "contest":
            tried = contests.begin(line, leader.hero)
            return tried and self._seen(tried)
        opened = line.ask("GET", f"/heroes/{leader.hero}")["peril"]
        top = opened.get("quest" if sort == "coop" else sort, 0)
        daring = {"peril": self.chance.choice([top, top, 0])}
        path, body = f"/heroes/{leader.hero}/missions", dict[str, Any](daring, kind=sort)
        if sort == "challenge":
            opponent = self.chance.choice(line.ask("GET", "/challenges")["opponents"])
            path, body = "/challenges", {"hero": leader.hero, "opponent": opponent["id"]}
        elif sort == "coop":
            party = line.ask("POST", f"/heroes/{leader.hero}/parties", daring)["id"]
            self._use(partner)
            line.ask("POST", f"/parties/{party}/members", {"hero": partner.hero})
            self._use(leader)
            path, body = f"/parties/{party}/mission", {}
        self._expect(line.send("POST", path, body), 201, 409)
        started = line.ask("GET", f"/heroes/{leader.hero}")["mission"]
        return started and self._look(started)

    def _play(self, mission: Any, seats: Sequence[Account], longest: int = _LONGEST) -> None:
        """A co-op mission that runs too long is left by one, and then found by the other."""
        bot = self._bot(mission)
        while mission["status"] == "playing" and not self.enough.is_set():
            if len(seats) > 1 and mission["waiting_for"] is not None:
                self._use(seats[mission["waiting_for"]])
                mission = self._look(mission["id"])
            view = _view(mission)
            command = bot.choose(view) if mission["turn"] < longest else "abandon"
            command = graves.errand(view, mission["turn"]) or command
            others = [each for each in view.commands if each not in _NO_RIVALS]
            rival = self.chance.choice([*others, command])
            is_batch = STORED[mission["kind"]].live and self.chance.random() < 0.5
            mission = (self._batch if is_batch else self._turn)(mission, command, rival)
            if self.chance.random() < _TALK:
                society.talk(self.line, self.account.hero)

    def _bot(self, mission: Any) -> Bot:
        dice = Dice(str(self.chance.random()))
        if mission["kind"] == "challenge":
            return BOTS["arena"]["careful"](dice)
        # The careful one takes the first hero for its own.
        names = ["rush"] if mission["mode"] == "coop" else ["rush", "careful", "careful"]
        return BOTS[mission["kind"]][self.chance.choice(names)](dice)

    def _turn(self, mission: Any, command: str, rival: str) -> Any:
        """`rival` is what a second tab sends at the same moment, if the request is doubled."""
        mission_id, turn = mission["id"], mission["turn"]
        own, other = ({"turn": turn, "command": str(parse(each))} for each in (command, rival))
        self.journal.sent[mission_id, turn + 1] |= {own["command"], other["command"]}
        replies = self.line.send("POST", f"/missions/{mission_id}/turns", own, other)
        self._expect([each for each in replies if each.sent == own], 200, 409)
        played = [each for each in replies if each.status == 200]
        for each in played:
            told = Acknowledged(mission_id, each.data["turn"], each.sent["command"])
            self.journal.acknowledged.append(told)
        if played:
            return self._seen(played[0].data)
        after = self._look(mission_id)
        self.journal.count("turns found played", after["turn"] > turn)
        return after

    def _batch(self, mission: Any, command: str, rival: str) -> Any:
        """More steps follow each command. They differ, so that the log shows any out of place."""
        mission_id, turn = mission["id"], mission["turn"]
        rivals = [[str(parse(each)), *self._more_steps()] for each in (command, rival)]
        for steps in rivals:
            for number, step in enumerate(steps, turn + 1):
                self.journal.sent[mission_id, number].add(step)
        own, other = ({"turn": turn, "commands": steps} for steps in rivals)
        replies = self.line.send("POST", f"/missions/{mission_id}/turns", own, other)
        self._expect([each for each in replies if each.sent == own], 200, 409)
        for each in (each for each in replies if each.status == 200):
            told = zip(range(turn + 1, each.data["turn"] + 1), each.sent["commands"], strict=False)
            self.journal.acknowledged += [Acknowledged(mission_id, *step) for step in told]
        after = self._look(mission_id)
        paused = bool(after["offer"]) or after["status"] != "playing"
        self.journal.batches.append(Batched(mission_id, turn, rivals, after["turn"], paused))
        self.journal.count("batches")
        return after

    def _more_steps(self) -> list[str]:
        aims = (self.chance.randrange(1400) for _ in range(self.chance.randrange(MOST_STEPS)))
        return [f"shoot {x} 0" for x in aims]

    def _look(self, mission_id: str) -> Any:
        return self._seen(self.line.ask("GET", f"/missions/{mission_id}"))

    def _seen(self, mission: Any) -> Any:
        latest = self.journal.shown.get(mission["id"], 0)
        if mission["turn"] < latest:
            self.journal.surprises.append(f"{mission['id']} went back from turn {latest}")
        self.journal.shown[mission["id"]] = max(latest, mission["turn"])
        if offer := mission["offer"]:
            self.journal.offers[mission["id"], mission["turn"]] = [each["id"] for each in offer]
        if mission["status"] != "playing":
            self.ended.add(mission["id"])
        return mission

    def _expect(self, replies: Sequence[Any], *statuses: int) -> None:
        for reply in replies:
            if reply.status not in statuses:
                raise RuntimeError(f"{reply.sent} was answered {reply.status}: {reply.data}")
