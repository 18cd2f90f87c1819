"""Patients of twenty centres, each of which has its own risk."""

import numpy as np
import pandas as pd


def table(rows=160, centres=20, seed=11):
    rng = np.random.default_rng(seed)
    centre = np.arange(rows) % centres
    drug = rng.random(rows) < 0.5
    age = rng.normal(60, 10, rows)
    hazard = rng.gamma(2, 0.5, centres)[centre] * np.exp(0.03 * (age - 60) - 0.6 * drug) / 15
    event_time, last_seen = rng.exponential(1 / hazard), rng.uniform(12, 48, rows)
    return pd.DataFrame(
        {
            "centre": [f"C{number:02}" for number in centre],
            "arm": np.where(drug, "drug", "placebo"),
            "age": age.round(2),
            "followup": np.minimum(event_time, last_seen).round(2) + 0.01,
            "died": (event_time < last_seen).astype(int),
        }
    )
