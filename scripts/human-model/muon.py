"""The Muon optimiser (Jordan and others, 2024). PyTorch's works in bfloat16, which most CPUs only emulate."""

import torch
from torch import Tensor

MOMENTUM = 0.95


def orthogonalised(matrix: Tensor) -> Tensor:
    """With all its singular values brought near 1, by five Newton-Schulz steps."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: list[Tensor], rate: float, decay: float):
        super().__init__(matrices, {"lr": rate, "decay": decay})

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        for weight in group["params"]:
            mean = self.state[weight].setdefault("mean", torch.zeros_like(weight)).lerp_(weight.grad, 1 - MOMENTUM)
            # Scaled to the size of Adam's steps, so that one rate serves both.
            change = orthogonalised(weight.grad.lerp(mean, MOMENTUM)) * 0.2 * max(weight.shape) ** 0.5
            weight.sub_(change + group["decay"] * weight, alpha=group["lr"])
