"""From a Draft to a Tournament: checking each game from both sides, and giving it points."""
