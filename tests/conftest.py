"""Fixtures for all tests."""

import pytest
from hypothesis import HealthCheck, settings

from tests.support import shipped_game

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def game():
    """The shipped game under its default rulings."""
    return shipped_game()
