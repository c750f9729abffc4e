"""What stops a `tailgate` command, short of a fault."""


class Problem(Exception):
    """Its message is one line for the operator."""
