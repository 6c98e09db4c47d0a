from itertools import chain, repeat

from snapnet.client.view import Listed
from snapnet.ui.dialogs.search import Search
from snapnet.wire.messages import Status
from snapnet.wire.records import Address

ANN, CAT = (
    Listed(Status(1, name.encode(), name, "hosting", b""), Address("192.0.2.7"))
    for name in ("Ann", "Cat")
)


def test_a_table_that_has_dropped_out_still_counts():
    search = Search(chain([[ANN, CAT]], repeat([CAT])).__next__)
    search.wait(0, 0)
    search.look()
    assert (search.found, search.candidates(), search.the_only()) == ([CAT], [ANN, CAT], None)


def test_another_table_at_the_same_address_is_not_the_same_table():
    search = Search(lambda: [CAT])
    search.look()
    assert (search.answering(ANN), search.answering(CAT)) == (None, CAT)
