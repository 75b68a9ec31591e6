"""The command line: arguments, questions to the user and progress."""
