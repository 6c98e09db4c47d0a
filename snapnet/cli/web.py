"""The wiring of the page. None of its code is loaded until a browser comes."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from snapnet.client.view import Frame
from snapnet.net.connection import Connection, Framing
from snapnet.reason import Notice
from snapnet.ui.front import in_background

if TYPE_CHECKING:
    from snapnet.classroom.view import Bulletin
    from snapnet.net.web.site import Site
    from snapnet.ui.web.content import Content


class Web:
    """Stands between a node and its front, on trio's thread."""

    def __init__(self, show: Callable[[Any], None]) -> None:
        self._show = show
        self._latest: Frame | Bulletin | None = None
        self._has_had_a_visitor = False

    def show(self, output: Frame | Bulletin) -> None:
        self._show(output)
        self._latest = output
        if self._has_had_a_visitor:
            self._content.note(output)
            self._site.refresh_screens()
        if isinstance(output.event, Notice) and output.event.code == "screen":
            in_background(_open_in_browser, output.event.values["url"])

    def framing(self, connection: Connection) -> Framing | None:
        """A guest's laptop has the page too, if its table has, since it may take over."""
        match self._latest:
            case Frame(view=view):
                has_page = bool(view.invitation or (view.room and view.room.page))
            case bulletin:
                has_page = bulletin is not None and bulletin.view.plan.has_page
        self._has_had_a_visitor |= has_page
        return self._site.framing(connection) if has_page else None

    @functools.cached_property
    def _content(self) -> Content:
        from snapnet.ui.web.content import Content

        assert self._latest
        return Content(self._latest)

    @functools.cached_property
    def _site(self) -> Site:
        from snapnet.net.web.site import Site

        return Site(self._content)


def _open_in_browser(url: str) -> None:
    import webbrowser

    webbrowser.open(url)
