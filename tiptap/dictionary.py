"""An earlier name of `tiptap.api.dictionary`, kept for the programs that import it."""

import sys

from tiptap.api import dictionary
from tiptap.api.dictionary import *  # noqa: F403

sys.modules[__name__] = dictionary
