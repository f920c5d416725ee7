"""Rules, game, opponents, solver, hints and review. No Qt and no files."""
