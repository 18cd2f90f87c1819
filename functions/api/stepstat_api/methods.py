"""The catalogue."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Query

from stepstat.dialogue import uploads
from stepstat.methods import declaration, registry, search
from stepstat.methods.fit import unmet_need
from stepstat.methods.spec_model import spec_schema
from stepstat.schema.formulas import ClinicalFormula, formulas
from stepstat.schema.study_spec import STUDY, StudySpec
from stepstat.schema.text import Text
from stepstat.store import studies
from stepstat_api.caller import OwnSession

router = APIRouter(tags=["methods"])


class Declaration(declaration.Declaration):
    spec_schema: dict[str, Any]
    """The JSON schema of a spec for it."""


@router.get("/methods")
def list_methods(q: Annotated[str, Query(max_length=200)] = "") -> list[Declaration]:
    """With `q`, those that the words find, best first. For a method that Stepstat lacks, the
    nearest ones."""
    if not q.strip():
        return _catalogue()
    by_code = {each.code: each for each in _catalogue()}
    missing = search.lacking(q)
    codes = missing.nearest if missing else [each.code for each in search.search(q)]
    return [by_code[code] for code in codes]


@router.get("/methods/missing")
def find_missing_method(q: Annotated[str, Query(max_length=200)]) -> list[Text]:
    """The name of the method that the words ask for, if Stepstat lacks it."""
    return [missing.name] if (missing := search.lacking(q)) else []


@router.get("/sessions/{session_id}/unfit-methods")
def list_unfit_methods(ref: OwnSession) -> dict[str, Text]:
    """By code, each method that the cohort seems not to suit, with what it needs."""
    profile = studies.profile_of(ref, uploads.data_id_of(ref, None))
    return {each.code: need for each in registry.offered() if (need := unmet_need(each, profile))}


@router.get("/formulas")
def list_formulas() -> list[ClinicalFormula]:
    return list(formulas().values())


def with_specs(openapi: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """A message's `spec` stays any object, because a faulty one is answered in the conversation."""
    document = openapi()
    schemas = document["components"]["schemas"]
    schemas |= {each.code: each.spec_schema for each in _catalogue()}
    study = StudySpec.model_json_schema(ref_template=f"#/components/schemas/{STUDY}_{{model}}")
    schemas |= {f"{STUDY}_{name}": part for name, part in study.pop("$defs").items()}
    schemas[STUDY] = study
    return document


@cache
def _catalogue() -> list[Declaration]:
    public = declaration.Declaration.model_fields
    return [
        Declaration(**{name: getattr(each, name) for name in public}, spec_schema=spec_schema(each))
        for each in registry.offered()
    ]
