"""What each of the teacher's commands does to the class, or why it cannot."""

from snapnet.classroom import view
from snapnet.classroom.admission import Admission
from snapnet.classroom.register import Pupil, Register
from snapnet.classroom.rounds import Rounds
from snapnet.classroom.view import Command
from snapnet.game.settings import MAX_HEAD_START_MS
from snapnet.game.text import tidy
from snapnet.roles.view import Lock, Pause, Remove, Start
from snapnet.wire.messages import Refusal, Welcome


class Controls:
    def __init__(self, register: Register, rounds: Rounds, admission: Admission) -> None:
        self._register = register
        self._rounds = rounds
        self._admission = admission

    def obey(self, command: Command) -> Refusal | None:
        rounds = self._rounds
        match command:
            case Start() if rounds.phase == "round":
                return Refusal("playing", "A round is already being played.")
            case Start() if not self._admission.here:
                return Refusal("alone", "Nobody is here yet. Pupils type: snapnet join")
            case Start():
                rounds.start()
            case Pause() if rounds.phase in ("lobby", "ended"):
                return Refusal("idle", "There is no round to pause.")
            case Pause(on) if on != rounds.clock.is_paused:
                rounds.pause(on)
            case Lock(on):
                self._admission.is_locked = on
            case view.HideStandings(on):
                rounds.hides_standings = on
                for pupil in self._register:
                    rounds.tell_standing(pupil)
            case view.GenerateNames(on) if on != self._register.generates_names:
                self._register.generate_names(on)
                self._reintroduce(list(self._register))
            case Remove() | view.Rename() | view.GiveHeadStart():
                return self._deal_with(command)
        return None

    def _deal_with(self, command: view.ForPupil) -> Refusal | None:
        pupil = self._register.named(command.name)
        if pupil is None:
            return Refusal("pupil", f"No pupil is called {tidy(command.name)[:40]}.")
        match command:
            case Remove():
                self._admission.remove(pupil)
            case view.Rename(_, to) if not tidy(to):
                return Refusal("name", "Type the new name.")
            case view.Rename(_, to):
                self._register.rename(pupil, to)
                self._reintroduce([pupil])
            case view.GiveHeadStart(_, ms) if not 0 <= ms <= MAX_HEAD_START_MS:
                return Refusal("settings", f"A head start goes from 0 to {MAX_HEAD_START_MS} ms.")
            case view.GiveHeadStart(_, ms):
                pupil.head_start_ms = ms
                if table := self._rounds.table_of(pupil):
                    table.reseat()
        return None

    def _reintroduce(self, pupils: list[Pupil]) -> None:
        """Put their new names on every screen at once."""
        tables = [self._rounds.table_of(pupil) for pupil in pupils]
        for pupil, table in zip(pupils, tables, strict=True):
            pupil.send(Welcome(pupil.name))
            if table is None:
                self._rounds.keep_waiting(pupil)
        for table in filter(None, dict.fromkeys(tables)):
            table.reseat()
