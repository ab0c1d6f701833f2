"""Pages served on the user's own machine. They only display: the rules are in the layers below."""
