from copy import deepcopy

import pytest

from reportgen.examples.monthly import Subscription


@pytest.fixture(scope="session")
def settled():
    return Subscription(3000, seed=1, shift=None)


@pytest.fixture
def business(settled):
    """Contacts save 35%, and nothing shifts."""
    return deepcopy(settled)
