"""Three scans of each patient, each positive or negative."""

import numpy as np
import pandas as pd


def table(rows=90, seed=11):
    rng = np.random.default_rng(seed)
    size = rng.normal(size=rows)
    scans = {
        name: np.where(size + rng.normal(size=rows) > limit, "positive", "negative")
        for name, limit in {"ct": 0, "mri": -0.5, "ultrasound": 0.4}.items()
    }
    return pd.DataFrame({"id": [f"P{number:04}" for number in range(rows)], **scans})
