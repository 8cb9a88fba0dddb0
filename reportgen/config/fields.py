"""The kinds of value that settings share."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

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


class Section(BaseModel):
    """A block of settings that refuses unknown keys. A field's docstring is its help in editors."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        use_attribute_docstrings=True,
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
