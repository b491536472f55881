"""Points, labels and the ways to make and sample them."""
