"""An earlier name of `tiptap.api.results`, kept for the programs that import it."""

import sys

from tiptap.api import results
from tiptap.api.results import *  # noqa: F403

sys.modules[__name__] = results
