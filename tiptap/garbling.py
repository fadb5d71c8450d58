"""An earlier name of `tiptap.api.garbling`, kept for the programs that import it."""

import sys

from tiptap.api import garbling
from tiptap.api.garbling import *  # noqa: F403

sys.modules[__name__] = garbling
