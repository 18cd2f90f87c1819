"""The stored versions of a study, and of its tables' profiles. None ever changes."""

from functools import lru_cache

from stepstat.schema.profile import NO_PROFILE, Profile
from stepstat.schema.session import Dataset, SessionRef
from stepstat.schema.study import Study
from stepstat.store import keys, objects


def study_of(ref: SessionRef, dataset: Dataset) -> Study:
    return stored(ref, dataset.id) if dataset.choices else dataset.as_study()


def stored(ref: SessionRef, data_id: str) -> Study:
    return _study(keys.study(ref, data_id))


def profile_of(ref: SessionRef, data_id: str) -> Profile:
    return _profile(keys.profile(ref, data_id)) if data_id else NO_PROFILE


@lru_cache(maxsize=4)
def _study(key: str) -> Study:
    return objects.load(key, Study)


@lru_cache(maxsize=8)
def _profile(key: str) -> Profile:
    return objects.load(key, Profile)
