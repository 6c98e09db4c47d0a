"""Draws docs/page.png: three moments of simulated games, as Chromium shows them on a phone.

It needs no network: unshare -n python -m scripts.page_picture
"""

import base64
import shutil
from collections.abc import Callable
from urllib.parse import urlsplit

from playwright.sync_api import Page, Route, sync_playwright

from scripts.environment import ROOT
from scripts.simulator.gathering import NAMES, Gathering
from scripts.simulator.people import Lively, true_calls
from snapnet.game.decks import BUILT_IN
from snapnet.game.settings import Settings
from snapnet.server.commands import Start
from snapnet.ui.player.scene import Scene, advanced
from snapnet.ui.web import pages
from snapnet.ui.web.blocks import Json

_WIDTH, _HEIGHT = 360, 640
_SHOW = """async (scene) => {
  const [{ Stage }, { Controls }] = [await import("/stage.js"), await import("/controls.js")];
  if (scene.moves) new Controls(() => {}).offer(scene.moves);
  await new Promise((shown) => new Stage(shown).post(scene));
}"""
_FRAME = f"width:{_WIDTH}px;margin:10px;border:8px solid #16181d;border-radius:28px"


def moment(
    settings: Settings, people: int, deck: str, is_wanted: Callable[[Scene], object]
) -> Json:
    """The first such screen that the second player has."""
    for seed in range(20):
        table = Gathering(NAMES[:people], settings, deck=BUILT_IN[deck], seed=seed)
        for person in table.people:
            Lively(person, false_share=0)
        table.people[0].do(Start())
        table.world.run(60)
        scene = Scene()
        for sight in table.people[1].sights:
            scene = advanced(scene, sight.frame)
            if scene.view.update and is_wanted(scene):
                return pages.described(scene, sight.own_us) | {"moves": pages.moves(scene)}
    raise SystemExit(f"No game with {deck} had such a moment.")


def photograph(page: Page, scene: Json, file: str = "index.html") -> bytes:
    def serve(route: Route) -> None:
        name = urlsplit(route.request.url).path[1:]
        if name in ("main.js", "screen.js"):  # they would look for a host
            route.abort()
        else:
            route.fulfill(path=ROOT / "snapnet" / "page" / name)

    page.route("**/*", serve)
    page.goto(f"http://localhost/{file}")
    page.evaluate(_SHOW, scene)
    return page.screenshot(animations="disabled")


def _is_full(scene: Scene) -> bool:
    assert scene.view.update
    return all(hand.up for hand in (scene.before or scene.view.update.position).hands)


def _has_just_won(scene: Scene) -> bool:
    verdict = scene.before and scene.finish
    is_race = verdict and verdict.players == (scene.view.me,) and len(verdict.reactions) > 2
    return bool(is_race) and _is_full(scene)


def main() -> None:
    short = Settings(flip_limit=50)
    scenes = [
        moment(short, 4, "standard", _has_just_won),
        moment(short, 4, "french", lambda scene: _is_full(scene) and true_calls(scene.view)),
        moment(short, 4, "standard", lambda scene: scene.view.over and scene.room.scores),
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            viewport={"width": _WIDTH, "height": _HEIGHT}, has_touch=True, is_mobile=True
        )
        pictures = [base64.b64encode(photograph(page, scene)).decode() for scene in scenes]
        phones = (f'<img style="{_FRAME}" src="data:image/png;base64,{p}">' for p in pictures)
        page = browser.new_page()
        page.set_content(f'<div style="display:inline-flex">{"".join(phones)}</div>')
        page.locator("div").screenshot(path=ROOT / "docs" / "page.png", omit_background=True)


if __name__ == "__main__":
    main()
