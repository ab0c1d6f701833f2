"""The trusted side: starts guests, sends them requests and measures them."""
