"""Holds Python's cycle collector back during a run."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


@contextmanager
def seldom_collected() -> Iterator[None]:
    """Loading the libraries makes a million objects that stay alive, and searching them takes a tenth of a run."""
    usual = gc.get_threshold()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
