"""Compare candidates, choose and calibrate a winner, and score people with it."""
