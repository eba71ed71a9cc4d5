from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parents[2] / "samples"


@pytest.fixture(scope="session")
def game(samples):
    return samples / "game.sgf"


@pytest.fixture(scope="session")
def collection(game, tmp_path_factory):
    """A file of 3,000 games, whose moves fill many batches."""
    path = tmp_path_factory.mktemp("games") / "collection.sgf"
    path.write_bytes(game.read_bytes() * 3000)
    return path
