"""One live game per channel: order, timers, saving and resuming."""
