import pytest

from gallows_gui import fair_lives, solve
from gallows_gui.assets import PROOFS, shipped_proof
from gallows_gui.core import proofs
from gallows_gui.core.rules import words_of_length
from tests.oracle import LISTS, plan_cost

POOLS = {
    f"{language}-{length}": words_of_length(words, length)
    for language, words in LISTS.items()
    for length in sorted({len(word) for word in words})
}


def test_one_proof_is_shipped_for_each_length_of_each_list():
    shipped = {path.stem for path in PROOFS.iterdir()}
    assert shipped == set(map(proofs.fingerprint, POOLS.values())), "run packaging/build_proofs.py"


@pytest.mark.parametrize("name", POOLS)
def test_a_shipped_proof_is_exact_and_its_plan_holds_under_the_plain_rules(name):
    words = POOLS[name]
    blank = "_" * len(words[0])
    proof = proofs.decode(shipped_proof(proofs.fingerprint(words)))
    assert proof.exact
    assert plan_cost(proof.plan, words, blank) == proof.upper
    assert solve(words, blank, seconds=600) == proof


def test_fair_lives_follow_the_content_of_the_list():
    assert fair_lives(LISTS["en"], 12) == 3
    trap = [letter + "a" * 11 for letter in "bcdfghj"]
    assert fair_lives([*LISTS["en"], *trap], 12) >= len(trap)


def test_a_stopped_proof_is_not_kept():
    words = POOLS["en-5"][1:]

    def interrupt(_):
        raise InterruptedError

    kept = proofs.Proofs(shipped_proof)
    with pytest.raises(InterruptedError):
        kept.of(words, interrupt)
    assert kept.known(proofs.fingerprint(words)) is None


def test_only_a_quick_proof_is_made_at_once():
    assert proofs.prove_at_once(("bail", "fail")).upper == 1
    letters = "abcdefghijklmnopqrstuvwxyzäöüß"
    tangled = words_of_length(
        [letters[place] + letters[(place * 7 + 3) % 30] for place in range(30)], 2
    )
    assert proofs.prove_at_once(tangled) is None


def test_words_too_many_for_the_budget_get_honest_bounds(monkeypatch):
    monkeypatch.setattr(proofs, "PROOF_WORK", 1_000)
    proof = proofs.prove(POOLS["en-8"])
    assert proof.lower <= 7 < proof.upper
