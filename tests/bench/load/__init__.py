"""The real process under load, on the loopback Discord: `python -m tests.bench.load`."""
