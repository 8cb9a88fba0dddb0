# What every case shares. It is not a case that can be run.
