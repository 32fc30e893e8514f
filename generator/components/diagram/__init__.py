"""Pictures of the track, made from what the engine reports."""

from generator.components.diagram.drawing import draw_scene, scene_height
from generator.components.diagram.scene import Scene, scenes

__all__ = ["Scene", "draw_scene", "scene_height", "scenes"]
