"""Clinics of unequal size, each wholly in one arm."""

import numpy as np
import pandas as pd


def table(clinics=14, seed=13):
    rng = np.random.default_rng(seed)
    clinic = np.repeat(np.arange(clinics), rng.integers(8, 25, clinics))
    treated, own = clinic % 2, rng.normal(0, 1, clinics)[clinic]
    age = rng.normal(60, 9, len(clinic)).round()
    pressure = 125 + 0.3 * age - 7 * treated + 4 * own + rng.normal(0, 10, len(clinic))
    return pd.DataFrame(
        {
            "clinic": [f"C{number:02}" for number in clinic],
            "arm": np.where(treated, "intervention", "control"),
            "age": age,
            "pressure": pressure.round(),
            "controlled": np.where(pressure < 140, "yes", "no"),
        }
    )
