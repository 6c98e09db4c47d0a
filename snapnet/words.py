"""The sentence for every `Reason`, by its key."""

from collections.abc import Callable

from snapnet.reason import Reason, Refused
from snapnet.text import Advised, Plural, Text, Value

SENTENCES: dict[str, Text] = {
    # Moves that are refused
    "away": Text("You are not connected to the table yet."),
    "early": Text("That key works. Wait for the first card."),
    "hammering": Text("That call did not count. Rest the key and watch for a match."),
    "held.move": Text("Play is held until the others are back."),
    "idle.no-game": Text("No game is being played. The host starts one."),
    "kind.no-pools": Text("This game has no pools: just call Snap."),
    "kind.wanted-pool": Text("That is a pool match: call Snap pool, not Snap."),
    "kind.wanted-snap": Text("That match is not with a pool: call Snap, not Snap pool."),
    "late": Text("That card has gone. A late call costs nothing, and earns nothing."),
    "loading": Text("The cards will flip as soon as everybody has the pictures."),
    "unmarked": Text("A picture did not load here, so that card does not count."),
    "late.held-up": Text("The network held up your call, so it came too late to win the card."),
    "out": Text("You are out, so your calls are timed but win nothing."),
    "owners": Text("Only the owners of the matching piles may win them."),
    "paused": Text("The game is paused."),
    "practice": Text("You can practise in a class, while you wait for the teacher."),
    "tied": Text("The calls for that pool tied, so it stays. Wait for the next flip."),
    "turn.none-left": Text("There are no more flips in this game."),
    "turn.not-yours": Text("It is not your turn."),
    "watching.game": Text("You are watching. You will be dealt in at the next game."),
    "watching.queue": Text("You are watching. Everyone takes turns at the seats."),
    "watching.round": Text("You will be dealt in very soon."),
    "watching.tournament": Text("You are watching the final."),
    # Commands that are refused
    "alone.class": Text("Nobody is here yet. Start when a pupil has joined."),
    "alone.party": Text("Snap needs two. Wait for a friend to join, or add a bot."),
    "alone.tournament": Text("A tournament needs two. Wait for a friend to join."),
    "host": Text("Only the host can do that."),
    "idle.class": Text("There is no round to pause."),
    "idle.end": Text("There is no game to end."),
    "idle.not-held": Text("Play is not being held for anyone."),
    "idle.party": Text("There is no game to pause."),
    "idle.tournament": Text("No round is being played."),
    "name": Text("Type the new name."),
    "playing.handout": Text("Wait for the end of the round, and then ask again."),
    "playing.round": Text("A round is already being played."),
    "playing.party": Text("A game is already being played."),
    "practice.only": Text("This class is open for practice alone, so it has no rounds."),
    "remove": Text("Choose another player to remove."),
    "no-address": Text("This laptop has no other address."),
    "no-page": Text("There is no big screen in practice, or with --no-web."),
    "review": Text("A round of what went wrong needs a learning deck, and a round before it."),
    "settings.flip-limit": Text("The flip limit goes from 50 to 1000, in steps of 50."),
    "settings.pace": Text("The pace goes from 0.2 to 30 seconds."),
    "settings.seed": Text("A seed has at most 15 digits."),
    # Being sent away, and giving up
    "ended.class": Text("The lesson is over. Thanks for playing!"),
    "ended.party": Text("The host has ended the party. Thanks for playing!"),
    "ended.tournament": Text("The host has ended the tournament. Thanks for playing!"),
    "gone.lesson": Text("Your teacher has begun a new lesson. To join it, run: snapnet join"),
    "guesses": Text("Too many wrong passwords. Wait a moment and try again."),
    "locked.class": Text("This class is locked. Ask your teacher to unlock it."),
    "locked.party": Text("This table is locked. Ask the host to unlock it."),
    "password.code": Text(
        "That is not the join code. It is on the host's screen, beside the QR code."
    ),
    "password.needed": Text("This table has a password. Add --password WORD."),
    "password.wrong": Text("Wrong password. Ask the host for it."),
    "removed.class": Text("Your teacher has removed you from this lesson."),
    "apart": Text("You have a seat at another table. You can share this screen after this round."),
    "removed.device": Text("A player on this device was removed, so nobody new can join from it."),
    "removed.party": Text("The host has removed you from this table."),
    "replaced": Text("You have joined this table again somewhere else."),
    "unreached.lesson": Text("The lesson has not come back. To look again, run: snapnet join"),
    "unreached.tournament": Text("The host has not come back. To look again, run: snapnet join"),
    "version.host": Text(
        "The host's snapnet is too old to play with yours. The host must update snapnet."
    ),
    "version.page": Text("This page is from another version of snapnet. Reload it to join."),
    "version.you": Text(
        "Your snapnet is too old to play with the host's. You must update snapnet."
    ),
    "watching.class": Text("Everyone in a class plays. Join again as a player."),
    # News
    "called": Text("Your call is in."),
    "held.class": Text("The pupils have all gone, so the clock is held until one is back."),
    "listed": Text("mDNS works again, so nobody need type the address."),
    "lost": Text("Lost the host. Looking for the table..."),
    "marks-moved.unnamed": Text("The marks are moved."),
    "settings.no-thinking-time": Text(
        "This lesson has no thinking time to add to. Give a head start instead."
    ),
    "merged.unnamed": Text("The two are one pupil from now on, with the marks of both."),
    "play-on": Text("You may play on without them. If they wait too, check Wi-Fi and firewalls."),
    "shut-out": Text("Only this laptop shows the class now."),
    "resumed.first-round": Text("The tournament is resumed. No round had been finished."),
    "takeover": Text("The host has gone. Your laptop is the host now."),
    "unlisted.class": Text(
        "mDNS failed, so this class is not listed. Pupils must type its address too."
    ),
    "unlisted.party": Text("mDNS failed, so this table is not listed. Give friends its address."),
    # What a big screen says in place of the table
    "big-screen.waiting": Text("Asking the teacher's laptop for a number..."),
    "big-screen.shut-out": Text("The teacher has shut this screen out. To ask again, reload it."),
    "big-screen.private": Text(
        "This table is locked or has a password. Only the host's laptop may show it."
    ),
    "big-screen.ended.class": Text("The teacher has closed this lesson."),
    "big-screen.ended.party": Text("The host has left. Thanks for playing!"),
    "big-screen.ended.tournament": Text("The host has closed this tournament. Thanks for playing!"),
}

# Each takes the values of its reason, by name.
SENTENCES_WITH_VALUES: dict[str, Callable[..., Text]] = {
    # Moves that are refused
    "turn.whose": lambda name: Text("It is {name}'s turn.", name=name),
    # Commands that are refused
    "full.restore": lambda most: Text(
        "The class is full: it takes {most}. Remove somebody first.", most=most
    ),
    "place": lambda name: Text(
        "Choose the place of another pupil, who is away, and not {name}'s.", name=name
    ),
    "place.same": lambda name: Text("Name two pupils, and not {name} twice.", name=name),
    "place.both-here": lambda name, of: Text(
        "{name} and {of} are both here, so they are two pupils.", name=name, of=of
    ),
    "name.taken": lambda name: Text("{name} is on the register already.", name=name),
    "pupil.missing": lambda name: Text("{name} has not joined this lesson.", name=name),
    "pupil": lambda name: Text("No pupil is called {name}.", name=name),
    "pupil.removed": lambda name: Text("No pupil called {name} has been removed.", name=name),
    "save": lambda place, why: Text(
        "Cannot save in {place}: {why}. Choose another place.", place=place, why=why
    ),
    "no-screen": lambda number: Text(
        "No screen with the number {number} is asking. Read the number on it.", number=number
    ),
    "settings.bots": lambda most: Plural(
        "A table takes at most {count} bot.", "A table takes at most {count} bots.", most
    ),
    "settings.countdown": lambda most: Plural(
        "A countdown takes from 0 to {count} second.",
        "A countdown takes from 0 to {count} seconds.",
        most,
    ),
    "settings.extra-time": lambda most: Text(
        "Extra time goes from 0 to {seconds:g} s, which is {most} ms.",
        seconds=most / 1000,
        most=most,
    ),
    "settings.head-start": lambda most: Text("A head start goes from 0 to {most} ms.", most=most),
    "settings.head-starts": lambda most: Plural(
        "Give at most {count} head start.", "Give at most {count} head starts.", most
    ),
    "settings.minutes": lambda most: Plural(
        "A game lasts more than 0 and at most {count} minute.",
        "A game lasts more than 0 and at most {count} minutes.",
        most,
    ),
    "settings.name": lambda most: Plural(
        "A name has at most {count} letter.", "A name has at most {count} letters.", most
    ),
    "settings.needs-flip-limit": lambda rules: Text(
        "{rules} needs a flip limit, from 50 to 1000.", rules=rules
    ),
    "settings.no-owners": lambda rules: Text(
        "In {rules} no pile has an owner, so leave out owners only.", rules=rules
    ),
    "settings.rules": lambda rules, known: Text(
        "There is no game called {rules}. Choose {known}.", rules=rules, known=known
    ),
    "settings.tie": lambda most: Text("The tie window goes from 0 to {most} ms.", most=most),
    # Being sent away, and giving up
    "ended.podium": lambda names: Text(
        "The tournament is over. On the podium, from the top: {names}.", names=names
    ),
    "full.class": lambda most: Text(
        "Sorry, this class is full: it takes {most}. Tell your teacher.", most=most
    ),
    "full.party": lambda most: Text(
        "This table is full: it takes {most}. Host another one.", most=most
    ),
    "gone": lambda address: Text(
        "The table that you chose is no longer at {address}: another is there now. Choose again.",
        address=address,
    ),
    "who": lambda question, edge: Text("This class asks who you are. Join again, with --name."),
    "unreached.closed": lambda address: Text(
        "The laptop at {address} hung up. Check the address on the host's screen.", address=address
    ),
    "unreached.malformed": lambda address: Text(
        "What answers at {address} is not a working snapnet table. Check the address on the "
        "host's screen.",
        address=address,
    ),
    "unreached.refused": lambda address: Text(
        "The laptop at {address} answers, but no table is there. Is the host still running "
        "snapnet, and does its screen show this address?",
        address=address,
    ),
    "unreached.silent": lambda address: Text(
        "Nothing answers at {address}. Is the host still running snapnet, and does its firewall "
        "let it in?",
        address=address,
    ),
    "unreached.unreachable": lambda address: Text(
        "There is no way to {address} from here. Are both laptops on the same network?",
        address=address,
    ),
    "version.host-or-page": lambda page: Text(
        "The host's snapnet is too old to play with yours. The host must update snapnet. "
        "If its screen offers a page, you can join in a browser instead: {page}",
        page=page,
    ),
    "version.you-or-page": lambda page: Text(
        "Your snapnet is too old to play with the host's. You must update snapnet. "
        "Until then, join in a browser: {page}",
        page=page,
    ),
    # News
    "held.party": lambda names: Text("Play is held. Missing: {names}.", names=names),
    "lost.another-table": lambda address: Text(
        "Another table is now at {address}. Still looking for yours.", address=address
    ),
    "merged": lambda name, of: Text(
        "{name} is {of} from now on, with the marks of both.", name=name, of=of
    ),
    "marks-moved": lambda name, to: Text(
        "This lesson's marks under {name} are now {to}'s.", name=name, to=to
    ),
    "marks-moved.swapped": lambda name, to: Text(
        "{name} and {to} have changed names, and this lesson's marks with them.", name=name, to=to
    ),
    "register.added": lambda name: Text("{name} is on the register.", name=name),
    "register.removed": lambda name: Text("{name} is off the register.", name=name),
    "register.renamed": lambda name: Text(
        "{name} keeps that generated name here, and has the new one in the results.", name=name
    ),
    "unseated": lambda name, why: Text("{name} is not playing. {why}", name=name, why=why),
    "renamed": lambda name: Text("Your name here is now {name}.", name=name),
    "restored": lambda name: Text(
        "{name} may join again, from the same laptop, and keeps their marks.", name=name
    ),
    "screen": lambda url: Text("Opening the big screen: {url}", url=url),
    "let-in": lambda number: Text("Screen {number} now shows the class.", number=number),
    # What a big screen says in place of the table
    "big-screen.asking": lambda number: Text(
        "This is screen {number}. Ask the teacher to let it in.", number=number
    ),
    "big-screen.full": lambda most: Plural(
        "This table is already on {count} screen. Close it, and this one starts.",
        "This table is already on {count} screens. Close one, and this one starts.",
        most,
    ),
    # News of a lesson's files
    "damaged": lambda path: Text(
        "{path} holds an earlier lesson, but is damaged or from a later snapnet. It stays until "
        "you delete it.",
        path=path,
    ),
    "forgotten": lambda name, path: Text(
        "The progress of {name} is forgotten: {path} is deleted. Results files stay.",
        name=name,
        path=path,
    ),
    "kept": lambda deck, path: Text(
        "The results of an earlier lesson with {deck} are in {path}", deck=deck, path=path
    ),
    "progress.kept": lambda name, path: Text(
        "What {name} knows is kept in {path} (--forget deletes it).", name=name, path=path
    ),
    "progress.new": lambda name, path: Text(
        "{name} is a new class. What it knows will be kept in {path} (--forget deletes it).",
        name=name,
        path=path,
    ),
    "saved": lambda path: Text("The results are saved in {path}", path=path),
    "unkept": lambda deck, why, path: Text(
        "The results of an earlier lesson with {deck} cannot be saved: {why}. Its marks stay in "
        "{path}, and the next lesson tries again.",
        deck=deck,
        why=why,
        path=path,
    ),
    "unremembered.damaged": lambda path, name: Advised(
        Text(
            "{path} holds the progress of {name}, but is damaged or from a later snapnet, so "
            "nothing is added to it. The results are still saved.",
            path=path,
            name=name,
        ),
        Text('To start afresh, run: snapnet class --forget "{name}"', name=name),
    ),
    "unremembered.disk": lambda name, path, why: Text(
        "The progress of {name} cannot be kept in {path}: {why}. The results are still saved, if "
        "they can be.",
        name=name,
        path=path,
        why=why,
    ),
    "damaged.tournament": lambda path: Text(
        "{path} holds an earlier tournament, but is damaged or from a later snapnet, so it cannot "
        "be resumed.",
        path=path,
    ),
    "resumed.tournament": lambda round: Text(
        "The tournament is resumed after round {round}.", round=round
    ),
    "unfinished.tournament": lambda round: Text(
        "This is a new tournament. To go on with the one that stopped after round {round}, add "
        "--resume.",
        round=round,
    ),
    "unresumable.tournament": lambda folder, why: Text(
        "This tournament cannot be resumed after a crash, because {folder} cannot be written "
        "({why}).",
        folder=folder,
        why=why,
    ),
    "unresumable": lambda folder, why: Text(
        "This lesson cannot be resumed after a crash, because {folder} cannot be written "
        "({why}). The results are still saved after each round, if they can be.",
        folder=folder,
        why=why,
    ),
    "handout.anki": lambda path: Text("In Anki, choose File > Import, and open {path}", path=path),
    "handout.cards": lambda path: Text("The cards to print are in {path}", path=path),
    "handout.quizlet": lambda path: Text(
        "In a new Quizlet set, choose Import, and paste all that is in {path}", path=path
    ),
    "handout.slips": lambda path: Text("The slips to print are in {path}", path=path),
    "unsaved.quit": lambda path, why: Text(
        "The results are not saved, so the lesson has not ended. Cannot write {path}: {why}. "
        "Make room, or choose another place.",
        path=path,
        why=why,
    ),
    "unsaved.so-far": lambda path, why: Text(
        "The results are not saved. Cannot write {path}: {why}. Make room, or choose another "
        "place.",
        path=path,
        why=why,
    ),
}


def sentence(reason: Reason) -> Text:
    """What to tell a person about `reason`. One with a `text` brings its own sentence."""
    values = {name: _as_value(value) for name, value in reason.values.items()}
    if "text" in values:
        assert isinstance(values["text"], Text)
        return values["text"]
    if "unknown" in (reason.code, reason.detail):
        return _unknown(reason, values["sent"])
    if reason.key in SENTENCES_WITH_VALUES:
        return SENTENCES_WITH_VALUES[reason.key](**values)
    return SENTENCES[reason.key]


def _unknown(reason: Reason, sent: Value) -> Text:
    """The sentence for a host's reason that this snapnet does not know. `sent` is its key."""
    if isinstance(reason, Refused):
        return Text("The host did not count that move ({sent}). It cost you nothing.", sent=sent)
    if reason.code == "ended":
        return Text("The host has ended the game. Thanks for playing!")
    return Text("The host has turned you away ({sent}). Ask the host why.", sent=sent)


def _as_value(value: object) -> Value:
    match value:
        case str() | int() | float() | Text():
            return value
        case Reason():
            return sentence(value)
        case tuple():
            return tuple(_as_value(item) for item in value)
        case _:
            return str(value)  # a path or an address
