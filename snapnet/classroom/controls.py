"""What each of the teacher's commands does to the class, or why it cannot."""

from snapnet.classroom import view
from snapnet.classroom.admission import Admission
from snapnet.classroom.rounds import Rounds
from snapnet.classroom.view import Command
from snapnet.game.settings import MAX_HEAD_START_MS
from snapnet.game.text import tidy
from snapnet.reason import Refused
from snapnet.server.commands import Lock, Pause, PlayOn, Remove, Start


def apply_command(command: Command, rounds: Rounds, admission: Admission) -> Refused | None:
    register = rounds.register
    match command:
        case Start() if rounds.phase == "round":
            return Refused("playing.class")
        case Start() if not admission.connected:
            return Refused("alone.class")
        case Start():
            rounds.start()
        case Pause() if rounds.phase in ("lobby", "ended"):
            return Refused("idle.class")
        case Pause(on):
            rounds.pause(on)
        case PlayOn() if not rounds.is_held:
            return Refused("idle.not-held")
        case PlayOn():
            rounds.hold(False)
        case Lock(on):
            register.is_locked = on
        case view.HideStandings(on):
            rounds.hides_standings = on
            for pupil in register:
                rounds.tell_standing(pupil)
        case view.GenerateNames(on) if on != register.generates_names:
            register.generate_names(on)
            rounds.show_changes(list(register))
        case Remove() | view.Rename() | view.GiveHeadStart():
            return _change_pupil(command, rounds, admission)
    return None


def _change_pupil(command: view.ForPupil, rounds: Rounds, admission: Admission) -> Refused | None:
    pupil = rounds.register.named(command.name)
    if pupil is None:
        return Refused("pupil", name=tidy(command.name)[:40])
    match command:
        case Remove():
            admission.remove(pupil)
            rounds.drop(pupil)
            return None
        case view.Rename(_, to) if not tidy(to):
            return Refused("name")
        case view.Rename(_, to):
            rounds.register.rename(pupil, to)
        case view.GiveHeadStart(_, ms) if not 0 <= ms <= MAX_HEAD_START_MS:
            return Refused("settings.head-start", most=MAX_HEAD_START_MS)
        case view.GiveHeadStart(_, ms):
            pupil.head_start_ms = ms
    rounds.show_changes([pupil])
    return None
