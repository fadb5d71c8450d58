"""An earlier name of `tiptap.api.messages`, kept for the programs that import it."""

import sys

from tiptap.api import messages
from tiptap.api.messages import *  # noqa: F403

sys.modules[__name__] = messages
