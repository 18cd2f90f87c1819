"""A trial that offered a drug. The frail took it more often, and frailty was not recorded."""

import numpy as np
import pandas as pd


def table(rows=300):
    rng = np.random.default_rng(23)
    offered, frailty = rng.random(rows) < 0.5, rng.normal(size=rows)
    age, distance = rng.normal(60, 10, rows), rng.uniform(0, 30, rows)
    taken = 2 * offered + frailty - distance / 15 + rng.normal(size=rows) > 0
    pressure = 140 + 0.3 * (age - 60) + 6 * frailty - 8 * taken + rng.normal(0, 6, rows)
    return pd.DataFrame(
        {
            "clinic": [f"C{each:02}" for each in rng.integers(0, 45, rows)],
            "offered": np.where(offered, "yes", "no"),
            "taken": np.where(taken, "yes", "no"),
            "distance": distance.round(1),
            "age": age.round(1),
            "pressure": pressure.round(1),
        }
    )
