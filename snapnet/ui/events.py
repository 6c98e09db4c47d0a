"""Frames as the events of `--json`. The names here are public: see docs/interface.md."""

from typing import Any

from snapnet.game.table import Pile
from snapnet.roles.view import Frame, Listening, Notice, View
from snapnet.wire.messages import Deal, Over, Refusal, Room, Update, Verdict, Welcome

Json = dict[str, Any]


def event_for(frame: Frame) -> Json:
    view = frame.view
    match frame.event:
        case Welcome(name):
            return {"event": "joined", "name": name}
        case Room() as room:
            return _lobby(room)
        case Update() as update:
            assert view.deal
            return _table(update, view.deal)
        case Verdict() as verdict:
            return _verdict(verdict)
        case Over() as over:
            return _over(over, view)
        case news:
            return news_event(news)


def news_event(news: Listening | Refusal | Notice) -> Json:
    match news:
        case Listening(port, addresses):
            return {"event": "listening", "port": port, "addresses": [a.host for a in addresses]}
        case Refusal(code, text):
            return {"event": "error", "code": code, "message": text}
        case Notice(code, text):
            return {"event": "notice", "code": code, "message": text}


def _lobby(room: Room) -> Json:
    players = [member for member in room.members if member.plays]
    return {
        "event": "lobby",
        "players": [member.name for member in players if member.present],
        "away": [member.name for member in players if not member.present],
        "suspects": [member.name for member in players if member.suspect],
        "bots": list(room.settings.bots),
        "host": room.host,
        "rules": room.settings.rules,
        "deck": room.deck,
        "seed": room.settings.seed,
        "locked": room.locked,
        "paused": room.paused,
    }


def _table(update: Update, deal: Deal) -> Json:
    def top(pile: Pile) -> Json | None:
        card = deal.pack[pile[-1]] if pile else None
        return {"face": card.face, "rank": card.rank} if card else None

    table = update.table
    return {
        "event": "table",
        "cause": update.cause,
        "flips": table.flips,
        "turn": None if update.turn is None else deal.seats[update.turn].name,
        "players": [
            {
                "name": seat.name,
                "down": len(hand.down),
                "up": len(hand.up),
                "top": top(hand.up),
                "out": number in update.out,
            }
            for number, (seat, hand) in enumerate(zip(deal.seats, table.hands, strict=True))
        ],
        "centre": {
            "cards": len(table.centre),
            "top": top(table.centre),
            "under": top(table.centre[:-1]),
        },
        "pools": [{"cards": len(pool), "top": top(pool)} for pool in table.pools],
    }


def _verdict(verdict: Verdict) -> Json:
    return {
        "event": "verdict",
        "result": verdict.result,
        "call": verdict.kind,
        "players": list(verdict.players),
        "reactions_ms": {r.name: round(r.counted_ms, 1) for r in verdict.reactions},
        "cards": verdict.moved,
    }


def _over(over: Over, view: View) -> Json:
    assert view.deal and view.update
    hands = zip(view.deal.seats, view.update.table.hands, strict=True)
    return {
        "event": "over",
        "winners": list(over.winners),
        "reason": over.reason,
        "cards": {seat.name: hand.size for seat, hand in hands},
    }
