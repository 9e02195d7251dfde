"""Reads the examples that extract.ts writes."""

from glob import glob

import numpy as np
import torch

# As in src/human.
SCENE_FEATURES = 48
GLANCE_FEATURES = 96
LOOK_FEATURES = 64
RECENT_PLIES = 4
SHORTLIST_LENGTH = 8

# A move's squares are its piece's kind, its origin and its target.
POSITION = np.dtype(
    [
        *((name, "<f4") for name in ("rating", "seconds", "is_early", "is_tuning", "ply", "count")),
        # The index of the move played. Past the shortlist, it has a share of the rest: this is its logarithm.
        ("played", "<f4"),
        ("rest", "<f4"),
        ("share_of_rest", "<f4"),
        ("features", "i1", SCENE_FEATURES),
        ("board", "i1", 64),
        ("recent", "i1", (RECENT_PLIES, 3)),
    ]
)
ANY_MOVE = np.dtype([("squares", "i1", 3), ("features", "i1", GLANCE_FEATURES)])
SHORTLISTED = np.dtype(
    [("log_chance", "<f4"), ("squares", "i1", 3), ("features", "i1", GLANCE_FEATURES + LOOK_FEATURES)]
)

Batch = dict[str, torch.Tensor]


def read(folder: str, name: str, layout: np.dtype) -> np.ndarray:
    """All the shards, as rows of bytes, which numpy gathers much faster than records."""
    paths = sorted(glob(f"{folder}/{name}.*"))
    return np.concatenate([np.memmap(path, np.uint8, "r") for path in paths]).reshape(-1, layout.itemsize)


def tensors(rows: np.ndarray, layout: np.dtype, prefix: str = "") -> Batch:
    records = rows.view(layout)[..., 0]
    return {prefix + name: torch.from_numpy(records[name].copy()) for name in layout.names}


class Examples:
    def __init__(self, folder: str, stage: str):
        self.layout = ANY_MOVE if stage == "shortlist" else SHORTLISTED
        self.positions = read(folder, f"{stage}.positions", POSITION)
        self.moves = read(folder, f"{stage}.moves", self.layout)
        records = self.positions.view(POSITION)[:, 0]
        self.counts = records["count"].astype(np.int64)
        self.starts = np.cumsum(self.counts) - self.counts
        self.fitting = np.flatnonzero((records["is_tuning"] == 0) & (self.counts > 1))
        self.tuning = np.flatnonzero((records["is_tuning"] == 1) & (records["ply"] >= 10))

    def batch(self, indexes: np.ndarray) -> Batch:
        """Shortlists make a row each. Lists of every move run on, and `owner` gives each move's position."""
        batch = tensors(self.positions[indexes], POSITION)
        if self.layout is SHORTLISTED:
            moves = self.moves.reshape(-1, SHORTLIST_LENGTH, self.layout.itemsize)[indexes]
            return batch | tensors(moves, self.layout, "move_")
        counts = self.counts[indexes]
        owner = np.repeat(np.arange(len(indexes)), counts)
        slot = np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner]
        moves = tensors(self.moves[self.starts[indexes][owner] + slot], self.layout, "move_")
        return batch | moves | {"owner": torch.from_numpy(owner), "slot": torch.from_numpy(slot)}
