"""A weighted sample from twelve strata, with two sampling units in each."""

import numpy as np
import pandas as pd


def table(rows=480):
    rng = np.random.default_rng(24)
    unit = np.arange(rows) % 24
    age, bmi, smokes = rng.normal(50, 14, rows), rng.normal(27, 4, rows), rng.random(rows) < 0.35
    log_odds = -1 + 0.04 * (age - 50) + 0.1 * (bmi - 27) + smokes + rng.normal(0, 0.3, 24)[unit]
    return pd.DataFrame(
        {
            "stratum": unit // 2 + 1,
            "psu": unit % 2 + 1,
            "weight": rng.uniform(2000, 9000, rows).round(1),
            "age": age.round(1),
            "sex": rng.choice(["female", "male"], rows),
            "bmi": bmi.round(1),
            "smoking": np.where(smokes, "yes", "no"),
            "hypertension": np.where(rng.logistic(size=rows) < log_odds, "yes", "no"),
        }
    )
