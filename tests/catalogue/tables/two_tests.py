"""Two scans of the same people, and who had cancer."""

import numpy as np
import pandas as pd


def table(rows=200, seed=3):
    rng = np.random.default_rng(seed)
    ill = rng.random(rows) < 0.4
    shared = rng.normal(0, 0.7, rows)

    def scan(strength, cut):
        score = strength * ill + shared + rng.normal(0, 0.7, rows)
        return np.where(score > cut, "positive", "negative")

    return pd.DataFrame(
        {"cancer": np.where(ill, "yes", "no"), "mri": scan(2, 0.8), "ultrasound": scan(1.4, 0.9)}
    )
