"""An earlier name of `tiptap.api.translation`, kept for the programs that import it."""

import sys

from tiptap.api import translation
from tiptap.api.translation import *  # noqa: F403

sys.modules[__name__] = translation
