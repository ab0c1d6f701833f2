"""The study app in a browser. The same Python serves it locally, or runs in the page."""
