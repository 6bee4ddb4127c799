"""Three things to play with. A lab takes key names and gives blocks, so it needs no particular screen."""
