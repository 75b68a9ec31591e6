"""Planning, selection, reconciliation, assembly and revision. Pure: no Temporal, no I/O."""
