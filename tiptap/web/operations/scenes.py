"""The operations of scenes. They keep nothing: each request names its scene and its step."""

from tiptap.api.playing import BPM_RANGE, DEFAULT_BPM, Pace, spoken
from tiptap.api.scenes import (
    COUNT_IN,
    MAX_TAPS,
    QUIET_BEATS,
    Scene,
    Step,
    Turn,
    answer_picked,
    answer_tapped,
    fewest_taps,
    read_scene,
    shipped_scenes,
)
from tiptap.web.desk import Desk, Json
from tiptap.web.errors import bad_request
from tiptap.web.fields import SHORT_TEXT, Fields
from tiptap.web.views import timeline_view


def shelf(desk: Desk, fields: Fields) -> Json:
    return {"scenes": [scene._asdict() for scene in shipped_scenes()]}


def play(desk: Desk, fields: Fields) -> Json:
    scene = _scene(desk, fields)
    pace = Pace(fields.number("bpm", *BPM_RANGE, DEFAULT_BPM), count_in=COUNT_IN)
    step = scene.steps[fields.choice("step", scene.steps, scene.opening.name)]
    turn = _turn(scene, step, fields)
    return {
        "title": scene.title,
        "turn": turn and {"told": turn.told, "listed": turn.listed},
        "step": _step_view(turn.step if turn else step, pace),
    }


def _scene(desk: Desk, fields: Fields) -> Scene:
    dialect = desk.glossaries.dialect_for(fields)
    if fields.has("data"):
        return read_scene(fields.data("data"), fields.text("name", "scene", SHORT_TEXT), dialect)
    # A visitor may name only a shipped scene, and never a file on the server.
    texts = {scene.name: scene.text for scene in shipped_scenes()}
    name = fields.choice("name", texts)
    return read_scene(texts[name].encode(), name, dialect)


def _turn(scene: Scene, step: Step, fields: Fields) -> Turn | None:
    if not fields.has("pick") and not fields.has("taps"):
        return None
    if step.ending:
        raise bad_request("this step is an ending, so it takes no answer")
    if fields.has("pick") and fields.has("taps"):
        raise bad_request('give "pick" or "taps", and not both')
    if fields.has("pick"):
        return answer_picked(scene, step.answers[fields.whole("pick", 1, len(step.answers)) - 1])
    return answer_tapped(scene, step, fields.taps(MAX_TAPS))


def _step_view(step: Step, pace: Pace) -> Json:
    heard = step.heard and {
        "timeline": timeline_view(step.heard.timeline(pace), named=False),
        "meaning": step.heard.meaning,
    }
    messages = [answer.message for answer in step.answers]
    return {
        "name": step.name,
        "story": step.story,
        "heard": heard,
        "question": step.question,
        "answers": [
            {"english": each.english, "taps": each.taps, "spoken": spoken(each.timeline(pace))}
            for each in messages
        ],
        "fewest_taps": fewest_taps(step),
        "quiet_seconds": pace.seconds(QUIET_BEATS),
        "ending": step.ending,
    }
