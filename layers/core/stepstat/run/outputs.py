"""What a run has made, for its owner to fetch."""

from stepstat.run.plans import folder_of, plan_of, result_of
from stepstat.schema.errors import Conflict, NotFound
from stepstat.schema.record import Conclusion
from stepstat.schema.result import Figure
from stepstat.schema.session import RunRef
from stepstat.schema.text import Phrasebook
from stepstat.store import keys, objects, sessions

say = Phrasebook(__file__)
DOWNLOAD_SECONDS = 300
PREDICT = "ST_PREDICT"
PREDICTIONS = "predictions.csv"
OF_MODEL = ("model.json", "calculator.html")
"""The files that only a run with a prediction model has."""


def report_url(ref: RunRef, name: str) -> str:
    _require_report(ref)
    if name in OF_MODEL and not sessions.get_run(ref, ref.run_id).has_model:
        raise NotFound.of(say, "no_model")
    if name == PREDICTIONS and plan_of(ref).spec.method != PREDICT:
        raise NotFound.of(say, "no_predictions")
    return objects.download_url(keys.report_file(ref, name), DOWNLOAD_SECONDS, save_as=name)


def conclusion(ref: RunRef) -> Conclusion:
    _require_report(ref)
    return objects.load(keys.conclusion(ref), Conclusion)


def figure_url(ref: RunRef, step_id: str, name: str) -> str:
    """As an attachment, since an SVG that written code drew must never open as a page."""
    stem, _, kind = name.rpartition(".")
    for state in sessions.get_run(ref, ref.run_id).steps:
        if (state.id, state.status) == (step_id, "completed") and kind in ("png", "svg"):
            blocks = result_of(ref, state).blocks
            if any(isinstance(block, Figure) and block.name == stem for block in blocks):
                return objects.download_url(folder_of(ref, state) + name, DOWNLOAD_SECONDS, name)
    raise NotFound.of(say, "no_such_figure")


def _require_report(ref: RunRef) -> None:
    if not sessions.get_run(ref, ref.run_id).has_report:
        raise Conflict.of(say, "no_report")
