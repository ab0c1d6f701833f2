"""`bank verify`: a pack proves itself. Each module yields the faults of one kind."""
