"""What the business assumes, as opposed to what the data shows."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, Generic, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, GetJsonSchemaHandler, model_validator

from reportgen.config.fields import Section, Share, parse_share

T = TypeVar("T")


class Assumption(Section, Generic[T]):
    """A plain value, or a value with its owner and review date."""

    value: T
    owner: str | None = None
    """Who stands behind the value."""
    review: date | None = None
    """When the value is due to be looked at again."""

    @model_validator(mode="before")
    @classmethod
    def _from_plain_value(cls, given: Any) -> Any:
        return given if isinstance(given, Mapping | Assumption) else {"value": given}

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"anyOf": [{"type": ["string", "number"]}, handler(core_schema)]}


class Portion(Section):
    """A share of something, where a plain number would be a count or an amount."""

    share: Share


def _amount(value: Any) -> Any:
    """A number as people type money ("$1,200.50"). Other text is left to be read as a column's name."""
    if not isinstance(value, str):
        return value
    typed = re.sub(r"[$€£¥\s]", "", value)
    if re.fullmatch(r"-?([1-9]\d{0,2}(,\d{3})+|\d+)(\.\d+)?", typed):
        return float(typed.replace(",", ""))
    if re.fullmatch(r"-?\d+,\d{1,2}", typed):
        return float(typed.replace(",", "."))
    return value


def _portion_or_amount(value: Any) -> Any:
    return {"share": parse_share(value)} if isinstance(value, str) and "%" in value else _amount(value)


def _portion_or_count(value: Any) -> Any:
    value = _portion_or_amount(value)
    return {"share": value} if isinstance(value, float) and 0 < value < 1 else value


def _not_negative(value: Any) -> Any:
    if isinstance(value, float) and value < 0:
        raise ValueError("give an amount of zero or more")
    return value


def _some(value: Any) -> Any:
    if (value.share if isinstance(value, Portion) else value) <= 0:
        raise ValueError("give a count such as 400, or a share such as 10%")
    return value


Amount = Annotated[float, BeforeValidator(_amount, json_schema_input_type=float | str), AfterValidator(_not_negative)]
AmountOrColumn = Annotated[
    float | str, Field(union_mode="left_to_right"), BeforeValidator(_amount), AfterValidator(_not_negative)
]
AmountOrPortion = Annotated[
    float | Portion,
    BeforeValidator(_portion_or_amount, json_schema_input_type=float | str),
    AfterValidator(_not_negative),
]
CountOrPortion = Annotated[
    int | Portion, BeforeValidator(_portion_or_count, json_schema_input_type=float | str), AfterValidator(_some)
]


class Assumptions(Section):
    capacity: Assumption[CountOrPortion] | None = None
    """How many people the team can act on: a count, or a share such as 10% (the default)."""
    save_rate: Assumption[Share] | None = None
    """The share of would-be leavers who stay after a contact."""
    customer_value: Assumption[AmountOrColumn] | None = None
    """What keeping one customer is worth: an amount, or the column that holds it."""
    contact_cost: Assumption[Amount] | None = None
    """What one contact costs."""
    offer_cost: Assumption[Amount] | None = None
    """What the offer costs for each person contacted, including those who would have stayed."""
    loss_per_default: Assumption[AmountOrPortion] | None = None
    """What one default loses: an amount, or a share of `exposure`."""
    profit_per_good_loan: Assumption[AmountOrPortion] | None = None
    """What one repaid loan earns: an amount, or a share of `exposure`."""
    exposure: str | None = None
    """The column that holds each loan's amount."""
    review_cost: Assumption[Amount] | None = None
    """What reviewing one application costs."""
    review_catch_rate: Assumption[Share] | None = None
    """The share of would-be defaults that a review stops."""
    true_rate: Assumption[Share] | None = None
    """The real default rate, where the file holds more defaults than the loan book does."""
