"""Which candidates to compare, and with what settings."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field, field_validator, model_validator
from pydantic.json_schema import SkipJsonSchema

from reportgen.config.fields import Section

Setting = TypeVar("Setting")
Grid = Annotated[
    tuple[Setting, ...] | Setting,
    BeforeValidator(lambda given: tuple(given) if isinstance(given, list | tuple | range) else (given,)),
]
"""One value, or a list of values to choose from by cross-validation. It is always held as a tuple."""
Whole = Annotated[int, Field(gt=0, le=10_000)]
Positive = Annotated[float, Field(gt=0)]
Fraction = Annotated[float, Field(gt=0, le=1)]


class Settings(Section):
    @property
    def grid(self) -> dict[str, tuple[float, ...]]:
        return {name: values for name, values in self if values}


class Linear(Settings):
    alpha: Grid[Positive] = ()
    """The ridge penalty: the inverse of scikit-learn's C."""


class Additive(Linear):
    n_knots: Grid[Annotated[int, Field(ge=2, le=50)]] = ()
    """The most knots in one column's spline."""


class Tree(Settings):
    max_depth: Grid[Annotated[int, Field(gt=0, le=30)]] = ()
    min_samples_leaf: Grid[Whole] = ()


class Forest(Tree):
    n_estimators: Grid[Whole] = ()
    """Trees in each fold's model."""
    max_features: Grid[Fraction] = ()
    """The share of columns that a split chooses from."""


class Boosting(Forest):
    learning_rate: Grid[Fraction] = ()


class Neighbours(Settings):
    n_neighbors: Grid[Whole] = ()


class Models(Section):
    """Naming any candidate leaves out those not named. A list of names will do."""

    linear: Linear | None = None
    additive: Additive | None = None
    tree: Tree | None = None
    neighbours: Neighbours | None = None
    forest: Forest | None = None
    extra_trees: Forest | None = None
    boosting: Boosting | None = None
    deep_boosting: Boosting | None = None
    median_boosting: Boosting | None = None
    """Boosting on absolute error, for a numeric target."""
    xgboost: Boosting | None = None
    """Needs the xgboost extra."""
    blend: Settings | None = None
    own: SkipJsonSchema[dict[str, Any]] = Field(default_factory=dict, exclude=True)
    """From Python: scikit-learn estimators given under names of their own. A saved config leaves them out."""

    @property
    def grids(self) -> dict[str, dict[str, tuple[float, ...]]]:
        """The built-in candidates that were named, with the values given for each setting."""
        return {name: settings.grid for name, settings in self if isinstance(settings, Settings)}

    @model_validator(mode="before")
    @classmethod
    def _sorted_out(cls, given: Any) -> Any:
        if isinstance(given, str) or _is_estimator(given):
            given = [given]
        if isinstance(given, list | tuple):
            given = dict(_named(each, given[:place]) for place, each in enumerate(given))
        if not isinstance(given, Mapping):
            return given
        own = {name: value for name, value in given.items() if _is_estimator(value)}
        built_in: dict[str, Any] = {
            name: {} if value is None else value for name, value in given.items() if name not in own
        }
        return built_in | {"own": own} if own else built_in

    @field_validator("own")
    @classmethod
    def _estimators(cls, own: dict[str, Any]) -> dict[str, Any]:
        if not all(map(_is_estimator, own.values())):
            raise ValueError("give scikit-learn estimators, from Python")
        if own.keys() & {"baseline", "blend"}:
            raise ValueError("give your estimator a name other than baseline or blend")
        return own


def _is_estimator(value: Any) -> bool:
    return hasattr(value, "fit") and hasattr(value, "get_params") and not isinstance(value, type)


def _named(listed: Any, earlier: Any) -> tuple[str, Any]:
    if _is_estimator(listed):
        alike = sum(type(each) is type(listed) for each in earlier)
        return type(listed).__name__ + f" {alike + 1}" * bool(alike), listed
    if isinstance(listed, Mapping) and len(listed) == 1:
        return next(iter(listed.items()))
    if not isinstance(listed, str):
        raise ValueError("list the candidates' names, such as [linear, forest]")
    return listed, None
