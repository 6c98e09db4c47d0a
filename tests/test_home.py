import platformdirs
import pytest


@pytest.mark.parametrize("kind", ["config", "state", "cache", "documents", "desktop", "downloads"])
def test_no_test_can_reach_the_accounts_real_folders(home, kind):
    assert getattr(platformdirs, f"user_{kind}_path")().is_relative_to(home)
