"""The speakers and the microphone. Importing this needs the extra `sound`."""

from tiptap.rhythm.audio import Voices
from tiptap.rhythm.devices import NoDeviceError, open_speakers, playing, recording

__all__ = ["NoDeviceError", "Voices", "open_speakers", "playing", "recording"]
