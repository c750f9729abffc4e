"""Does this guess match that answer?"""

from bot.judge.judge import Judge, load
from bot.judge.verdict import Verdict

__all__ = ["Judge", "Verdict", "load"]
