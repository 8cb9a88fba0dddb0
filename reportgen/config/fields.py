"""The kinds of value that settings share."""

import ast
import inspect
import re
import sys
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, cast

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo

from reportgen.yamlfile import Located


@dataclass(frozen=True)
class Origin:
    """Where settings came from."""

    file: Path | None = None
    overridden: tuple[str, ...] = ()
    """The dotted keys given beside the file."""

    @property
    def folder(self) -> Path | None:
        return self.file and self.file.absolute().parent


def _add_help(schema: dict[str, Any], section: type) -> None:
    """Pydantic's `use_attribute_docstrings` would read the source on every run, and only the schema needs it."""
    named = (vars(sys.modules[each.__module__]).get(each.__name__) for each in section.__mro__)
    for each in (each for each in named if isinstance(each, type) and issubclass(each, Section)):
        body = cast(ast.ClassDef, ast.parse(inspect.getsource(each)).body[0]).body
        for field, after in pairwise(body):
            if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr):
                entry = schema["properties"].get(ast.unparse(field.target), {})
                entry.setdefault("description", inspect.cleandoc(ast.literal_eval(after.value)))


class Section(BaseModel):
    """A block of settings that refuses unknown keys. A field's docstring is its help in editors."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        json_schema_extra=_add_help,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        defer_build=True,
    )


def parse_share(value: Any) -> Any:
    """0.3 from "30%"; any other value is left for the field's own type to judge."""
    if isinstance(value, str) and (percent := re.fullmatch(r"\s*(-?\d*[.,]?\d+)\s*%\s*", value)):
        return round(float(percent[1].replace(",", ".")) / 100, 12)
    return value


def _within_one(share: float) -> float:
    if not 0 <= share <= 1:
        raise ValueError("give a share between 0% and 100%, such as 30% or 0.3")
    return share


def _listed(value: Any) -> Any:
    """A truth value or a NumPy number from Python names a level just as its text does."""
    items = value if isinstance(value, list | tuple) else [value]
    return [str(item) if isinstance(item, bool) or hasattr(item, "item") else item for item in items]


def _anchored(path: Any, info: ValidationInfo) -> Any:
    if not isinstance(path, str | Path):
        return path
    config_file = (info.context or Origin()).file
    from_file = isinstance(path, Located) and path.file == str(config_file)
    # A config written on Windows is read the same way elsewhere.
    typed = Path(str(path).replace("\\", "/")).expanduser()
    return ((config_file.parent if config_file and from_file else Path()) / typed).absolute()


Share = Annotated[float, BeforeValidator(parse_share, json_schema_input_type=float | str), AfterValidator(_within_one)]
Names = Annotated[tuple[str, ...], BeforeValidator(_listed, json_schema_input_type=str | float | list[str | float])]
"""One name or a list of them."""
File = Annotated[Path, BeforeValidator(_anchored)]
"""A path, relative to the config file."""
Count = Annotated[int, Field(gt=0)]
