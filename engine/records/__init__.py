"""Events as lines of a record, and what is worked out from them."""
