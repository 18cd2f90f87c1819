"""A trial of death, admission and a walking distance, which only survivors have."""

import numpy as np
import pandas as pd


def table(rows=140, seed=13):
    rng = np.random.default_rng(seed)
    drug = rng.random(rows) < 0.5
    death, admission = (np.ceil(rng.exponential(mean * np.exp(0.6 * drug))) for mean in (50, 25))
    followup = np.minimum(death, rng.integers(12, 37, rows))
    died, admitted = death == followup, admission <= followup
    return pd.DataFrame(
        {
            "arm": np.where(drug, "drug", "placebo"),
            "followup": followup,
            "died": died.astype(int),
            "admitted": admitted.astype(int),
            "admitted_at": np.minimum(admission, followup),
            "walk": np.where(died, np.nan, rng.normal(300 + 25 * drug, 60).round()),
        }
    )
