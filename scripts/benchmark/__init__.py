"""The figures in the manual, and the rivals that they are compared with."""
