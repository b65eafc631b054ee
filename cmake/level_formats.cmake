# The libraries that covey::io reads level files with.
