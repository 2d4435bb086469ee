"""What the window asks of a project, where that takes more than one call of a method.

An operation is a function whose first parameter is the `Project`. A long one returns `Steps`.
"""
