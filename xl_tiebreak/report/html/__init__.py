"""Pages as HTML, for a published site and for the offline page alike."""
