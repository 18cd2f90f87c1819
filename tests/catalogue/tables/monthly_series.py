"""Four years of a hospital's months. A policy began in the 25th."""

import numpy as np
import pandas as pd


def table():
    rng = np.random.default_rng(22)
    time = np.arange(48) - 24
    noise = np.convolve(rng.normal(0, 2, 50), [1, 0.5, 0.25], "valid")
    level = 60 + 0.2 * time - (time >= 0) * (8 + 0.4 * time)
    days = rng.integers(9000, 11000, 48)
    winter = 1 + 0.2 * np.cos(2 * np.pi * time / 12)
    return pd.DataFrame(
        {
            "month": time + 25,
            "date": pd.date_range("2018-01-01", periods=48, freq="MS").strftime("%Y-%m-%d"),
            "prescribing": (level + noise).round(1),
            "infections": rng.poisson(days * level * winter / 15000),
            "bed_days": days,
        }
    )
