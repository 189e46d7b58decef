"""What the tests share: made-up events, the peer that judges them, and stand-ins for Excel."""
