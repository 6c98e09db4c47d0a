"""Loading a person's preferences for the screens, and saving what they change."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

import click
from attrs import evolve

from snapnet.errors import Problem
from snapnet.files.preferences import CHOICES, Preferences, load_preferences, update_preferences

if TYPE_CHECKING:
    from snapnet.game.cards import Deck
    from snapnet.ui.player.scene import Scene


class Memory:
    def __init__(self, *, is_off: bool) -> None:
        """It is off for programs, which must get the same game on every account."""
        self._is_off = is_off

    @cached_property
    def preferences(self) -> Preferences:
        try:
            return Preferences() if self._is_off else load_preferences()
        except Problem as problem:
            click.echo(problem, err=True)
            return Preferences()

    def change(self, **fields: Any) -> None:
        """For this run at least, even where nothing can be saved."""
        if not self._is_off:
            self.preferences = evolve(self.preferences, **fields)
            update_preferences(lambda stored: evolve(stored, **fields))

    def choices(self, command: str) -> dict[str, Any]:
        """Last chosen in this command's lobby: fields of `Settings`, "preset" and "deck"."""
        stored = self.preferences.choices.get(command, {})
        return {field: tuple(v) if isinstance(v, list) else v for field, v in stored.items()}

    def scene(self, deck: Deck | None = None, warnings: tuple[str, ...] = ()) -> Scene:
        from snapnet.ui.player.keys import Keys
        from snapnet.ui.player.scene import Scene

        keys, best_us = Keys.chosen(self.preferences.keys), self.preferences.best_reaction_us
        return Scene(keys=keys, own_deck=deck, warnings=warnings, best_us=best_us)

    def keep(self, command: str, scene: Scene) -> None:
        """Save a personal best, and what was chosen in the lobby. A flag is for one run only."""
        chosen = {
            f: value for f, value in scene.chosen.items() if f in CHOICES and CHOICES[f](value)
        }

        def kept(stored: Preferences) -> Preferences:
            best_us = min(filter(None, (stored.best_reaction_us, scene.best_us)), default=None)
            choices = {command: stored.choices.get(command, {}) | chosen} if chosen else {}
            return evolve(stored, best_reaction_us=best_us, choices=stored.choices | choices)

        update_preferences(kept)
