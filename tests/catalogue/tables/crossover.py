"""An AB/BA trial with sequences of unequal size."""

import numpy as np
import pandas as pd


def table(subjects=21, seed=12):
    rng = np.random.default_rng(seed)
    who = np.repeat(np.arange(subjects), 2)
    period = np.tile([1, 2], subjects)
    drug = (who < 9) == (period == 1)
    flow = rng.normal(320, 50, subjects)[who] + 25 * drug + 10 * period
    return pd.DataFrame(
        {
            "id": [f"P{number:02}" for number in who],
            "period": period,
            "treatment": np.where(drug, "drug", "placebo"),
            "flow": (flow + rng.normal(0, 18, len(who))).round(),
        }
    )
