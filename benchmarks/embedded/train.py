"""Train the embedded judge's adapter. It needs torch, and about 35 minutes of one core.

    python -m benchmarks.embedded.train FOLDER

FOLDER keeps the frozen layers' states and a checkpoint, so a second run goes on where the first
stopped. The result is FOLDER/adapter.safetensors.
"""

import argparse
import random
import time
from pathlib import Path

import torch
from safetensors.torch import save_file

from benchmarks.embedded import sets
from benchmarks.embedded.network import Network
from benchmarks.embedded.states import prepare
from eval_assets.judges.embedded.hub import ENTAILMENT, locate
from eval_assets.judges.embedded.networks import Vocabulary

EPOCHS = 3
BATCH = 16
RATE = 6e-4
STEPS = 550  # Early in the third epoch. On the tuning sets, real answers had stopped gaining.
WARM_UP = 30
COOL_DOWN = 50
TOKENS_AT_ONCE = 700  # More than this falls out of the processor's cache.
CHECKPOINT_EVERY = 25


def risks(network, answers):
    """For each answer, each claim's log-odds of being unsupported."""
    states = [torch.load(file) for answer in answers for file in answer.files]
    logits = network(states, [places for answer in answers for places in answer.places])
    denied = torch.tensor([flag for answer in answers for flag in answer.denied])
    logits = torch.where(denied[:, None], logits.flip(1), logits)
    found = logits[:, 1:].logsumexp(dim=1) - logits[:, 0]
    return found.split([len(answer.denied) for answer in answers])


def loss(risk, answer):
    """That of the answer's label, averaged with that of its claims' labels where it has them."""
    total = torch.nn.functional.softplus(risk).sum()
    whole = total if answer.faithful else -torch.log(-torch.expm1(-total - 1e-6))
    if answer.at_fault is None:
        return whole
    return (whole + total - risk[torch.tensor(answer.at_fault)].sum()) / 2


def handfuls(answers):
    handful = []
    for answer in sorted(answers, key=lambda answer: answer.tokens):
        if handful and sum(a.tokens for a in handful) + answer.tokens > TOKENS_AT_ONCE:
            yield handful
            handful = []
        handful.append(answer)
    yield handful


def train(network, answers, folder):
    rng = random.Random(0)
    order = [answer for _ in range(EPOCHS) for answer in rng.sample(answers, len(answers))]
    batches = [order[start : start + BATCH] for start in range(0, len(order), BATCH)]
    optimizer = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98))
    checkpoint, done, losses = folder / "checkpoint.pt", 0, []
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimizer.load_state_dict(moments)
    for step, batch in enumerate(batches[done:STEPS], start=done + 1):
        rate = RATE * min(step / WARM_UP, 1.02 - step / len(batches))
        optimizer.param_groups[0]["lr"] = rate * min((STEPS + 1 - step) / COOL_DOWN, 1)
        for handful in handfuls(batch):
            total = sum(map(loss, risks(network, handful), handful)) / len(batch)
            total.backward()
            losses.append(total.item())
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        if step % CHECKPOINT_EVERY == 0:
            state = (step, network.state_dict(), optimizer.state_dict())
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            mean, losses = sum(losses) / CHECKPOINT_EVERY, []
            print(f"step {step} of {STEPS}: loss {mean:.3f}, {time.process_time():.0f} CPU s")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    (folder / "states").mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.manual_seed(0)
    base = locate(ENTAILMENT, None)
    network, vocabulary = Network(base), Vocabulary(base)
    examples = [example for examples in sets.training().values() for example in examples]
    answers = prepare(examples, network, vocabulary, folder / "states")
    print(f"{len(answers)} answers, {sum(answer.tokens for answer in answers)} tokens")
    train(network, answers, folder)
    updates = {name: update.detach().half() for name, update in network.updates.items()}
    save_file(updates, folder / "adapter.safetensors")


if __name__ == "__main__":
    main()
