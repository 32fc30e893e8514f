import pypdfium2
import pytest

from generator.components.cards.demonstration import Demonstrator
from generator.components.diagram import Scene, draw_scene, scene_height, scenes
from generator.components.diagram.scene import Arrow, Outcome
from generator.press.geometry import Box, Size
from generator.press.press import Press
from rules import events
from rules.effects.attacks import Grenade, Melee
from rules.effects.movements import Walk
from rules.engine.position import Position
from rules.engine.referee import Referee
from rules.events import RIGHT, Harm, Play


def shown(game, *effects):
    return Demonstrator(game).scene(effects)


def test_a_log_becomes_a_scene_for_each_step(game):
    log = []
    position = Position([-1, 1], [0, 0], [0, 0], (None, None), (0, 1))
    programs = [[Play("dash"), Play("move", RIGHT)], [Play("redirect"), Play("ranged")]]
    Referee(game).play_round(position, programs, log)
    first, second = scenes(log, game.track.end)
    assert first.moves() == [Arrow(0, -1, 1, "walk"), Arrow(0, 1, 0, "walk")]
    assert second.cells == (0, 1)
    assert second.outcomes() == [Outcome(0, 2, Harm(wounds=1))]


def test_every_shipped_effect_is_seen_at_work(game):
    for id, card in game.cards.items():
        scene = shown(game, *card.effects)
        happened = {type(event) for event in scene.events}
        assert ("stance" in card.kinds) == (events.StanceTaken in happened), id
        assert "movement" not in card.kinds or scene.moves(), id
        assert "attack" not in card.kinds or any(one.seat and one.harm for one in scene.outcomes()), id
        assert "stance" not in card.kinds or len(scene.cells) > 1, id


@pytest.mark.parametrize("cells", [1, 2, 4, 7, 8])
def test_a_walk_is_shown_at_its_full_length_alone_and_towards_the_moon(game, cells):
    scene = shown(game, Walk(cells=cells))
    (arrow,) = scene.moves()
    assert (arrow.start - arrow.end, len(scene.cells)) == (cells, 1)


@pytest.mark.parametrize(
    "effects",
    [
        (Walk(cells=1), Melee(damage=2)),
        (Grenade(cells=6, damage=2),),
        (Walk(cells=2), Grenade(cells=3, damage=2)),
    ],
)
def test_an_invented_attack_is_shown_hitting(game, effects):
    assert [outcome.harm for outcome in shown(game, *effects).outcomes()] == [Harm(2)]


@pytest.mark.parametrize("track", [3, 9, 41])
def test_a_diagram_stays_in_its_box_on_any_track(game, track):
    game = game.model_copy(update={"track": game.track.model_copy(update={"cells": track})})
    crowd = Scene(game.track.end, (0,) * 8)
    for scene in [
        crowd,
        shown(game, Walk(cells=100)),
        *(shown(game, *card.effects) for card in game.cards.values()),
    ]:
        press = Press()
        document = press.document("", Size(200, 400))
        height = scene_height(scene, 160)
        draw_scene(document, scene, Box(20, 20, 160, height))
        image = pypdfium2.PdfDocument(document.finish())[0].render().to_pil().convert("L")
        left, top, right, bottom = image.point(lambda level: level < 250).getbbox()
        assert 18 <= left < right <= 182
        assert 377 - height <= top < bottom <= 383
        assert press.check() == []
