"""How often the gate blocks a noisy eval, in a simulation: python -m benchmarks.regressions

Of 40 cases, 32 pass 99% of the time and 8 pass from 30% to 90% of the time. The tries and the
decision are the gate's own.
"""

import random
import sys
from dataclasses import dataclass

from benchmarks.timing import show
from eval_assets.core.grades import CaseStatus
from eval_assets.pull_request.regressions.confirming import try_both, try_change, worse

BASE = [0.99] * 32 + [0.3 + 0.6 * step / 7 for step in range(8)]
CHANGES = {
    "no change": BASE,
    "one case broken": [0.0, *BASE[1:]],
    "ten cases fall to 40%": [0.4] * 10 + BASE[10:],
}


@dataclass
class Side:
    rates: list[float]
    chance: random.Random
    calls: int = 0

    def __call__(self, ids):
        self.calls += len(ids)
        passed = {id: self.chance.random() < self.rates[id] for id in ids}
        return {id: CaseStatus.PASSED if passed[id] else CaseStatus.FAILED for id in ids}

    def failing(self):
        return {id for id, rate in enumerate(self.rates) if self.chance.random() >= rate}


def simulate(rates, *, times, base_runs=True):
    """The share of pull requests blocked, and the calls that confirming took in each."""
    chance, blocked = random.Random(0), 0
    base, change = Side(BASE, chance), Side(rates, chance)
    for _ in range(times):
        before, after = base.failing(), change.failing()
        newly = sorted(after - before)
        tried = try_both(newly, change, base) if base_runs else try_change(newly, change)
        blocked += any(worse(tried, mended=len(before - after)))
    return blocked / times, (base.calls + change.calls) / times


def meets_the_goals(shares):
    harmless, broken, diffuse = shares
    return harmless <= 0.02 and broken >= 0.95 and diffuse >= 0.90


def main():
    shares = []
    for base_runs in (True, False):
        for name, rates in CHANGES.items():
            share, calls = simulate(rates, times=3000, base_runs=base_runs)
            shares.append(share)
            label = name if base_runs else f"{name}, where the base cannot be run"
            show(label, f"{share:6.1%} blocked, {calls:5.1f} more calls")
    sys.exit(0 if meets_the_goals(shares[:3]) else "The rule misses its goals.")


if __name__ == "__main__":
    main()
