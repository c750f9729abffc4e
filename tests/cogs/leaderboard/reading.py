import re


def rows(shown):
    """A leaderboard's ranks, names and wins."""
    found = re.findall(r"^(\d+)\. (.+?) · .*?(\d+) wins?", shown.text.replace("**", ""), re.M)
    return [(int(rank), name, int(wins)) for rank, name, wins in found]
