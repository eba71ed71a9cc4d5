"""Boards as arrays, and the exercise."""

import numpy
import pytest
import sgftally


def test_the_planes_of_a_capture():
    (batch,) = sgftally.positions(b"(;SZ[3:2]RE[W+R];B[aa];W[ba];B[];W[ab])(;SZ[9];B[aa])", size="3:2")
    assert {name: str(array.dtype) for name, array in batch.items()} == {
        "stones": "int8",
        "liberties": "uint8",
        "next_point": "int16",
        "next_color": "int8",
        "winner": "int8",
        "game": "int64",
        "move": "int32",
        "komi": "float32",
    }
    assert batch["stones"][2:].tolist() == [[[1, -1, 0], [0, 0, 0]]] * 2 + [[[0, -1, 0], [-1, 0, 0]]]
    assert batch["liberties"][3:].tolist() == [[[1, 2, 0], [0, 0, 0]], [[0, 3, 0], [2, 0, 0]]]
    assert batch["next_point"].tolist() == [0, 1, -1, 3, -2]
    assert batch["next_color"].tolist() == [1, -1, 1, -1, 0]
    assert batch["winner"].tolist() == [-1] * 5


def test_the_planes_agree_with_the_chains(game):
    batches = list(sgftally.positions(game, batch_size=50))
    assert {len(batch["stones"]) for batch in batches[:-1]} == {50}
    stones, liberties = (numpy.concatenate([batch[name] for batch in batches]) for name in ("stones", "liberties"))
    wanted = numpy.zeros((2, len(stones)), int)
    for chain in sgftally.chains(game, move="all", columns=["move", "color", "stones", "liberties"]):
        wanted[:, chain["move"]] += chain["stones"] * numpy.array(
            [1 if chain["color"] == "B" else -1, chain["liberties"]]
        )
    assert stones.sum((1, 2)).tolist() == wanted[0].tolist()
    assert liberties.sum((1, 2)).tolist() == wanted[1].tolist()


def test_a_condition_selects_positions(game):
    (everything,) = sgftally.positions(game)
    (some,) = sgftally.positions(game, where="move in (7, 100)")
    for name, array in some.items():
        assert numpy.array_equal(array, everything[name][[7, 100]])


def test_liberties_stop_at_255():
    (batch,) = sgftally.positions(b"(;SZ[52]AB[aa:aZ][bb:Zb][be:Ze][bh:Zh])", size=52)
    assert batch["liberties"].max() == 255


@pytest.mark.parametrize("options", [{"size": 53}, {"batch_size": 0}, {"batch_size": "1"}, {"columns": "move"}])
def test_wrong_arguments_are_refused_at_the_call(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        sgftally.positions("missing.sgf", **options)


def test_the_exercise():
    assert sgftally.liberties(black=[(0, 5), (8, 9), (9, 10)], white=[(5, 0), (9, 9), (9, 8)]) == (8, 7)
    assert sgftally.liberties() == (0, 0)
    assert sgftally.liberties(white=numpy.array([[8, 8]]), size=9) == (0, 2)


@pytest.mark.parametrize(
    ("black", "cause"), [([(0, 19)], "off the 19x19 board"), ([(1, 1)], "both colours"), ([(0.5, 1)], "whole numbers")]
)
def test_a_wrong_stone(black, cause):
    with pytest.raises(ValueError, match=cause):
        sgftally.liberties(black, [(1, 1)])


def test_entries_have_their_game_move_and_komi(tmp_path):
    (tmp_path / "a.sgf").write_text("(;KM[6.5];B[aa];W[bb])(;SZ[9])(;B[cc])")
    (tmp_path / "b.sgf").write_text("(;KM[0])")
    inputs = [tmp_path / name for name in ("a.sgf", "b.sgf", "b.sgf")]
    batches = list(sgftally.positions(inputs, batch_size=2))
    game, move, komi = (numpy.concatenate([batch[key] for batch in batches]) for key in ("game", "move", "komi"))
    assert game.tolist() == [0, 0, 0, 1, 1, 2, 3]
    assert move.tolist() == [0, 1, 2, 0, 1, 0, 0]
    numpy.testing.assert_array_equal(komi, [6.5, 6.5, 6.5, numpy.nan, numpy.nan, 0, 0])
