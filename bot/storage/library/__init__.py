"""A server's survey packs, what it has seen of them, and the aliases that it has learned."""
