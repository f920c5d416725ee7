"""What the solver's proofs mean for a game that is about to start, in plain words."""

from gallows_gui.core.setup import Difficulty
from gallows_gui.core.solver.bounds import Bounds, Standing
from gallows_gui.language import tr


def difficulties() -> dict[str, str]:
    return {
        Difficulty.RELAXED.value: tr("Relaxed (fair + 4)"),
        Difficulty.STANDARD.value: tr("Standard (fair + 2)"),
        Difficulty.EXACT.value: tr("Exact (fair)"),
        Difficulty.CUSTOM.value: tr("Custom"),
    }


def prospect(proof: Bounds, lives: int) -> str:
    return {
        Standing.GUARANTEED: tr("With best play, a win is guaranteed."),
        Standing.HOPELESS: tr("Against a perfect cheat, a win is impossible."),
        Standing.UNKNOWN: tr("Whether a win can be forced is not known."),
    }[proof.standing(lives)]


def no_room() -> str:
    return tr("The list has only one word this long, so there is no room to cheat.")


def outlook(proofs: list[Bounds], lives: list[int]) -> str:
    """The lives and the prospect, for a game on any one of the proven lengths."""
    if min(lives) == max(lives):
        count = tr("%Ln lives.", "", lives[0])
    else:
        count = tr("{least} to {most} lives, by length.").format(least=min(lives), most=max(lives))
    prospects = set(map(prospect, proofs, lives))
    return f"{count} {prospects.pop() if len(prospects) == 1 else outlook_unproven(fair=False)}"


def outlook_unproven(fair: bool) -> str:
    if fair:
        return tr("The lives depend on the length. With best play, a win is guaranteed.")
    return tr("Whether a win is guaranteed depends on the length.")


def fair_lives_are() -> str:
    return tr("Fair lives are one more than the misses that best play may need.")


def grounds(proofs: list[Bounds], pools: list[tuple[str, ...]]) -> str:
    if all(len(words) == 1 for words in pools):
        return no_room()
    if len(proofs) > 1:
        return fair_lives_are()
    proof = proofs[0]
    if proof.exact:
        return tr("A perfect cheat forces %Ln misses on a perfect player.", "", proof.upper)
    return tr("A perfect cheat forces between {least} and {most} misses.").format(
        least=proof.lower, most=proof.upper
    )
