import random

from tests.monkey import Monkey


def test_thousands_of_random_actions_raise_no_exception_and_no_qt_warning(launch, tmp_path):
    random.seed(1)  # the games' own seeds
    monkey = Monkey(launch(), tmp_path, seed=1)
    for _ in range(3_000):
        monkey.act()
    assert monkey.outcomes == {"playing", "won", "lost"}
