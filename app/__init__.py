"""One function for each thing that a user does. Nothing here prints, prompts or reads stdin.

A `prepare_...` function checks the input and needs no server. It blocks, as do `check`, `read`,
`deliver` and revising, so a server calls those in a thread. Those that a command calls before its
session opens import Temporal's SDK late, so that it loads while the server starts.
"""
