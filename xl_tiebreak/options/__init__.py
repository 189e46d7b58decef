"""The options and the list of tie-breaks, as people type them."""
