"""Fits one of the networks to the examples in a folder, and saves its weights there."""

import argparse
import json
import time

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from examples import SHORTLIST_LENGTH, Batch, Examples
from muon import Muon
from networks import Choice, Scaled, Shortlist, Table

BATCH = 1024

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("stage", choices=["shortlist", "choice"])
parser.add_argument("folder")
parser.add_argument("--epochs", type=float, default=3)
parser.add_argument("--rate", type=float, default=5e-3)
parser.add_argument("--decay", type=float, default=0.1)
parser.add_argument("--design", type=json.loads, default={}, help="the network's arguments, as JSON")
parser.add_argument("--adam-only", action="store_true")
parser.add_argument("--threads", type=int, default=1)
parser.add_argument("--seed", type=int, default=1)
args = parser.parse_args()


@torch.no_grad()
def measure(network: nn.Module, examples: Examples) -> str:
    """On the tuning games from ply 11, knowing only what is known in play."""
    hits, losses, ratings = [], [], []
    for indexes in np.array_split(examples.tuning, len(examples.tuning) // BATCH):
        batch = examples.batch(indexes)
        batch["seconds"].fill_(600)
        batch["is_early"].zero_()
        logits, played = network(batch), batch["played"].long()
        choice = (logits[:, :SHORTLIST_LENGTH] if args.stage == "choice" else logits).argmax(1)
        hits.append((choice == played).float())
        losses.append(F.cross_entropy(logits, played, reduction="none") - batch["share_of_rest"])
        ratings.append(batch["rating"])
    hit, band = torch.cat(hits), ((torch.cat(ratings) - 800) // 400).clamp(0, 3)
    bands = " ".join(f"{hit[band == each].mean():.1%}" for each in range(4))
    return f"first choice {hit.mean():.2%} (by rating {bands}), log loss {torch.cat(losses).mean():.4f}"


@torch.no_grad()
def matrices(network: nn.Module) -> dict[str, Tensor]:
    """Each with a row for each input."""
    found = {}
    for name, layer in network.named_modules(prefix=args.stage):
        if isinstance(layer, Table):
            found[f"{name}.weight"] = layer.weight
        elif isinstance(layer, nn.Linear):
            weight, bias = layer.folded() if isinstance(layer, Scaled) else (layer.weight, layer.bias)
            found[f"{name}.weight"] = weight.T
            if bias is not None:
                found[f"{name}.bias"] = bias[None]
    return found


@torch.no_grad()
def save(network: nn.Module, path: str) -> None:
    """In the safetensors format, each row as bytes with a scale of its own."""
    header, data = {}, b""
    for name, matrix in matrices(network).items():
        scale = matrix.abs().amax(1).clamp(min=1e-9) / 127
        steps = (matrix / scale[:, None]).round().to(torch.int8)
        for key, dtype, tensor in ((name, "I8", steps), (f"{name}.scale", "F32", scale)):
            start, data = len(data), data + tensor.contiguous().numpy().tobytes()
            header[key] = {"dtype": dtype, "shape": list(tensor.shape), "data_offsets": [start, len(data)]}
    text = json.dumps(header, separators=(",", ":")).encode()
    with open(path, "wb") as file:
        file.write(len(text).to_bytes(8, "little") + text + data)


torch.set_num_threads(args.threads)
torch.manual_seed(args.seed)
random = np.random.default_rng(args.seed)
examples = Examples(args.folder, args.stage)
sample = examples.batch(random.choice(examples.fitting, 8 * BATCH))
network = (Shortlist if args.stage == "shortlist" else Choice)(sample, **args.design)
print(f"{len(examples.fitting)} positions, {sum(each.numel() for each in network.parameters())} weights")

steps = int(args.epochs * len(examples.fitting) / BATCH)
order = np.concatenate([random.permutation(examples.fitting) for _ in range(int(args.epochs) + 1)])
# Muon learns much more from each example than Adam does, but it is only for matrices that multiply.
square = [each.weight for each in network.modules() if isinstance(each, nn.Linear) and min(each.weight.shape) >= 32]
square = [] if args.adam_only else square
others = [each for each in network.parameters() if all(each is not weight for weight in square)]
optimisers = [torch.optim.AdamW(others, args.rate, (0.9, 0.98), weight_decay=args.decay, fused=True)]
if square:
    optimisers.append(Muon(square, args.rate, args.decay))
pace = lambda step: min((step + 1) / 50, 1 - step / steps)
schedules = [torch.optim.lr_scheduler.LambdaLR(optimiser, pace) for optimiser in optimisers]
for step in range(steps):
    batch = examples.batch(order[step * BATCH : (step + 1) * BATCH])
    loss = F.cross_entropy(network(batch), batch["played"].long())
    network.zero_grad()
    loss.backward()
    for each in optimisers + schedules:
        each.step()
    if (step + 1) % 2000 == 0 or step + 1 == steps:
        print(f"{step + 1}/{steps}, {time.process_time():.0f} s: {measure(network, examples)}", flush=True)
        save(network, f"{args.folder}/{args.stage}.safetensors")
