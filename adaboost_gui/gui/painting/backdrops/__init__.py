"""What lies behind the points: the ensemble's regions or curve, and the learners' edges."""
