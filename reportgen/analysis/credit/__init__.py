"""The default case: which applications to review or decline, and what that is worth."""
