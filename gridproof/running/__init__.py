"""Running a command as a program: its inputs, its output and exit status, batches, and stopping on time."""
