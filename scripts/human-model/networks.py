"""The two networks, as they are fitted. src/human/shortlist.ts and choice.ts run them."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from examples import RECENT_PLIES, SHORTLIST_LENGTH, Batch

NO_CHANCE = -1e4
PLACES = 6 * 64
# The ways in which one square can lie from another.
OFFSETS = 15 * 15


class Scaled(nn.Linear):
    """Takes whole-number features of any size. Their means and spreads are folded into it when it is saved."""

    def __init__(self, sample: Tensor, width: int, bias: bool = True):
        super().__init__(sample.shape[-1], width, bias)
        sample = sample.flatten(0, -2).float()
        self.register_buffer("scale", 1 / sample.std(0).clamp(min=0.3))
        self.register_buffer("mean", sample.mean(0) * bias)

    def folded(self) -> tuple[Tensor, Tensor | None]:
        weight = self.weight * self.scale
        return weight, None if self.bias is None else self.bias - (weight * self.mean).sum(1)

    def forward(self, features: Tensor) -> Tensor:
        return F.linear(features.float(), *self.folded())


class Table(nn.Embedding):
    def __init__(self, rows: int, width: int, spread: float = 0.05):
        super().__init__(rows, width)
        nn.init.normal_(self.weight, std=spread)

    def forward(self, rows: Tensor) -> Tensor:
        return self.weight.index_select(0, rows.flatten()).view(*rows.shape, -1)

    def bag(self, rows: Tensor, is_used: Tensor) -> Tensor:
        """The sum of the rows that are used, along the last dimension."""
        counts = is_used.sum(-1).flatten()
        sums = F.embedding_bag(rows[is_used], self.weight, counts.cumsum(0) - counts, mode="sum")
        return sums.view(*rows.shape[:-1], -1)


def places(squares: Tensor) -> tuple[Tensor, Tensor]:
    """A move's piece on its origin, and on its target."""
    kind, origin, target = squares.long().unbind(-1)
    return (kind - 1) * 64 + origin, (kind - 1) * 64 + target


class Shortlist(nn.Module):
    def __init__(self, sample: Batch, width: int = 32):
        super().__init__()
        self.scene = Scaled(sample["features"], width)
        self.move = Scaled(sample["move_features"], width, bias=False)
        self.origin = Table(PLACES, width)
        self.target = Table(PLACES, width)
        self.logit = nn.Linear(width, 1, bias=False)

    def forward(self, batch: Batch) -> Tensor:
        origin, target = places(batch["move_squares"])
        shared = self.scene(batch["features"]).index_select(0, batch["owner"])
        hidden = shared + self.move(batch["move_features"]) + self.origin(origin) + self.target(target)
        logits = torch.full((len(batch["count"]), int(batch["count"].max())), NO_CHANCE)
        return logits.index_put((batch["owner"], batch["slot"]), self.logit(hidden.relu())[:, 0])


class Block(nn.Module):
    """Weighs each move again, beside the strongest signs among its rivals."""

    def __init__(self, width: int, inner: int, has_rivals: bool):
        super().__init__()
        self.up = nn.Linear(width, inner)
        self.rivals = nn.Linear(width, inner, bias=False) if has_rivals else None
        self.down = nn.Linear(inner, width)

    def forward(self, hidden: Tensor) -> Tensor:
        hidden_norm = F.layer_norm(hidden, hidden.shape[-1:])
        inner = self.up(hidden_norm)
        if self.rivals:
            inner = inner + self.rivals(hidden_norm.max(1, keepdim=True).values)
        return hidden + self.down(inner.relu())


class Choice(nn.Module):
    """Corrects the first network's chances for the shortlist. The last logit is for all the other moves together."""

    def __init__(self, sample: Batch, width=128, inner=192, blocks=2, board=128, near=32, rivals=True):
        super().__init__()
        self.scene = Scaled(sample["features"], board or width)
        self.player = nn.Linear(4, board or width, bias=False)
        self.pieces = Table((12 + 2 * RECENT_PLIES * 6) * 64, board) if board else None
        self.context = nn.Linear(board or width, 2 * width)
        self.move = Scaled(sample["move_features"], width)
        self.first = nn.Linear(1, width, bias=False)
        self.origin = Table(PLACES, width)
        self.target = Table(PLACES, width)
        self.around = Table(6 * 12 * OFFSETS, near, 0.02) if near else None
        self.surroundings = nn.Linear(2 * near, width, bias=False) if near else None
        self.blocks = nn.ModuleList(Block(width, inner, rivals) for _ in range(blocks))
        self.logit = nn.Linear(width, 1)
        nn.init.zeros_(self.logit.weight)
        nn.init.normal_(self.first.weight, std=0.1)

    def forward(self, batch: Batch) -> Tensor:
        board = batch["board"].long()
        piece = torch.where(board > 0, board - 1, 5 - board)
        scene = self.scene(batch["features"]) + self.player(player(batch))
        if self.pieces:
            scene = scene + self.pieces.bag(*board_rows(batch, piece, board != 0))
        shift, gate = self.context(scene.relu())[:, None].chunk(2, -1)

        origin, target = places(batch["move_squares"])
        first = batch["move_log_chance"]
        hidden = self.move(batch["move_features"]) + self.first(first[..., None])
        hidden = hidden + (self.origin(origin) + self.target(target)) * (1 + gate) + shift
        if self.around:
            around = self.around.bag(*around_rows(batch, piece, board != 0))
            hidden = hidden + self.surroundings(around.flatten(2))
        for block in self.blocks:
            hidden = block(hidden)

        logits = first + self.logit(hidden.relu())[..., 0]
        logits = logits.masked_fill(torch.arange(SHORTLIST_LENGTH) >= batch["count"][:, None], NO_CHANCE)
        return torch.cat([logits, batch["rest"].log().clamp(min=NO_CHANCE)[:, None]], 1)


def player(batch: Batch) -> Tensor:
    strength = (batch["rating"].clamp(600, 2600) - 1600) / 400
    pace = (batch["seconds"] / 600).log()
    return torch.stack([strength, strength**2 / 2, pace, batch["is_early"]], -1)


def board_rows(batch: Batch, piece: Tensor, is_held: Tensor) -> tuple[Tensor, Tensor]:
    """Each piece on its square, and the origin and the target of each recent move."""
    recent = torch.stack(places(batch["recent"]), -1).flatten(1)
    recent = recent + (2 + torch.arange(2 * RECENT_PLIES)) * PLACES
    was_made = (batch["recent"][..., 0] > 0).repeat_interleave(2, 1)
    return torch.cat([piece * 64 + torch.arange(64), recent], 1), torch.cat([is_held, was_made], 1)


def around_rows(batch: Batch, piece: Tensor, is_held: Tensor) -> tuple[Tensor, Tensor]:
    """Each piece by where it stands from the mover's origin, and from its target: a pattern is the same anywhere."""
    squares = is_held.byte().argsort(dim=1, descending=True, stable=True)[:, :32]
    spot = lambda square: 15 * (square // 8) + square % 8
    others = (piece.gather(1, squares) * OFFSETS + spot(squares) + OFFSETS // 2).int()
    moves = batch["move_squares"].int()
    movers = (moves[..., :1] - 1) * 12 * OFFSETS - spot(moves[..., 1:])
    rows = movers[..., None] + others[:, None, None]
    return rows, is_held.gather(1, squares)[:, None, None].expand_as(rows)
