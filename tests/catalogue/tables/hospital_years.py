"""Patients of twelve hospitals over six years. Half of the hospitals began a programme in 2019."""

import numpy as np
import pandas as pd


def table():
    rng = np.random.default_rng(21)
    hospital, year, _ = np.indices((12, 6, 4)).reshape(3, -1)
    treated, age = hospital < 6, rng.normal(60, 10, len(year))
    stay = 9 + rng.normal(0, 1, 12)[hospital] - 0.2 * year - 1.5 * (treated & (year >= 3))
    return pd.DataFrame(
        {
            "hospital": [f"H{each:02}" for each in hospital],
            "programme": np.where(treated, "programme", "control"),
            "year": 2016 + year,
            "age": age.round(1),
            "stay": (stay + 0.03 * (age - 60) + rng.normal(0, 1.2, len(year))).round(2),
            "readmitted": np.where(rng.random(len(year)) < 0.03 * stay, "yes", "no"),
        }
    )
