"""Reads a question, in English or Chinese, into a spec. What it cannot account for stops it."""

from stepstat.dialogue.question.follow_up import read_follow_up
from stepstat.dialogue.question.mentions import Mention, accounted, columns_named, names_a_method
from stepstat.dialogue.question.message import Known, Unread
from stepstat.dialogue.question.reader import read_question

__all__ = ["Known", "Mention", "Unread", "accounted", "columns_named", "names_a_method"]
__all__ += ["read_follow_up", "read_question"]
