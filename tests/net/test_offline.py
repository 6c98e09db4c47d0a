import sys
import threading
from random import Random

from snapnet.net.offline import OfflineDriver
from snapnet.runtime.effects import Stop
from snapnet.runtime.node import Node
from snapnet.runtime.scheduler import Timer
from snapnet.wire.address import Address
from snapnet.wire.messages import Lobby, Nudge


class Caller(Node):
    """Dials itself, and hangs up once it is answered."""

    def __init__(self):
        super().__init__(Random(0), 0)
        self.driver = OfflineDriver(self, print)
        self.heard = []

    def _on_action(self, action, at_us):
        self.heard.append(action)
        if action == "dial":
            self.links.dial(Address("127.0.0.1")).send(Nudge())

    def _on_link(self, link, news):
        self.heard.append(news)
        if news == Nudge():
            link.send(Lobby())
            self.driver.act("press")
        elif news == Lobby():
            link.close()
        else:
            ending = Timer(self.scheduler, lambda: self.scheduler.emit(Stop("quit")))
            ending.set(self.scheduler.now_us + 1000)

    def _on_accepted(self, link):
        self.heard.append("accepted")

    def _on_network(self, change):
        raise AssertionError(change)


def test_a_node_reaches_itself_and_a_press_comes_before_a_waiting_message():
    node = Caller()
    node.driver.act("dial")
    assert node.driver.run().code == "quit"
    assert node.heard == ["dial", "accepted", Nudge(), "press", Lobby(), "closed"]


def test_a_signals_handler_can_act_at_any_line_of_another_action():
    driver = OfflineDriver(None, print)

    def interrupt(*_):
        driver.act("signal")
        return interrupt

    def act_with_interruptions():
        sys.settrace(interrupt)
        driver.act("key")

    acting = threading.Thread(target=act_with_interruptions, daemon=True)
    acting.start()
    acting.join(30)
    assert not acting.is_alive()
