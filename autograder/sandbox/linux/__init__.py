"""The Linux features that confine a guest."""
