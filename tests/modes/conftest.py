import pytest


@pytest.fixture
def practise_file(launch, word_file):
    def start(table):
        player = launch(word_file(table, "list.csv"), "--mode", "practice")
        if player.dialog():
            player.click("accept")
        return player

    return start
