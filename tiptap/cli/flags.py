"""Points from a library message to the flag for the setting that it is about."""

from tiptap.api.results import Setting

_FLAGS: dict[Setting, str] = {
    "bpm": "--bpm N",
    "calibrate": "--calibrate FILE",
    "crew": "--glossary crew",
    "criminal": "--criminal",
    "from-gloss": "--from gloss",
    "glossary": "--glossary FILE",
    "keys": "--keys",
    "output": "-o FILE.wav",
    "profile": "--profile NAME",
    "round": "--round takes the nearest",
}


def with_flag(message: str, setting: Setting | None) -> str:
    return message if setting is None else f"{message} ({_FLAGS[setting]})"
