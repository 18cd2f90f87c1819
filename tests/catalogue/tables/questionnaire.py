"""Eight items scored 1 to 5 on two related traits, with a retest of some participants."""

import numpy as np
import pandas as pd


def table(rows=240, seed=19):
    rng = np.random.default_rng(seed)
    traits = rng.multivariate_normal([0, 0], [[1, 0.4], [0.4, 1]], rows)
    loadings = np.array([0.85, 0.8, 0.75, 0.7, 0.8, 0.75, 0.7, 0.65])
    errors = np.sqrt(1 - loadings**2) * rng.normal(size=(rows, 8))
    answers = 1 + np.digitize(traits.repeat(4, axis=1) * loadings + errors, [-1.3, -0.5, 0.4, 1.2])
    total = answers.sum(axis=1)
    again = (total + rng.normal(0, 2.5, rows)).round().clip(8, 40)
    return pd.DataFrame(
        {
            "id": [f"P{number:04}" for number in range(rows)],
            "age": rng.normal(55, 12, rows).round(1),
            "sex": rng.choice(["female", "male"], rows),
            **{f"q{at + 1}": answers[:, at] for at in range(8)},
            "total": total,
            "total_again": np.where(rng.random(rows) < 0.4, again, np.nan),
            "distress": (50 + 6 * traits.sum(axis=1) + rng.normal(0, 8, rows)).round(1),
        }
    )
