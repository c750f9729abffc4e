"""Looking after a server's survey packs: the shelf, imports, edits and appeals."""
