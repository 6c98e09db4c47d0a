"""What a pupil's screen says of their table."""


def seats(pupil):
    return [seat.name for seat in pupil.view.deal.seats]


def hands(pupil):
    return [hand.size for hand in pupil.view.update.position.hands]
