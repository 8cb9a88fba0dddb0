"""What a staff file's columns are, as far as their names and labels say."""

from __future__ import annotations

from collections.abc import Iterable

from reportgen.data.names import folded, words
from reportgen.findings import NO, YES

_LEVEL = {"level", "grade", "rank", "band", "seniority", "nivel", "niveau", "stufe", "echelon"}
_JOB = {"job", "career", "pay", "salary", "position", "role", "employee", "staff", "management", "academic", "cargo"}
_FILLER = {"current", "code", "name", "de", "del"}
_DEPARTMENT = {"department", "dept", "division", "function", "discipline", "departamento", "abteilung", "departement"}
_PLACE = {"region", "location", "site", "office", "country", "city", "state", "branch", "standort", "sede"}
_PART_OF_PAY = {
    *("salary", "wage", "wages", "pay", "compensation", "comp", "compa", "remuneration", "earnings", "income"),
    *("bonus", "commission", "allowance", "allowances", "stock", "equity", "incentive", "raise", "hike"),
    *("sueldo", "salario", "bono", "gehalt", "salaire"),
}
_NOT_AN_AMOUNT = {"grade", "band", "level", "zone", "scale", "type", "frequency", "years", "months"}
_HOURS = {"hours", "hrs", "horas", "heures", "stunden", "wochenstunden"}
_CONTRACTED = {"contract", "contracted", "standard", "scheduled", "work", "working", "worked", "weekly", "per", "week"}
_PERIODS = {
    "year": {"annual", "yearly", "year", "annum", "anual"},
    "month": {"monthly", "month", "mensual"},
    "week": {"weekly", "week"},
    "day": {"daily", "day"},
    "hour": {"hourly", "hour"},
}
_WOMEN = {"f", "w", "female", "females", "woman", "women", "mujer", "femenino", "femme", "weiblich", "frau", "feminino"}
_MEN = {"h", "male", "males", "man", "men", "hombre", "masculino", "homme", "mannlich", "mann"}


def job_level(columns: Iterable[str]) -> str | None:
    """Job_Level or grade, but not Education_Level or satisfaction_level."""
    allowed = _LEVEL | _JOB | _FILLER
    return next((name for name in columns if _LEVEL & (own := set(words(name))) and own <= allowed), None)


def is_working_time(column: str) -> bool:
    """FTE or weekly_hours, but not training_hours."""
    own = set(words(column))
    return "fte" in own or (bool(own & _HOURS) and own <= _HOURS | _CONTRACTED)


def is_department(column: str) -> bool:
    return not _DEPARTMENT.isdisjoint(words(column))


def is_place(column: str) -> bool:
    return not _PLACE.isdisjoint(words(column))


def same_kind(column: str, other: str) -> bool:
    """Both places, both parts of the organisation, or one named after the other, as region_code is."""
    own, others = set(words(column)), set(words(other))
    return others <= own or any(own & kind and others & kind for kind in (_PLACE, _DEPARTMENT | {"team", "unit"}))


def is_part_of_pay(column: str) -> bool:
    return not _PART_OF_PAY.isdisjoint(words(column)) and _NOT_AN_AMOUNT.isdisjoint(words(column))


def pay_period(target: str) -> str | None:
    return next((period for period, names in _PERIODS.items() if names.intersection(words(target))), None)


def sexes(column: str, levels: tuple[str | None, ...]) -> dict[int, str]:
    """ "women" or "men" for the levels of a gender column that plainly are."""
    labels = [folded(level or "").lstrip("0123456789") for level in levels]
    named = set(words(column))
    if named & _WOMEN:
        women, men = {YES}, {NO}
    elif named & _MEN:
        women, men = {NO}, {YES}
    elif "h" in labels and "f" not in labels:  # hombre and mujer
        women, men = {"m"}, _MEN
    else:
        women, men = _WOMEN, _MEN | {"m"}
    found = {
        sex: [at for at, label in enumerate(labels) if label in own] for sex, own in [("women", women), ("men", men)]
    }
    return {places[0]: sex for sex, places in found.items() if places}
