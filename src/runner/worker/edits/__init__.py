"""Small changes to a program's source: the slips that mending tries to undo, and the mutants of the audit.

They come from a fixed catalogue and the program's own names. Nothing here knows what a case expects.
"""
