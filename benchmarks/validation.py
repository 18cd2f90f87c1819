"""The job that times 200 bootstrap validations on 5,000 made-up patients, here and in rms."""

from pathlib import Path

import numpy as np

from benchmarks.job import Job, patients, timed
from stepstat_cli.local import runtime

ROWS, RESAMPLES, HORIZON = 5000, 200, 1095

_SCRIPT = """\
library(rms)
patients <- read.csv("patients.csv", stringsAsFactors = TRUE)
fit <- {fit}
print(validate(fit, B = {resamples}))
curve <- calibrate(fit, B = {resamples}{horizon})
"""


class ValidationJob(Job):
    steps = 1

    def __init__(self, folder: Path, *, survival: bool) -> None:
        data = patients(ROWS, 6)
        predictors = [*data][1:]
        spec: dict[str, object] = {
            "method": "ST_VALIDATION",
            "outcome": "relapse",
            "predictors": predictors,
            "validate": {"bootstrap": RESAMPLES},
        }
        terms = f"{' + '.join(predictors)}, patients, x = TRUE, y = TRUE"
        fit, horizon = f"lrm(relapse ~ {terms})", ""
        if survival:
            data["days"] = np.random.default_rng(1).integers(1, 3000, ROWS)
            spec |= {"time": "days", "time_unit": "days", "survival_at": [HORIZON]}
            fit = f"cph(Surv(days, relapse) ~ {terms}, surv = TRUE, time.inc = {HORIZON})"
            horizon = f", u = {HORIZON}"
        self._write(folder, data, spec)
        script = _SCRIPT.format(fit=fit, resamples=RESAMPLES, horizon=horizon)
        (self.folder / "rms.R").write_text(script)

    def script(self) -> float:
        """Seconds for a fresh R to run `rms::validate` and `rms::calibrate`."""
        return timed([str(runtime.rscript()), "rms.R"], self.folder, {"LANG": "C.UTF-8"})
