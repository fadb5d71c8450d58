"""An earlier name of `tiptap.api.counting`, kept for the programs that import it."""

import sys

from tiptap.api import counting
from tiptap.api.counting import *  # noqa: F403

sys.modules[__name__] = counting
