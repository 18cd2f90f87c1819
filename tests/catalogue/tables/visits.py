"""A trial with a row for each of three visits. Those who do badly drop out."""

import numpy as np
import pandas as pd


def table(subjects=96, seed=11):
    rng = np.random.default_rng(seed)
    who = np.repeat(np.arange(subjects), 3)
    visit = np.tile(np.arange(3), subjects)
    drug, centre = who % 2, who // 8
    baseline = rng.normal(24, 4, subjects)[who]
    own = rng.normal(0, 1, subjects)[who] + rng.normal(0, 0.7, subjects)[centre]
    rater = rng.integers(0, 10, len(who))
    noise = rng.normal(0, 2 + visit / 2) + rng.normal(0, 1, 10)[rater]
    score = 8 + 0.6 * baseline - visit - 1.3 * drug * (visit + 1) + 2 * own + noise
    leaves = rng.random(len(who)) < np.where(score > 22, 0.25, 0.06)
    gone = (np.cumsum(leaves.reshape(-1, 3), axis=1).ravel() - leaves) > 0
    latent = own - 0.9 * drug + rng.logistic(size=len(who))
    return pd.DataFrame(
        {
            "id": [f"P{number:03}" for number in who],
            "centre": [f"C{number:02}" for number in centre],
            "rater": [f"R{number}" for number in rater],
            "arm": np.where(drug, "drug", "placebo"),
            "age": rng.integers(30, 75, subjects)[who],
            "sex": rng.choice(["female", "male"], subjects)[who],
            "baseline": baseline.round(1),
            "week": np.array([4, 8, 12])[visit],
            "score": np.where(gone, np.nan, score.round(1)),
            "response": np.where(latent < -0.4, "yes", "no"),
            "grade": np.digitize(latent, [-1.5, 0, 1.5]) + 1,
            "attacks": rng.poisson(np.exp(1 + 0.5 * own - 0.4 * drug)),
            "days": rng.integers(20, 36, len(who)),
        }
    )
