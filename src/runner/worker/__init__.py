"""The Python side of the runner: it observes a program and judges nothing.

Written for Python 3.8 and later, with or without numpy. The messages are defined in
`protocol.rs`.
"""
