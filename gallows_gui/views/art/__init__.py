"""The drawings: pen strokes, faces, emblems and the scenes that count the misses."""
