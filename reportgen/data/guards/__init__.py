"""Which columns the models must not use, and why."""
