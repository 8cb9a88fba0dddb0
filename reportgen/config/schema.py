"""The whole config."""

import re
from typing import Annotated, Any, Literal

from babel import Locale, UnknownLocaleError
from pydantic import AfterValidator, Field, PrivateAttr, field_validator

from reportgen.config.assumptions import Assumptions
from reportgen.config.brand import Brand
from reportgen.config.contacts import Contacts
from reportgen.config.credit import Credit
from reportgen.config.data import Data
from reportgen.config.fields import Origin, Section, Share
from reportgen.config.models import Models
from reportgen.config.pay import Pay


def _month(text: str) -> str:
    if not (parts := re.fullmatch(r"([12]\d{3})[-/](0?[1-9]|1[0-2])", text)):
        raise ValueError("give a month such as 2026-09")
    return f"{parts[1]}-{int(parts[2]):02}"


class Config(Section):
    name: str | None = None
    """Names the run's folder and its history. The data file's name by default."""
    title: str | None = None
    """Whose data this is, as the cover and the footers show it. Made from `name` by default."""
    case: str | None = None
    """churn, default, salary, binary, numeric or a team's own. Chosen from the target by default."""
    period: Annotated[str, AfterValidator(_month)] | None = None
    """The month that the run is for. The data's own latest by default, else the current month."""
    data: Data = Field(default_factory=Data)
    labels: dict[str, str] = Field(default_factory=dict)
    """The reader's words for a column, such as {tenure_months: months as a customer}."""
    assumptions: Assumptions = Field(default_factory=Assumptions)
    control: Annotated[Share, Field(lt=1)] = 0
    """The share of the list left uncalled, at random, so that the effect can be measured."""
    contacts: Contacts = Field(default_factory=Contacts)
    credit: Credit = Field(default_factory=Credit)
    pay: Pay = Field(default_factory=Pay)
    models: Models | None = None
    """The candidates to compare, with their settings or grids."""
    brand: Brand = Field(default_factory=Brand)
    locale: str = "en_US"
    """How numbers, money and dates are written."""
    currency: str = "USD"
    """The ISO code of the money in the data and the assumptions."""
    effort: Literal["standard", "thorough"] = "standard"
    """thorough adds candidates, a search of settings and more evidence."""
    seed: Annotated[int, Field(ge=0, lt=2**31 - 1000)] = 42
    """Fixes every random choice."""

    _origin: Origin = PrivateAttr()

    def model_post_init(self, context: Any) -> None:
        self._origin = context or Origin()

    @property
    def origin(self) -> Origin:
        return self._origin

    @property
    def run_name(self) -> str:
        stem = self.data.path.name.split(".")[0] if self.data.path else ""
        return self.name or re.sub(r"[*?\[\]]", "", stem).strip("-_ ") or "report"

    @property
    def named_columns(self) -> tuple[str, ...]:
        """The columns that an analysis will ask for, whether or not the models use them."""
        value = self.assumptions.customer_value
        named = (value and value.value, self.assumptions.exposure, *self.pay.named_columns, *self.credit.named_columns)
        return tuple(name for name in named if isinstance(name, str))

    @field_validator("name")
    @classmethod
    def _folder_name(cls, name: str | None) -> str | None:
        if name is not None and (re.search(r'[<>:"/\\|?*\x00-\x1f]', name) or not name.strip(". ")):
            raise ValueError('it names a folder, so it cannot hold any of < > : " / \\ | ? *')
        return name

    @field_validator("locale")
    @classmethod
    def _known_locale(cls, locale: str) -> str:
        try:
            return str(Locale.parse(locale.replace("-", "_")))
        except (ValueError, UnknownLocaleError):
            raise ValueError("give a locale such as en_US or de_DE") from None

    @field_validator("currency")
    @classmethod
    def _known_currency(cls, currency: str) -> str:
        if currency.upper() not in Locale("en").currencies:
            raise ValueError("give an ISO currency code such as USD or EUR")
        return currency.upper()
