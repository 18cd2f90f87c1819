"""Overdispersed counts, in which some patients are never at risk."""

import numpy as np
import pandas as pd


def table(rows=400, seed=12):
    rng = np.random.default_rng(seed)
    drug = rng.random(rows) < 0.5
    age = rng.normal(60, 10, rows).round(1)
    years = rng.uniform(0.8, 1.6, rows).round(2)
    at_risk = rng.random(rows) > np.where(drug, 0.45, 0.25)
    mean = 4 * years * np.exp(0.02 * (age - 60) - 0.4 * drug) * rng.gamma(4, 1 / 4, rows)
    return pd.DataFrame(
        {
            "arm": np.where(drug, "drug", "placebo"),
            "age": age,
            "years": years,
            "admissions": at_risk * rng.poisson(mean),
        }
    )
