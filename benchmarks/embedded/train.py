"""Train the embedded judge's adapter. It needs torch, and about two hours of two cores.

    python -m benchmarks.embedded.train FOLDER

FOLDER keeps the frozen layers' states and a checkpoint, so a second run goes on where the first
stopped. The result is FOLDER/adapter.safetensors.
"""

import argparse
import math
import random
from itertools import islice
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch.nn.functional import softplus

from benchmarks.embedded import sets
from benchmarks.embedded.network import Network
from benchmarks.embedded.states import States
from eval_assets.judges.embedded.hub import ENTAILMENT, locate
from eval_assets.judges.embedded.models import on_every_core

BATCH = 12
RATES = (5e-4, 3e-4)  # The highest of each round.
WARM_UP = 40
TOKEN_WEIGHT = 0.5
TOKENS_AT_ONCE = 500  # More than this falls out of the processor's cache.
CHECKPOINT_EVERY = 50


def read(network, answers):
    """For each answer: each claim's log-odds of being unsupported, and those of its tokens."""
    states = [torch.load(file) for answer in answers for file in answer.files]
    logits, tokens = network(states, [reading for a in answers for reading in a.readings])
    denied = torch.tensor([flag for answer in answers for flag in answer.denied])
    logits = torch.where(denied[:, None], logits.flip(1), logits)
    risks = logits[:, 1:].logsumexp(dim=1) - logits[:, 0]
    sizes, tokens = [len(answer.denied) for answer in answers], iter(tokens)
    return [(own, list(islice(tokens, len(own)))) for own in risks.split(sizes)]


def loss(answer, risks, tokens):
    """That of the claims read whole, of their worst words, and of each labelled token."""
    whole = claims_loss(answer, risks)
    if any(answer.denied):  # After "No.", the words of a true answer are the unsupported ones.
        return whole
    worst = torch.stack([own.logsumexp(dim=0) - math.log(len(own)) for own in tokens])
    # The two kinds of token weigh the same in a claim, so that one wrong word is not drowned.
    each = sum(
        softplus(odds).mean()
        for own, wrong in zip(tokens, answer.at_fault or (), strict=False)
        for odds in (own[~wrong], -own[wrong])
        if len(odds)
    )
    return (whole + claims_loss(answer, worst) + TOKEN_WEIGHT * each) / 2


def claims_loss(answer, risks):
    """That of the answer's label, averaged with that of its claims' labels where it has them."""
    total = softplus(risks).sum()
    whole = total if answer.faithful else -torch.log(-torch.expm1(-total - 1e-6))
    if answer.at_fault is None:
        return whole
    wrong = torch.stack([tokens.any() for tokens in answer.at_fault])
    return (whole + total - risks[wrong].sum()) / 2


def schedule(prepared):
    """Each step's answers, its learning rate, and whether it ends a round.

    A round spreads each set evenly over its length.
    """
    rng = random.Random(0)
    for times_read, rate in zip(sets.ROUNDS, RATES, strict=True):
        placed = [
            ((time + rng.random()) / times, answer)
            for name, times in times_read.items()
            for time in range(times)
            for answer in prepared[name]
        ]
        order = [answer for _, answer in sorted(placed, key=lambda pair: pair[0])]
        starts = range(0, len(order), BATCH)
        for step, start in enumerate(starts, start=1):
            share = min(step / WARM_UP, 1.01 - step / len(starts))
            yield order[start : start + BATCH], rate * share, step == len(starts)


def handfuls(answers):
    handful = []
    for answer in sorted(answers, key=lambda answer: -answer.tokens):
        if handful and sum(a.tokens for a in handful) + answer.tokens > TOKENS_AT_ONCE:
            yield handful
            handful = []
        handful.append(answer)
    yield handful


def train(network, steps, folder):
    parameters = list(network.parameters())
    optimizer = torch.optim.AdamW(parameters, betas=(0.9, 0.98), fused=True)
    checkpoint, done, losses = folder / "checkpoint.pt", 0, []
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimizer.load_state_dict(moments)

    def gradients(handful):
        found = zip(handful, read(network, handful), strict=True)
        total = sum(loss(answer, *own) for answer, own in found) / BATCH
        losses.append(total.item())
        return torch.autograd.grad(total, parameters, materialize_grads=True)

    for step, (batch, rate, ends_round) in enumerate(steps[done:], start=done + 1):
        optimizer.param_groups[0]["lr"] = rate
        found = on_every_core(gradients, handfuls(batch))
        for parameter, *own in zip(parameters, *found, strict=True):
            parameter.grad = sum(own)
        torch.nn.utils.clip_grad_norm_(parameters, 1.0)
        optimizer.step()
        if ends_round:
            save_file(network.adapter(), folder / f"step-{step}.safetensors")
        if step % CHECKPOINT_EVERY == 0:
            state = (step, network.state_dict(), optimizer.state_dict())
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            print(
                f"step {step}/{len(steps)}: loss {sum(losses) / CHECKPOINT_EVERY:.3f}", flush=True
            )
            losses.clear()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    torch.set_num_threads(1)
    torch.manual_seed(0)
    base = locate(ENTAILMENT, None)
    network, states = Network(base), States(base, folder / "states")
    prepared = {name: states.prepare(examples) for name, examples in sets.training().items()}
    train(network, list(schedule(prepared)), folder)
    # The last round alone forgets some of what only the first one read.
    ends = [load_file(path) for path in folder.glob("step-*.safetensors")]
    mean = {name: (sum(end[name].float() for end in ends) / len(ends)).half() for name in ends[0]}
    save_file(mean, folder / "adapter.safetensors")


if __name__ == "__main__":
    main()
