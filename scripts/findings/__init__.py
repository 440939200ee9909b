"""The questions that docs/findings.md answers with the simulator."""
