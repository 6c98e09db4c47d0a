"""From a person's keys to the core, without the flips that would spoil somebody's look."""

from threading import Timer

from snapnet.clock import now_us
from snapnet.roles.view import PressFlip
from snapnet.ui.front import Act
from snapnet.ui.keys import Repeats
from snapnet.ui.play.controls import pressed, works_when_held
from snapnet.ui.play.scene import Scene


class Keypad:
    def __init__(self, act: Act) -> None:
        self._act = act
        self._repeats = Repeats()

    def press(self, scene: Scene, key: str, at_us: int) -> Scene:
        """A real key, which may be held down."""
        if self._repeats.is_repeat(key, at_us) and not works_when_held(scene, key):
            return scene
        return self.obey(scene, key, at_us)

    def obey(self, scene: Scene, key: str, at_us: int) -> Scene:
        scene, action = pressed(scene, key, at_us)
        if isinstance(action, PressFlip) and at_us < scene.settled_us:
            flip = Timer((scene.settled_us - at_us) / 1e6, lambda: self._act(action, now_us()))
            flip.daemon = True
            flip.start()
        elif action:
            self._act(action, at_us)
        return scene
