"""Scenes: short stories in which the learner hears a message and answers it."""

from tiptap.drills.exercises import COUNT_IN
from tiptap.rhythm.scoring import MAX_TAPS
from tiptap.scenes.answering import (
    QUIET_BEATS,
    Turn,
    answer_numbered,
    answer_picked,
    answer_tapped,
    answer_typed,
    fewest_taps,
    number_clash,
)
from tiptap.scenes.reading import read_scene
from tiptap.scenes.scene import Message, Scene, Step
from tiptap.scenes.shelf import scene_bytes, shipped_scenes

__all__ = [
    "COUNT_IN",
    "MAX_TAPS",
    "QUIET_BEATS",
    "Message",
    "Scene",
    "Step",
    "Turn",
    "answer_numbered",
    "answer_picked",
    "answer_tapped",
    "answer_typed",
    "fewest_taps",
    "number_clash",
    "read_scene",
    "scene_bytes",
    "shipped_scenes",
]
