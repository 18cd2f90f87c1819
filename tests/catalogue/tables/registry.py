"""Deaths by region, age and year. The coast is older, and its rate starts to fall in 2012."""

import numpy as np
import pandas as pd

AGES = {"0-14": 30, "15-44": 90, "45-64": 600, "65+": 4000}
"""The reference rate per 100,000."""
PEOPLE = {"coast": [30, 80, 70, 50], "inland": [60, 110, 50, 20]}
"""In thousands."""


def table(seed=11):
    rng = np.random.default_rng(seed)
    rows = pd.DataFrame(
        {"region": region, "year": year, "age_band": age, "population": 1000 * size + 7 * year}
        for region, sizes in PEOPLE.items()
        for year in range(2005, 2020)
        for age, size in zip(AGES, sizes, strict=True)
    )
    rows["national_rate"] = rows.age_band.map(AGES)
    rows["expected"] = (rows.population * rows.national_rate / 1e5).round(4)
    fall = 0.04 * np.maximum(rows.year - 2012, 0)
    log_ratio = np.where(rows.region == "coast", -fall, 0.01 * (rows.year - 2005))
    return rows.assign(deaths=rng.poisson(rows.expected * np.exp(log_ratio)))
