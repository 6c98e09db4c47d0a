import pytest

from scripts.offline.trial import check_page
from snapnet.errors import Problem


def test_the_whole_page_is_served_from_the_moment_that_its_address_is_given(loopback):
    check_page(loopback.host("Ann").url)


def test_a_snapnet_that_serves_no_page_fails_its_trial(loopback):
    port = loopback.host("Ann", "--no-web").port
    with pytest.raises(Problem, match="does not serve"):
        check_page(f"http://127.0.0.1:{port}/")
