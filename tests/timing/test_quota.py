from snapnet.timing.quota import EARNED_PER_CALL_US, FREE_US, MAX_QUOTA_US, DelayQuota

STALL_US = 250_000


def spent():
    quota = DelayQuota()
    quota.disallowed_us(FREE_US + MAX_QUOTA_US)
    return quota


def test_three_stalls_in_a_row_are_believed():
    quota = DelayQuota()
    assert [quota.disallowed_us(STALL_US) for _ in range(3)] == [0, 0, 0]


def test_jitter_is_free_even_with_nothing_left():
    quota = spent()
    assert {quota.disallowed_us(FREE_US + EARNED_PER_CALL_US) for _ in range(100)} == {0}
    assert not quota.is_suspect


def test_a_claim_that_the_quota_cannot_cover_gets_none_of_it():
    assert spent().disallowed_us(200_000) == 200_000 - FREE_US


def test_a_client_that_lies_every_time_never_saves_up():
    quota = spent()
    assert {quota.disallowed_us(100_000) for _ in range(100)} == {100_000 - FREE_US}


def test_prompt_calls_earn_the_quota_back():
    quota = spent()
    for _ in range(STALL_US // EARNED_PER_CALL_US):
        quota.disallowed_us(0)
    assert quota.disallowed_us(STALL_US) == 0


def test_no_more_than_the_limit_can_be_saved_up():
    quota = DelayQuota()
    for _ in range(100):
        quota.disallowed_us(0)
    assert quota.disallowed_us(FREE_US + MAX_QUOTA_US + 1) > 0


def test_a_call_that_comes_early_earns_nothing_extra():
    quota = spent()
    quota.disallowed_us(-10 * STALL_US)
    assert quota.disallowed_us(STALL_US) > 0


def test_the_third_overdraft_makes_a_suspect_and_prompt_calls_clear_them():
    quota, suspected = spent(), []
    for late_us in [STALL_US] * 3 + [0] * 10:
        quota.disallowed_us(late_us)
        suspected.append(quota.is_suspect)
    assert suspected[:3] == [False, False, True]
    assert not suspected[-1]
