"""Where a manuscript treats each subject that a reporting guideline asks about."""

from stepstat.report.document import text_of
from stepstat.report.manuscript.exhibits import Exhibits, Item
from stepstat.report.manuscript.paper import Paper, effects
from stepstat.report.source import Source
from stepstat.schema.saved_model import has_saved_model


def places(paper: Paper, exhibits: Exhibits) -> dict[str, list[str]]:
    out = paper.writer()
    found: dict[str, list[str]] = {}

    def note(subject: str, *where: str) -> None:
        if new := [each for each in where if each]:
            found[subject] = [*dict.fromkeys([*found.get(subject, []), *new])]

    def labels(items: list[Item]) -> list[str]:
        main = [each for each in items if each.place == "main"]
        return [text_of(exhibits.mention(each)) for each in main or items]

    for key, item in exhibits.items.items():
        if not item.source:
            note(key, *labels([item]))
    methods = out.words("methods")
    for entry in paper.analyses:
        section = out.words("labelled", label=out.words("results"), text=paper.heading(entry))
        if entry.analysis.role == "sensitivity":
            section = out.words("sensitivity_analyses")
        for source in paper.sources_in(entry):
            shown = labels(exhibits.of(source))
            own = section
            if part := paper.part_of(source):
                own = out.words("labelled", label=out.words("results"), text=part)
            where = shown if source is paper.baseline else [own, *shown]
            note(source.step.tool_code, *where)
            if source is paper.baseline:
                note("baseline", *where)
                note("baseline.cohorts", *where * ("size[validation]" in source.result.facts))
                continue
            note("results", *where)
            for subject in _of_prediction(source):
                note(subject, *where)
            if source.step.tool_code == "ST_NOMOGRAM":
                note(
                    "whole_model", *labels([x for x in exhibits.of(source) if "/equation" in x.key])
                )
            role = "sensitivity" if source.is_sensitivity else entry.analysis.role
            note(f"results.{role}", *(where if role else []))
            if effects(source) and role != "sensitivity" and role != "exploratory":
                note("abstract", out.words("abstract"))
    for source in paper.sources:
        for subject in ("methods", "software"):
            note(subject, methods)
        for block in source.blocks("method"):
            note(f"methods.{block.topic}", methods)
        if source.result.facts.get("n_missing") or paper.record.manuscript.design == "prediction":
            note("methods.missing", methods)
    return found


def _of_prediction(source: Source) -> list[str]:
    """One tool validates in several ways, and several tools show a whole model."""
    tool, params = source.step.tool_code, source.step.params
    validate = params.get("validate") or {}
    is_validation = tool in ("ST_VALIDATION", "ST_CALIBRATION")
    is_given = has_saved_model(params) or "risk" in params
    is_apart = is_given or any(validate.get(key) for key in ("table", "where", "split"))
    has_times = "time" not in params or "survival_at" in params
    treats = {
        "performance": is_validation,
        "validation.internal": is_validation and not is_apart,
        "validation.apart": is_validation and is_apart,
        "validation.clusters": is_validation and validate.get("by"),
        "validation.updated": is_validation and params.get("recalibrate"),
        "whole_model": tool == "ST_NOMOGRAM"
        or (tool in ("ST_PREDICTION_MODEL", "ST_LASSO") and source.result.model and has_times),
    }
    return [subject for subject, holds in treats.items() if holds]
