"""Whether an answer equals its key, and what to say if it does not."""
