# The covey program.
