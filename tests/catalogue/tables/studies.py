"""Twelve made-up studies, each with counts, means and a diagnostic table."""

import numpy as np
import pandas as pd


def table():
    rng, k = np.random.default_rng(19), 12
    treated = np.geomspace(30, 600, k).astype(int)[rng.permutation(k)]
    control = treated + rng.integers(-5, 6, k)
    dose = rng.integers(10, 80, k)
    ratio = np.exp(-0.008 * dose - 12 / treated + rng.normal(0, 0.3, k))
    ill, well = rng.integers(30, 120, k), rng.integers(60, 300, k)
    threshold = rng.normal(0, 0.5, k)
    found = rng.binomial(ill, 1 / (1 + np.exp(-1.5 - threshold - rng.normal(0, 0.5, k))))
    cleared = rng.binomial(well, 1 / (1 + np.exp(-2 + threshold - rng.normal(0, 0.5, k))))
    return pd.DataFrame(
        {
            "study": [f"Trial {letter}" for letter in "ABCDEFGHIJKL"],
            "year": 2001 + rng.permutation(k),
            "setting": ["hospital", "community"] * (k // 2),
            "dose": dose,
            "treated_events": rng.binomial(treated, 0.3 * ratio),
            "treated_total": treated,
            "control_events": rng.binomial(control, rng.uniform(0.22, 0.4, k)),
            "control_total": control,
            "treated_mean": rng.normal(46, 3, k).round(1),
            "treated_sd": rng.uniform(8, 12, k).round(1),
            "control_mean": rng.normal(50, 1, k).round(1),
            "control_sd": rng.uniform(8, 12, k).round(1),
            "true_positive": found,
            "false_positive": well - cleared,
            "false_negative": ill - found,
            "true_negative": cleared,
        }
    )
