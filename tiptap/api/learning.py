"""The trainer and its saved progress. Importing this needs the extra `practice`."""

from tiptap.drills.carrying import progress_bytes, uploaded_progress
from tiptap.drills.exercises import COUNT_IN, KINDS, MAX_COUNT
from tiptap.drills.hints import can_hint, hints, meaning_in
from tiptap.drills.judging import unfit_answer
from tiptap.drills.lessons import Lesson, lesson, lessons
from tiptap.drills.overview import overview, overview_csv
from tiptap.drills.profiles import DEFAULT_PROFILE, home_folder, missing_profile, profile_path
from tiptap.drills.questions import Question, Verdict
from tiptap.drills.rounds import lesson_for, resume_round, start_round
from tiptap.drills.store import Store
from tiptap.drills.subjects import taps_of
from tiptap.drills.tally import MODES, Mode, Tally
from tiptap.drills.trainer import Round
from tiptap.rhythm.scoring import MAX_TAPS

__all__ = [
    "COUNT_IN",
    "DEFAULT_PROFILE",
    "KINDS",
    "MAX_COUNT",
    "MAX_TAPS",
    "MODES",
    "Lesson",
    "Mode",
    "Question",
    "Round",
    "Store",
    "Tally",
    "Verdict",
    "can_hint",
    "hints",
    "home_folder",
    "lesson",
    "lesson_for",
    "lessons",
    "meaning_in",
    "missing_profile",
    "overview",
    "overview_csv",
    "profile_path",
    "progress_bytes",
    "resume_round",
    "start_round",
    "taps_of",
    "unfit_answer",
    "uploaded_progress",
]
