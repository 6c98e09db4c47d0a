"""What a pupil is told, on the full screen and in plain lines alike."""

from snapnet.client.view import View
from snapnet.ui.player.pairs import Faces, just_answered, written
from snapnet.ui.player.scene import Scene
from snapnet.ui.player.words import counted
from snapnet.wire.records import Lesson
from snapnet.words import LESSON


def own_answer(scene: Scene) -> tuple[str, bool]:
    """How this pupil did on the match just answered, and whether they were right."""
    view = scene.view
    assert view.update
    verdict = view.update.verdict
    if verdict and verdict.result == "won" and view.me in verdict.players:
        return LESSON["first"], True
    if verdict and any(reaction.name == view.me for reaction in verdict.reactions):
        return LESSON["right"], True
    if scene.had_called:
        return LESSON["not-owner" if scene.settings.owners_only else "too-late"], False
    return LESSON["missed" if was_left(view) or verdict else "remember"], False


def was_left(view: View) -> bool:
    """Whether nobody won that match. A pupil who has just rejoined is sent no verdict."""
    update = view.update
    assert update
    return not update.verdict and set(update.pair) <= set(update.position.tops())


def the_match(view: View) -> str:
    pair = written(tuple(card.face for card in just_answered(view)))
    return LESSON["match"].format(pair=pair)


def standing(lesson: Lesson) -> str:
    key = "score" if lesson.place is None else "score-and-place"
    return LESSON[key].format(points=counted(lesson.score, "point"), place=lesson.place)


def pairs_to_learn(pairs: list[Faces]) -> list[str]:
    if not pairs:
        return [LESSON["none-to-learn"]]
    return [f"{LESSON['to-learn']}:", *(f"  {written(faces)}" for faces in pairs)]
