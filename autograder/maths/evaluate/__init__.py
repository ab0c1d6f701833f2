"""An expression tree to its values at sample points."""
