"""A row for each interval between a patient's admissions."""

from itertools import pairwise

import numpy as np
import pandas as pd


def table(people=70, seed=12):
    rng = np.random.default_rng(seed)
    rows = []
    for number in range(people):
        drug, age, last = number % 2, round(rng.normal(60, 10), 2), round(rng.uniform(12, 36), 3)
        count = rng.poisson(last * rng.gamma(3, 1 / 3) * np.exp(-0.6 * drug) / 10)
        times = np.unique([0, *rng.uniform(0, last, count).round(3), last])
        arm = "drug" if drug else "placebo"
        rows += [(f"P{number:03}", arm, age, a, b, int(b < last)) for a, b in pairwise(times)]
    return pd.DataFrame(rows, columns=["id", "arm", "age", "start", "stop", "admitted"])
