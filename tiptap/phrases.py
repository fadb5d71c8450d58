"""An earlier name of `tiptap.api.phrases`, kept for the programs that import it."""

import sys

from tiptap.api import phrases
from tiptap.api.phrases import *  # noqa: F403

sys.modules[__name__] = phrases
