"""`/screen`: what a TV or a projector shows. It is nobody's seat, so it says nothing private."""

from collections.abc import Iterator

from attrs import evolve

from snapnet.classroom.view import ClassView
from snapnet.ui.board import findings
from snapnet.ui.board import words as board
from snapnet.ui.player import captions, words
from snapnet.ui.player.scene import Scene
from snapnet.ui.web import blocks, pages, table, tournament
from snapnet.ui.web.blocks import Json
from snapnet.words import PAGE, how_to_open

_MOST_RANKED = 12


def closed(why: str) -> Json:
    return blocks.screen("bye", "", "", [blocks.text(why, "heading")])


def of_party(hosts: Scene, now_us: int) -> Json:
    view = evolve(hosts.view, me=None, hosting=False, may_play_on=False)
    scene = evolve(hosts, view=view)
    corner, invitation = captions.corner(scene), blocks.invitation(view.invitation)
    if scene.page == "table":
        line = words.condition(scene) if captions.standstill(scene) else captions.whose_turn(view)
        return table.screen(scene, now_us, (line or "", "strong"))
    message = captions.waiting_for(view, now_us), "strong"
    if scene.page == "lobby":
        body = blocks.columns(
            invitation, [pages.players(scene), *pages.who_plays(scene), pages.how_to_play(scene)]
        )
        return blocks.screen("lobby", PAGE["lobby"], corner, [body], message)
    if scene.room.tournament:
        results = list(tournament.standings(view))
    else:
        results = [blocks.columns(pages.result(scene), pages.details(scene))]
    return blocks.screen("end", captions.end_title(scene), corner, results, message)


def of_class(view: ClassView) -> Json:
    title, corner = board.title(view), board.roll_call(view)
    if view.phase == "lobby":
        names = [(pupil.name, "strong" if pupil.is_here else "quiet") for pupil in view.pupils]
        laptops = blocks.text(board.invitation(view), "quiet")
        body = blocks.columns(
            blocks.invitation(view.invitation), [blocks.names(corner, names), laptops]
        )
        return blocks.screen("lobby", title, corner, [body])
    tone = "clock" if view.phase == "round" and not view.is_studying else "banner"
    banner = blocks.text(board.banner(view), tone)
    body = blocks.columns([banner, *_pairs(view)], _standings(view))
    return blocks.screen("end", title, corner, [body], (_how_to_join(view), "quiet"))


def _how_to_join(view: ClassView) -> str:
    is_open = not view.is_locked and view.phase != "ended"
    return " · ".join(how_to_open(view.invitation)[:-1]) * is_open


def _pairs(view: ClassView) -> Iterator[Json]:
    if view.is_studying:
        yield blocks.pairs(board.ROUND_PAIRS, (group.faces for group in view.round_pairs))
    elif view.phase != "round":
        first = findings.listings(view)[0]
        yield blocks.listing(first.title, first.entries or [(first.if_empty, "")])


def _standings(view: ClassView) -> Iterator[Json]:
    if view.hides_standings or view.is_studying or not view.pupils:
        return
    ranked = board.standings(view)[:_MOST_RANKED]
    if view.phase == "ended":
        yield blocks.podium([(at, p.name, words.counted(p.score, "point")) for at, p in ranked])
    else:
        rows = [(f"{place}  {pupil.name}", str(pupil.score)) for place, pupil in ranked]
        yield blocks.listing(board.STANDINGS, rows)
