"""Rankings as host-neutral tables and sentences, in English and Turkish. It renders the trace."""
